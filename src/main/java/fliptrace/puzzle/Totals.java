package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.trace.Counter;
import java.util.ArrayList;
import java.util.List;

/**
 * What one method spent on one board.
 *
 * @param moves the length of its answer, or −1 for an impossible board
 */
public record Totals(String method, long moves, long operations) {
  /** A method whose growth curve passes this would keep a page waiting. */
  private static final double QUICK = 3e7;

  /**
   * For each method that solves the board quickly. If {@code shown} goes on to seek the shortest
   * answer, so does each of them.
   */
  public static List<Totals> ofEachMethod(Solver shown, Board board) {
    Puzzle puzzle = shown.puzzle().on(board);
    Solver alike = shown.seeksFewest() ? shown.minimal() : shown;
    List<Totals> totals = new ArrayList<>();
    for (Method method : puzzle.methods()) {
      boolean quick = isQuick(puzzle, method.growth(), board.shape());
      if (method.traces().allows(board.shape())
          || (quick && method.solves().allows(board.shape()))) {
        Counter.Total counter = new Counter.Total();
        Outcome outcome = alike.on(board).using(method.id()).solve(board, counter);
        long moves = outcome instanceof Outcome.Solved solved ? solved.moves().count() : -1;
        totals.add(new Totals(method.id(), moves, counter.operations()));
      }
    }
    return totals;
  }

  /** A growth curve is for the puzzle's own rule; under another, each button may be an unknown. */
  private static boolean isQuick(Puzzle puzzle, Growth growth, Shape shape) {
    Rule rule = puzzle.rule();
    if (!puzzle.variant().isNone() || rule.wiring().isPresent()) {
      return Math.pow((double) Math.max(shape.cells(), rule.buttons(shape).cells()), 3) <= QUICK;
    }
    int side = Math.max(shape.rows(), shape.columns());
    return !growth.exponential() && growth.curve().applyAsDouble(side) <= QUICK;
  }
}
