package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;
import java.util.Arrays;

/**
 * Finds a shortest answer by dynamic programming, in O(nm·2^w) steps where w is the shorter side.
 *
 * <p>The Ls of one square flip each of its 16 patterns in exactly one way, at a known price, so an
 * answer is a pattern for each square. Choose them in order. A cell is in no square after the one
 * that starts at it, so that square must <i>settle</i> it at 0. What is still to do then depends
 * only on the next w + 1 cells, the <i>frontier</i>, so the cheapest way to each frontier is all
 * that needs keeping.
 */
final class Optimal {
  static final int WIDEST = 10;

  /** The cost of a frontier that no choice of patterns leads to. */
  static final int NEVER = Integer.MAX_VALUE / 2;

  private static final int[] PRICE = new int[Square.PATTERNS];

  static {
    for (int pattern = 0; pattern < PRICE.length; pattern++) {
      PRICE[pattern] = Square.ellsClearing(pattern).size();
    }
  }

  interface Events extends Counter {
    default void began(int[] fewest) {}

    default void settled(int cell, int[] fewest) {}

    default void ended(int[] fewest) {}

    default void tracedBack(int cell, int pattern, int frontier, int[] fewest) {}

    default void flipped(int cell, int ell) {}
  }

  /** The pattern that a square flips, and the frontier that it is chosen from. */
  private record Choice(int pattern, int from) {}

  private Optimal() {}

  static Outcome solve(Board board, Events events) {
    Strip strip = new Strip(board);
    Table table = new Table(board, events);
    play(strip, plan(strip, events), table, events);
    return table.answer(true);
  }

  // begin listing
  // fewest[f] is the fewest moves that clear every earlier cell
  // and leave the bits of f on the next width + 1 cells.
  static byte[] plan(Strip strip, Events events) {
    History history = new History(strip, events); // step: start
    int[] fewest = allNever(strip.frontiers());
    fewest[strip.firstFrontier()] = 0; // step: first-frontier
    events.began(fewest);
    for (int cell = 0; cell < strip.lastLine(); cell++) {
      history.add(cell, fewest);
      fewest = settle(strip, cell, fewest, events); // step: settle
      events.settled(cell, fewest);
    }
    int frontier = 0; // step: last-frontier
    events.ended(fewest);
    byte[] plan = new byte[strip.lastLine()];
    for (int cell = plan.length - 1; cell >= 0; cell--) {
      fewest = history.before(cell);
      Choice choice = cheapestWayTo(frontier, strip, cell, fewest, events);
      plan[cell] = (byte) choice.pattern(); // step: walk-back
      frontier = choice.from();
      events.tracedBack(cell, choice.pattern(), frontier, fewest);
    }
    return plan;
  }

  static int[] settle(Strip strip, int cell, int[] fewest, Events events) {
    int[] next = allNever(fewest.length);
    for (int pattern = 0; pattern < strip.patterns(cell); pattern++) {
      int flips = strip.flips(cell, pattern);
      int price = PRICE[pattern];
      // The lowest bit is this cell, and it must end at 0.
      for (int from = flips % 2; from < fewest.length; from += 2) {
        int to = (from ^ flips) >> 1;
        next[to] = Math.min(next[to], fewest[from] + price);
      }
      events.count(fewest.length / 2);
    }
    return next;
  }

  static void play(Strip strip, byte[] plan, Table table, Events events) {
    for (int cell = 0; cell < plan.length; cell++) {
      Square square = strip.square(cell);
      for (int ell : Square.ellsClearing(plan[cell])) {
        table.flip(square.top(), square.left(), ell); // step: flip
        events.flipped(cell, ell);
      }
    }
  }

  // end listing

  /** Undoes each pattern in turn, to find the one that gave this frontier its cost. */
  private static Choice cheapestWayTo(int to, Strip strip, int cell, int[] fewest, Events events) {
    Choice best = new Choice(0, 0);
    int least = NEVER;
    for (int pattern = 0; pattern < strip.patterns(cell); pattern++) {
      int from = (to << 1) ^ strip.flips(cell, pattern);
      if (from < fewest.length && fewest[from] + PRICE[pattern] < least) {
        least = fewest[from] + PRICE[pattern];
        best = new Choice(pattern, from);
      }
    }
    events.count(strip.patterns(cell));
    return best;
  }

  private static int[] allNever(int frontiers) {
    int[] fewest = new int[frontiers];
    Arrays.fill(fewest, NEVER);
    return fewest;
  }
}
