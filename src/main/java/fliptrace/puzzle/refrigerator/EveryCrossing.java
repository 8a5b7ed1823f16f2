package fliptrace.puzzle.refrigerator;

import fliptrace.trace.Counter;

/**
 * Finds the best set of the k crossing lines for {@link Inversion}, by costing every set.
 *
 * <p>Write a line's turns, and a set, as k bits. The set leaves the line d = bitCount(line ^ set)
 * turns, or k − d if the line is inverted, and it takes the fewer. The sum of that over all lines
 * is an XOR convolution, so Walsh's transform gives it for every set in O(nm + k·2^k), however many
 * lines there are. Inverting all k bits changes neither choice, so the top bit is kept 0.
 */
final class EveryCrossing {
  static final int MOST = 21;

  private final int k;
  private final Counter counter;

  /** The different lines, as bits; {@code kinds} of its places are in use. */
  private final int[] seen;

  private int kinds;

  /** The turns that each set leaves. Doubles are quick in a browser, and exact below 2⁵³. */
  private final double[] left;

  private int oldTurns;

  private EveryCrossing(OddLines lines, Counter counter) {
    this.counter = counter;
    k = lines.length();
    left = new double[1 << (k - 1)];
    seen = new int[Math.min(left.length, lines.count())];
  }

  static boolean[] best(OddLines lines, Counter counter) {
    EveryCrossing search = new EveryCrossing(lines, counter);
    search.tally(lines);
    search.convolve();
    int best = search.cheapest();
    boolean[] crossings = new boolean[lines.length()];
    for (int place = 0; place < crossings.length; place++) {
      crossings[place] = (best >> place & 1) == 1;
    }
    return crossings;
  }

  private void tally(OddLines lines) {
    for (int line = 0; line < lines.count(); line++) {
      int top = lines.get(line, k - 1);
      int bits = 0;
      for (int place = 0; place < k; place++) {
        oldTurns += lines.get(line, place);
        bits |= (lines.get(line, place) ^ top) << place;
      }
      if (left[bits]++ == 0) {
        seen[kinds++] = bits;
      }
      counter.count(k);
    }
  }

  private void convolve() {
    double[] fewer = new double[left.length];
    for (int bits = 0; bits < fewer.length; bits++) {
      fewer[bits] = Math.min(Integer.bitCount(bits), k - Integer.bitCount(bits));
    }
    transform(left);
    transform(fewer);
    for (int set = 0; set < left.length; set++) {
      left[set] *= fewer[set] / left.length;
    }
    transform(left);
  }

  private void transform(double[] values) {
    for (int bit = 1; bit < values.length; bit *= 2) {
      for (int block = 0; block < values.length; block += 2 * bit) {
        for (int low = block; low < block + bit; low++) {
          double high = values[low + bit];
          values[low + bit] = values[low] - high;
          values[low] += high;
        }
      }
      counter.count(values.length);
    }
  }

  /** Starting from the most promising set leaves few others that need their full cost. */
  private int cheapest() {
    int best = 0;
    for (int set = 1; set < left.length; set++) {
      best = atLeast(set) < atLeast(best) ? set : best;
    }
    int fewest = cost(best);
    for (int set = 0; set < left.length; set++) {
      int cost = atLeast(set) < fewest ? cost(set) : fewest;
      if (cost < fewest) {
        fewest = cost;
        best = set;
      }
    }
    counter.count(left.length);
    return best;
  }

  private int atLeast(int set) {
    return (int) left[set] + (isUneven(set) ? 1 : 0);
  }

  /** Each inversion changes the turns by an odd number, so their parity counts the inversions. */
  private boolean isUneven(int set) {
    return ((int) left[set] + oldTurns) % 2 == 1;
  }

  private int cost(int set) {
    int gap = isUneven(set) ? k : 0;
    for (int kind = 0; kind < kinds && gap > 1; kind++) {
      gap = Math.min(gap, Math.abs(k - 2 * Integer.bitCount(seen[kind] ^ set)));
      counter.count(1);
    }
    return (int) left[set] + gap;
  }
}
