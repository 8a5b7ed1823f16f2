package fliptrace.algebra;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * {@link Elimination} mod 2 on bit sets, in O(n³ ÷ 64) for n unknowns. It takes the same pivots, so
 * it finds the same solutions.
 *
 * <p>A row is a binary number that reads like the equation: bit n is the first unknown, bit 1 the
 * last, and bit 0 the right-hand side. Word w of its array holds the bits from 64w up.
 */
public final class BitElimination {
  private final long[][] rows;
  private final int unknowns;
  private final Elimination.Events events;
  private final int[] pivotBit;
  private final int[] listed;
  private int rank;

  private BitElimination(long[][] rows, int unknowns, Elimination.Events events) {
    this.rows = rows;
    this.unknowns = unknowns;
    this.events = events;
    pivotBit = new int[unknowns];
    listed = new int[rows.length];
  }

  /** Works on the rows themselves. One operation is an XOR or an AND of two words. */
  public static Solutions solve(long[][] rows, int unknowns, Elimination.Events events) {
    BitElimination elimination = new BitElimination(rows, unknowns, events);
    return elimination.all(elimination.firstSolution());
  }

  /** A row of zeros. */
  public static long[] row(int unknowns) {
    return new long[unknowns / 64 + 1];
  }

  // begin listing
  private Optional<int[]> firstSolution() {
    for (int bit = unknowns; bit > 0; bit--) {
      int found = firstRowWith(bit); // step: choose-pivot
      if (found < 0) {
        events.foundFree(rank, column(bit));
        continue; // step: free
      }
      events.pivotChosen(rank, column(bit), found);
      if (found != rank) {
        swap(rank, found); // step: swap
        events.performed(new RowOperation.Swap(rank, found), rank, column(bit));
      }
      for (int row : rowsBelowWith(bit)) {
        xor(rows[row], rows[rank], bit / 64 + 1);
        events.performed(new RowOperation.Subtract(row, 1, rank), rank, column(bit));
      }
      pivotBit[rank++] = bit; // step: pivot
      events.columnCleared(rank - 1, column(bit));
    }
    events.eliminated(rank);
    for (int row = rank; row < rows.length; row++) { // step: staircase
      if (has(rows[row], 0)) {
        events.contradicted(row);
        return Optional.empty(); // step: contradiction
      }
    }
    long[] x = row(unknowns); // step: free-zero
    events.freeZeroed();
    set(x, 0); // So the right-hand side counts as a term.
    for (int row = rank - 1; row >= 0; row--) {
      if (commonOnes(rows[row], x) % 2 == 1) { // step: back-substitute
        set(x, pivotBit[row]);
      }
      events.substituted(row, column(pivotBit[row]), has(x, pivotBit[row]) ? 1 : 0);
    }
    return Optional.of(values(x));
  }

  // Mod 2, subtracting is XOR, which takes 64 columns at once.
  private void xor(long[] row, long[] pivotRow, int words) {
    for (int word = 0; word < words; word++) {
      row[word] ^= pivotRow[word]; // step: xor
    }
    events.count(words);
  }

  private int commonOnes(long[] row, long[] x) {
    int ones = 0;
    for (int word = 0; word < row.length; word++) {
      ones += Long.bitCount(row[word] & x[word]); // step: mask
    }
    events.count(row.length);
    return ones;
  }

  private static boolean has(long[] row, int bit) {
    return ((row[bit / 64] >>> (bit % 64)) & 1) == 1;
  }

  // end listing

  public static void set(long[] row, int bit) {
    row[bit / 64] |= 1L << (bit % 64);
  }

  private int column(int bit) {
    return unknowns - bit;
  }

  private int firstRowWith(int bit) {
    int wanted = events.wantedPivot(column(bit));
    if (wanted >= rank && wanted < rows.length && has(rows[wanted], bit)) {
      return wanted;
    }
    for (int row = rank; row < rows.length; row++) {
      if (has(rows[row], bit)) {
        return row;
      }
    }
    return -1;
  }

  /** It adds the bit and does not test it, since a processor cannot guess such a test. */
  private int[] rowsBelowWith(int bit) {
    int count = 0;
    for (int row = rank + 1; row < rows.length; row++) {
      listed[count] = row;
      count += (int) (rows[row][bit / 64] >>> (bit % 64)) & 1;
    }
    return Arrays.copyOf(listed, count);
  }

  private void swap(int row, int other) {
    long[] kept = rows[row];
    rows[row] = rows[other];
    rows[other] = kept;
  }

  private int[] values(long[] x) {
    int[] values = new int[unknowns];
    for (int bit = 1; bit <= unknowns; bit++) {
      values[column(bit)] = has(x, bit) ? 1 : 0;
    }
    return values;
  }

  private Solutions all(Optional<int[]> first) {
    List<Integer> free = new ArrayList<>();
    for (int bit = unknowns, row = 0; bit > 0; bit--) {
      if (row < rank && pivotBit[row] == bit) {
        row++;
      } else {
        free.add(bit);
      }
    }
    return new Solutions(
        first, Collections.nCopies(free.size(), 2), index -> nullVector(free.get(index)));
  }

  /** This free unknown is 1, and the others are 0. */
  private int[] nullVector(int freeBit) {
    long[] x = row(unknowns);
    set(x, freeBit);
    for (int row = rank - 1; row >= 0; row--) {
      if (commonOnes(rows[row], x) % 2 == 1) {
        set(x, pivotBit[row]);
      }
    }
    return values(x);
  }
}
