package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Solves a narrow board by chasing each of the pᵐ first rows, in O(pᵐ·nm). Every answer starts with
 * one of them, so the shortest that it meets is the shortest there is.
 */
final class Enumerate {
  interface Events extends NumberChase.Events {
    default void tried(Grid presses, int cellsLeft) {}

    default void kept(Board best, int answers) {}

    default void exhausted() {}
  }

  private final PressRule rule;
  private final Board board;
  private final Events events;

  Enumerate(PressRule rule, Board board, Events events) {
    this.rule = rule;
    this.board = board;
    this.events = events;
  }

  // begin listing
  Outcome solve() {
    NumberChase numbers = new NumberChase(rule, board, events);
    int[] firstRow = new int[board.columns()]; // step: start
    Board best = null;
    int answers = 0;
    do {
      Grid presses = numbers.chaseFrom(firstRow);
      int cellsLeft = numbers.cellsLeft(presses); // step: try
      events.tried(presses, cellsLeft);
      if (cellsLeft == 0) {
        answers++; // step: found
        Board answer = presses.toBoard();
        if (best == null || answer.sum() < best.sum()) {
          best = answer;
        }
      }
    } while (advance(firstRow)); // step: skip
    if (best == null) {
      events.exhausted();
      return impossible(); // step: exhausted
    }
    events.kept(best, answers);
    return solved(best, answers); // step: best
  }

  // Counts upwards in base p, and is false once it is back at 0.
  private boolean advance(int[] digits) {
    for (int place = digits.length - 1; place >= 0; place--) {
      digits[place] = (digits[place] + 1) % rule.modulus();
      if (digits[place] != 0) {
        return true;
      }
    }
    return false;
  }

  // end listing

  /** Mod a prime p, a solvable board has p^nullity answers. */
  private Outcome solved(Board best, int answers) {
    int nullity = 0;
    for (int rest = answers; rest > 1; rest /= rule.modulus()) {
      nullity++;
    }
    return new Outcome.Solved(
        Moves.counted(best),
        true,
        rule.mod().isPrime() ? OptionalInt.of(nullity) : OptionalInt.empty(),
        Optional.of(BigInteger.valueOf(answers)));
  }

  /** "Every first row failed" is true, but only the chase gives a proof that is quick to check. */
  private Outcome impossible() {
    return Methods.chase(rule, board, events::count);
  }
}
