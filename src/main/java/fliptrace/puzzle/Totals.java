package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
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
    Puzzle puzzle = shown.puzzle();
    Solver alike = shown.seeksFewest() ? shown.minimal() : shown;
    List<Totals> totals = new ArrayList<>();
    for (Method method : puzzle.methods()) {
      Growth growth = method.growth();
      int side = Math.max(board.rows(), board.columns());
      boolean quick = !growth.exponential() && growth.curve().applyAsDouble(side) <= QUICK;
      if (method.traces().allows(board.shape())
          || (quick && method.solves().allows(board.shape()))) {
        Counter.Total counter = new Counter.Total();
        Outcome outcome = alike.using(method.id()).solve(board, counter);
        long moves = outcome instanceof Outcome.Solved solved ? solved.moves().count() : -1;
        totals.add(new Totals(method.id(), moves, counter.operations()));
      }
    }
    return totals;
  }
}
