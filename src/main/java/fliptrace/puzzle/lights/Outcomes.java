package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.puzzle.Referee;
import fliptrace.trace.Counter;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** The two ends of every method that solves equations. */
final class Outcomes {
  private Outcomes() {}

  /** An answer is proven shortest if it is the only one, or empty. */
  static Outcome solved(Board presses, int nullity) {
    boolean minimal = nullity == 0 || presses.isClear();
    return new Outcome.Solved(Moves.counted(presses), minimal, OptionalInt.of(nullity));
  }

  /**
   * Finds the proof for a board that has no answer. One cell's press adds to a second what the
   * second's adds to the first, so no press changes a sum that is weighted by a quiet pattern. And
   * a board is solvable when all those sums are 0, so some pattern of the basis gives another sum.
   */
  static Outcome impossible(
      PressRule rule, Board board, int nullity, IntFunction<Board> quietPattern, Counter counter) {
    for (int index = 0; index < nullity; index++) {
      Board weights = quietPattern.apply(index);
      counter.count(board.rows() * board.columns());
      if (Referee.weightedSum(board, weights) % rule.modulus() != 0) {
        return new Outcome.Impossible(weights, OptionalInt.of(nullity));
      }
    }
    throw new IllegalStateException("No quiet pattern rules out the board " + board);
  }
}
