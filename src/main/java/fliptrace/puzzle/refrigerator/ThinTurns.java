package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.trace.Counter;
import java.util.Arrays;

/**
 * Proves an answer shortest, on a door with two odd sides, where its turns are spread thinly.
 *
 * <p>Any other answer inverts some a rows and b columns, with a + b even. That changes a(m − b) +
 * b(n − a) handles, and saves turns only if more than half of them were turned. Those all lie in
 * the chosen lines, and all lie in the lines not chosen too. So they are no more than the fullest
 * lines hold, on either count.
 */
final class ThinTurns {
  private ThinTurns() {}

  static boolean areShortest(Board turns, Counter counter) {
    int n = turns.rows();
    int m = turns.columns();
    int[] inRow = new int[n];
    int[] inColumn = new int[m];
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < m; column++) {
        inRow[row] += turns.get(row, column);
        inColumn[column] += turns.get(row, column);
      }
      counter.count(m);
    }
    int[] rows = inFullest(inRow);
    int[] columns = inFullest(inColumn);
    for (int a = 0; a <= n; a++) {
      for (int b = a % 2; b <= m; b += 2) {
        int turned = Math.min(rows[a] + columns[b], rows[n - a] + columns[m - b]);
        if (2 * Math.min(turned, rows[n]) > a * (m - b) + b * (n - a)) {
          return false;
        }
      }
    }
    return true;
  }

  /** For each number of lines, the turns in that many of the fullest. */
  private static int[] inFullest(int[] inLine) {
    Arrays.sort(inLine);
    int[] sums = new int[inLine.length + 1];
    for (int lines = 1; lines < sums.length; lines++) {
      sums[lines] = sums[lines - 1] + inLine[inLine.length - lines];
    }
    return sums;
  }
}
