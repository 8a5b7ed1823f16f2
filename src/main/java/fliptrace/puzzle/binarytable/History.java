package fliptrace.puzzle.binarytable;

import fliptrace.trace.Counter;
import java.util.ArrayList;
import java.util.List;

/**
 * The table of costs before each cell of a strip. A long strip keeps only the first table of each
 * stretch of about √cells, and works a stretch out again when the walk back reaches it. That
 * doubles the time, and holds the largest strip's tables to 80 MB where all would take 200 GB.
 */
final class History {
  private static final int ENTRIES_WORTH_KEEPING = 1 << 21;

  /** What an array costs beyond its entries, in entries: it matters on the narrowest strips. */
  private static final int OVERHEAD = 6;

  private final Strip strip;
  private final Counter counter;
  private final int stretch;
  private final List<int[]> checkpoints = new ArrayList<>();
  private final List<int[]> recent = new ArrayList<>();
  private int recentStart;

  History(Strip strip, Counter counter) {
    this.strip = strip;
    this.counter = counter;
    stretch = stretch(strip);
  }

  private static int stretch(Strip strip) {
    int worthKeeping = ENTRIES_WORTH_KEEPING / (strip.frontiers() + OVERHEAD);
    return Math.max(worthKeeping, (int) Math.sqrt(strip.cells()));
  }

  /** About what planning the strip costs: all but its last stretch is worked out twice. */
  static long operations(Strip strip) {
    int cells = strip.lastLine();
    long settled = 2L * cells - 1 - (cells - 1) % stretch(strip);
    long patternsInLine = (strip.width() - 1L) * Square.PATTERNS + 1;
    return (settled * (strip.frontiers() / 2) + cells) * patternsInLine / strip.width();
  }

  /** Takes the cells in order. */
  void add(int cell, int[] fewest) {
    if (cell % stretch == 0) {
      checkpoints.add(fewest);
      recent.clear();
      recentStart = cell;
    }
    recent.add(fewest);
  }

  /** Gives the cells back from the last to the first. */
  int[] before(int cell) {
    if (cell < recentStart) {
      recentStart = cell - cell % stretch;
      recent.clear();
      recent.add(checkpoints.get(cell / stretch));
      for (int next = recentStart; next < cell; next++) {
        recent.add(Optimal.settle(strip, next, recent.get(next - recentStart), counter::count));
      }
    }
    return recent.get(cell - recentStart);
  }
}
