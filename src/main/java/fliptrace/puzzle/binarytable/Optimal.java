package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;
import java.util.Arrays;

/** Finds a shortest answer by dynamic programming, in O(nm·2^w) for the shorter side w. */
final class Optimal {
  static final int WIDEST = 10;

  interface Events extends Counter {
    default void began(int[] fewest) {}

    default void settled(int cell, int[] fewest) {}

    default void ended(int[] fewest) {}

    default void tracedBack(int cell, Choice choice, int[] fewest) {}

    default void flipped(int cell, int ell) {}
  }

  private Optimal() {}

  static Outcome solve(Board board, Events events) {
    Strip strip = new Strip(board);
    Table table = new Table(board, events);
    play(strip, plan(strip, events), table, events);
    return table.answer(true);
  }

  // begin listing
  // A square's Ls flip each of its 16 patterns in just one way, so an
  // answer is a pattern for each square. Choose them in the order of
  // the strip's cells. No later square holds the cell that a square
  // starts at, so that square must settle it at 0. What is left to do
  // then depends only on the next width + 1 cells: the frontier.
  // fewest[f] is the fewest moves that leave the bits of f there.
  static byte[] plan(Strip strip, Events events) {
    History history = new History(strip, events); // step: start
    int[] fewest = unreached(strip.frontiers());
    fewest[strip.firstFrontier()] = 0; // step: first-frontier
    events.began(fewest);
    for (int cell = 0; cell < strip.lastLine(); cell++) {
      history.add(cell, fewest); // Kept for the walk back.
      fewest = settle(strip, cell, fewest, events); // step: settle
      events.settled(cell, fewest);
    }
    int frontier = 0; // step: last-frontier
    events.ended(fewest);
    byte[] plan = new byte[strip.lastLine()];
    for (int cell = plan.length - 1; cell >= 0; cell--) {
      fewest = history.before(cell);
      Choice choice = cheapestWayTo(frontier, strip, cell, fewest);
      events.count(strip.patterns(cell));
      plan[cell] = (byte) choice.pattern(); // step: walk-back
      frontier = choice.from();
      events.tracedBack(cell, choice, fewest);
    }
    return plan;
  }

  // strip.flips gives a pattern as bits of the frontier, this cell's lowest.
  static int[] settle(Strip strip, int cell, int[] fewest, Events events) {
    int[] next = unreached(fewest.length);
    for (int pattern = 0; pattern < strip.patterns(cell); pattern++) {
      int flips = strip.flips(cell, pattern);
      int price = Square.moves(pattern);
      // Only from these frontiers does this cell end at 0.
      for (int from = flips % 2; from < fewest.length; from += 2) {
        int to = (from ^ flips) >> 1;
        next[to] = Math.min(next[to], fewest[from] + price);
      }
      events.count(fewest.length / 2);
    }
    return next;
  }

  // Undoes each pattern in turn, to find the one that gave "to" its cost.
  static Choice cheapestWayTo(int to, Strip strip, int cell, int[] fewest) {
    Choice best = new Choice(0, 0);
    int least = Integer.MAX_VALUE;
    for (int pattern = 0; pattern < strip.patterns(cell); pattern++) {
      int from = (to << 1) ^ strip.flips(cell, pattern);
      if (from < fewest.length && fewest[from] + Square.moves(pattern) < least) {
        least = fewest[from] + Square.moves(pattern);
        best = new Choice(pattern, from);
      }
    }
    return best;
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

  static int[] unreached(int frontiers) {
    int[] fewest = new int[frontiers];
    Arrays.fill(fewest, NEVER);
    return fewest;
  }

  // The cost of a frontier that no choice of patterns leads to.
  static final int NEVER = Integer.MAX_VALUE / 2;

  // The pattern that a square flips, and the frontier that it is chosen from.
  record Choice(int pattern, int from) {}
  // end listing
}
