package fliptrace.workbench;

import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.linear.LinearSystem;
import fliptrace.linear.Wording;
import fliptrace.puzzle.Puzzle;
import java.util.List;

/**
 * What the learner was given.
 *
 * @param moves the one that each unknown counts
 */
record Task(Puzzle puzzle, Board board, LinearSystem system, Wording wording, List<Move> moves) {
  Position start() {
    return new Position(system.tableau(), wording.unknowns());
  }

  /** Whether each unknown has a cell of its own in a grid of buttons. */
  boolean hasButtons() {
    return puzzle.rule().cellsPerMove() == 1;
  }
}
