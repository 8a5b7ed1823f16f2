package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import java.util.function.Function;

/** A press treats rows and columns alike, so a very wide board can be solved as a tall one. */
final class Sideways {
  private Sideways() {}

  /** Runs the solver on the board, or on its transpose if it has over {@code widest} columns. */
  static Outcome ifWiderThan(int widest, Board board, Function<Board, Outcome> solver) {
    if (board.columns() <= widest) {
      return solver.apply(board);
    }
    Outcome outcome = solver.apply(transposed(board));
    if (outcome instanceof Outcome.Solved solved) {
      Board presses = transposed(solved.moves().counts().orElseThrow());
      return new Outcome.Solved(
          Moves.counted(presses), solved.minimal(), solved.nullity(), solved.answers());
    }
    Board weights = transposed(((Outcome.Impossible) outcome).weights());
    return new Outcome.Impossible(weights, outcome.nullity());
  }

  static Shape turned(Shape shape) {
    return new Shape(/* rows= */ shape.columns(), /* columns= */ shape.rows());
  }

  static Board transposed(Board board) {
    Grid grid = new Grid(turned(board.shape()));
    for (int i = 0; i < board.rows(); i++) {
      for (int j = 0; j < board.columns(); j++) {
        grid.set(j, i, board.get(i, j));
      }
    }
    return grid.freeze();
  }
}
