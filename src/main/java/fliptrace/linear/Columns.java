package fliptrace.linear;

import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/**
 * The columns of a working on rows of coefficients. A narrow working keeps them all, so that
 * nothing moves between steps. A wide one leaves out those where there is nothing to add.
 */
public record Columns(List<String> headings, List<Integer> kept) {
  /** The full system of a 3×3 board, with its right-hand side. */
  private static final int MOST_KEPT_WHOLE = 10;

  /** The last column, a constant or a right-hand side, is always kept. */
  public static Columns of(List<String> headings, List<int[]> terms) {
    List<Integer> kept = new ArrayList<>();
    for (int column = 0; column < headings.size(); column++) {
      boolean needed = headings.size() <= MOST_KEPT_WHOLE || column == headings.size() - 1;
      for (int[] term : terms) {
        needed |= term[column] != 0;
      }
      if (needed) {
        kept.add(column);
      }
    }
    return new Columns(headings, kept);
  }

  public Working.Builder working(int modulus) {
    List<String> shown = new ArrayList<>();
    kept.forEach(column -> shown.add(headings.get(column)));
    return Working.columns(shown, modulus);
  }

  public int[] pick(int[] row) {
    return pick(1, row);
  }

  /** The row's numbers in these columns, multiplied out but not reduced. */
  public int[] pick(int times, int[] row) {
    int[] picked = new int[kept.size()];
    for (int at = 0; at < picked.length; at++) {
      picked[at] = times * row[kept.get(at)];
    }
    return picked;
  }
}
