package fliptrace.puzzle.binarytable;

import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The panel that lists the cheapest frontiers of {@link Optimal}'s table, each with its cost. */
final class Frontiers {
  /** All there are on a strip two cells wide. */
  private static final int SHOWN = 8;

  private final Strip strip;
  private final Sheet sheet;

  Frontiers(Recorder recorder, Strip strip, int slot) {
    this.strip = strip;
    Message title = Message.of("binary-table.frontiers");
    sheet = recorder.panel("frontiers", title, Look.TEXT, slot, SHOWN, 2);
    sheet.columnLabels(Collections.nCopies(2, ""));
  }

  static int reached(int[] fewest) {
    int reached = 0;
    for (int cost : fewest) {
      reached += cost < Optimal.NEVER ? 1 : 0;
    }
    return reached;
  }

  /** The first of the frontiers that cost least. */
  static int cheapest(int[] fewest) {
    return cheapestFew(fewest).get(0);
  }

  private static List<Integer> cheapestFew(int[] fewest) {
    List<Integer> listed = new ArrayList<>();
    for (int frontier = 0; frontier < fewest.length; frontier++) {
      int rank = listed.size();
      while (rank > 0 && fewest[listed.get(rank - 1)] > fewest[frontier]) {
        rank--;
      }
      if (rank < SHOWN && fewest[frontier] < Optimal.NEVER) {
        listed.add(rank, frontier);
      }
      if (listed.size() > SHOWN) {
        listed.remove(SHOWN);
      }
    }
    return listed;
  }

  /** Lists the frontiers that start at this cell and picks one out; a dear one is listed last. */
  void show(int cell, int[] fewest, Role role, int frontier) {
    List<Integer> listed = cheapestFew(fewest);
    if (!listed.contains(frontier)) {
      listed.set(SHOWN - 1, frontier);
    }
    for (int row = 0; row < SHOWN; row++) {
      boolean used = row < listed.size();
      sheet.set(row, 0, used ? picture(cell, listed.get(row)) : "");
      sheet.set(row, 1, used ? Integer.toString(fewest[listed.get(row)]) : "");
    }
    sheet.showRow(role, listed.indexOf(frontier));
  }

  /** The frontier's values from this cell on, with a slash where a new line of the table begins. */
  String picture(int first, int frontier) {
    StringBuilder text = new StringBuilder();
    for (int cell = first; cell <= first + strip.width() && cell < strip.cells(); cell++) {
      text.append(cell > first && cell % strip.width() == 0 ? "/" : "");
      text.append(frontier >> (cell - first) & 1);
    }
    return text.toString();
  }
}
