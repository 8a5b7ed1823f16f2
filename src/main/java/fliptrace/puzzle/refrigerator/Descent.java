package fliptrace.puzzle.refrigerator;

import fliptrace.board.SplitMix64;
import fliptrace.trace.Counter;
import java.util.Arrays;

/**
 * Finds a good set of crossing lines for {@link Inversion} by local search: from each of several
 * starts, it inverts any line of either kind that is more than half turned, until none is.
 *
 * <p>A start is the set that empties one line, which is nearly right if a short answer exists.
 * Small doors get seeded random starts as well.
 */
final class Descent {
  /** The starts times the cells. */
  private static final int WORK = 1 << 20;

  private static final int FEWEST_STARTS = 2;

  private final OddLines lines;
  private final Counter counter;

  /** For each line, and after them each crossing line: is it inverted, and what would that save? */
  private final boolean[] inverted;

  private final int[] saving;
  private int turns;

  private Descent(OddLines lines, Counter counter) {
    this.lines = lines;
    this.counter = counter;
    inverted = new boolean[lines.count() + lines.length()];
    saving = new int[inverted.length];
    for (int line = 0; line < lines.count(); line++) {
      for (int place = 0; place < lines.length(); place++) {
        int turn = lines.get(line, place);
        turns += turn;
        saving[line] += 2 * turn - 1;
        saving[lines.count() + place] += 2 * turn - 1;
      }
      counter.count(lines.length());
    }
  }

  static boolean[] best(OddLines lines, Counter counter) {
    Descent descent = new Descent(lines, counter);
    SplitMix64 random = new SplitMix64(0);
    int starts = Math.max(FEWEST_STARTS, WORK / (lines.count() * lines.length()));
    boolean[] best = descent.crossings();
    int fewest = descent.turns;
    for (int start = 0; start < starts; start++) {
      for (int place = 0; place < lines.length(); place++) {
        int wanted = start < lines.count() ? lines.get(start, place) : random.nextInt(2);
        if (descent.inverted[lines.count() + place] != (wanted == 1)) {
          descent.invert(lines.count() + place);
        }
      }
      descent.descend();
      if (descent.turns < fewest) {
        fewest = descent.turns;
        best = descent.crossings();
      }
    }
    return best;
  }

  /** Ends with an even number of inversions, so with a real answer. */
  private void descend() {
    for (int before = Integer.MAX_VALUE; turns < before; ) {
      before = turns;
      for (int any = 0; any < saving.length; any++) {
        if (saving[any] > 0) {
          invert(any);
        }
      }
    }
    boolean uneven = false;
    int closest = 0;
    for (int any = 0; any < saving.length; any++) {
      uneven ^= inverted[any];
      closest = saving[any] > saving[closest] ? any : closest;
    }
    if (uneven) {
      invert(closest);
    }
  }

  private void invert(int any) {
    int count = lines.count();
    boolean crossing = any >= count;
    int from = crossing ? 0 : count;
    int to = crossing ? count : saving.length;
    for (int other = from; other < to; other++) {
      int first = crossing ? lines.get(other, any - count) : lines.get(any, other - count);
      boolean turned = (first == 1) ^ inverted[any] ^ inverted[other];
      saving[other] += turned ? -2 : 2;
    }
    turns -= saving[any];
    saving[any] = -saving[any];
    inverted[any] = !inverted[any];
    counter.count(to - from);
  }

  private boolean[] crossings() {
    return Arrays.copyOfRange(inverted, lines.count(), inverted.length);
  }
}
