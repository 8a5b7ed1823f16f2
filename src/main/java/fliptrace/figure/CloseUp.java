package fliptrace.figure;

import fliptrace.trace.Role;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The rows and columns of a panel that its table shows. They need not be neighbours. {@code
 * templates/js/close-up.js} chooses the same.
 */
record CloseUp(List<Integer> rows, List<Integer> columns) {
  /** From the most to the least deserving of room. */
  private static final List<Role> NAMED =
      List.of(Role.CLASH, Role.FOCUS, Role.PIVOT, Role.CHANGED, Role.SOURCE);

  /** With {@code bar}, the last column is always shown. */
  static CloseUp around(List<Step.Highlight> areas, Box box, int rows, int columns, boolean bar) {
    List<Set<Integer>> rowWishes = new ArrayList<>();
    List<Set<Integer>> columnWishes = new ArrayList<>();
    for (Role role : NAMED) {
      Set<Integer> down = new TreeSet<>();
      Set<Integer> across = new TreeSet<>();
      for (Step.Highlight area : areas) {
        if (area.role() == role) {
          IntStream.range(area.row(), area.row() + area.rows()).forEach(down::add);
          IntStream.range(area.column(), area.column() + area.columns()).forEach(across::add);
        }
      }
      rowWishes.add(down);
      columnWishes.add(across);
    }
    return new CloseUp(
        choose(rowWishes, box.rows(), rows, false),
        choose(columnWishes, box.columns(), columns, bar));
  }

  /** Grants each wish that fits whole, and fills up with the neighbours of what was granted. */
  static List<Integer> choose(List<Set<Integer>> wishes, int shown, int all, boolean withLast) {
    int limit = withLast ? all - 1 : all;
    int room = withLast ? shown - 1 : shown;
    Set<Integer> chosen = new TreeSet<>();
    int fallback = -1;
    for (Set<Integer> wish : wishes) {
      Set<Integer> more = new TreeSet<>(chosen);
      wish.stream().filter(index -> index < limit).forEach(more::add);
      if (more.size() <= room) {
        chosen = more;
      } else if (fallback < 0) {
        fallback = more.iterator().next();
      }
    }
    List<Integer> seeds = chosen.isEmpty() ? List.of(Math.max(fallback, 0)) : List.copyOf(chosen);
    // Left of its pivot, an equation has only zeros.
    for (int index = seeds.get(0); withLast && index < limit && chosen.size() < room; index++) {
      chosen.add(index);
    }
    for (int reach = 0; chosen.size() < room; reach++) {
      for (int direction = 1; direction >= -1; direction -= 2) {
        for (int seed : seeds) {
          int index = seed + direction * reach;
          if (index >= 0 && index < limit && chosen.size() < room) {
            chosen.add(index);
          }
        }
      }
    }
    if (withLast) {
      chosen.add(limit);
    }
    return List.copyOf(chosen);
  }

  /** Whether something is left out just before this position. */
  static boolean skipsBefore(List<Integer> indexes, int at) {
    return at > 0 && indexes.get(at) > indexes.get(at - 1) + 1;
  }
}
