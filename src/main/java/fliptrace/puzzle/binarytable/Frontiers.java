package fliptrace.puzzle.binarytable;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.puzzle.CellColumns;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Two views of {@link Optimal}'s table of costs: its cheapest frontiers as a list, and one frontier
 * as the board that it stands for.
 */
final class Frontiers {
  private static final int LISTED = 5;

  private final Strip strip;
  private final Sheet preview;
  private final Sheet list;

  Frontiers(Stage stage, Strip strip) {
    this.strip = strip;
    preview = stage.boardShaped("preview", Message.of("binary-table.preview"), Look.TILES, 1);
    preview.drawnAfresh().setAll(stage.position());
    Message title = Message.of("binary-table.frontiers");
    list = stage.recorder().panel("frontiers", title, Look.TEXT, 2, LISTED, 2);
    list.columnLabels(Collections.nCopies(2, ""));
  }

  static int reached(int[] fewest) {
    int reached = 0;
    for (int cost : fewest) {
      reached += cost < Optimal.NEVER ? 1 : 0;
    }
    return reached;
  }

  /** How many of them begin with a 1. */
  static int unsettled(int[] fewest) {
    int unsettled = 0;
    for (int frontier = 1; frontier < fewest.length; frontier += 2) {
      unsettled += fewest[frontier] < Optimal.NEVER ? 1 : 0;
    }
    return unsettled;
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
      if (rank < LISTED && fewest[frontier] < Optimal.NEVER) {
        listed.add(rank, frontier);
      }
      if (listed.size() > LISTED) {
        listed.remove(LISTED);
      }
    }
    return listed;
  }

  /** Lists the frontiers that start at this cell and picks one out; a dear one is listed last. */
  void list(int first, int[] fewest, int frontier) {
    List<Integer> listed = cheapestFew(fewest);
    if (!listed.contains(frontier)) {
      listed.set(LISTED - 1, frontier);
    }
    for (int row = 0; row < LISTED; row++) {
      boolean used = row < listed.size();
      list.set(row, 0, used ? picture(first, listed.get(row)) : "");
      list.set(row, 1, used ? Integer.toString(fewest[listed.get(row)]) : "");
    }
    list.showRow(Role.SOURCE, listed.indexOf(frontier));
  }

  /** Draws the board that is clear before this frontier and untouched after it. */
  void draw(int first, int frontier) {
    int end = Math.min(first + strip.width() + 1, strip.cells());
    // The frontier moves one cell a step, so only its neighbours can be out of date.
    for (int cell = Math.max(0, first - 1); cell <= end && cell < strip.cells(); cell++) {
      Cell place = strip.place(cell);
      int value = cell < first ? 0 : cell < end ? frontier >> (cell - first) & 1 : strip.get(cell);
      preview.set(place.row(), place.column(), value);
    }
    showCells(preview, Role.DONE, 0, first);
    showCells(preview, Role.SOURCE, first, end);
  }

  void point(Cell place) {
    preview.show(Role.FOCUS, place.row(), place.column());
  }

  Step.Highlight pointer(Cell place) {
    return preview.area(Role.FOCUS, place.row(), place.column(), 1, 1);
  }

  /** The cells of the frontier that starts at this one, for a question to point at. */
  List<Step.Highlight> pointers(int first) {
    return areas(preview, Role.SOURCE, first, Math.min(first + strip.width() + 1, strip.cells()));
  }

  void showCells(Sheet sheet, Role role, int from, int to) {
    for (Step.Highlight area : areas(sheet, role, from, to)) {
      sheet.show(role, area.row(), area.column(), area.rows(), area.columns());
    }
  }

  /** The cells numbered from {@code from} up to {@code to}, in few rectangles. */
  private List<Step.Highlight> areas(Sheet sheet, Role role, int from, int to) {
    List<Step.Highlight> areas = new ArrayList<>();
    int width = strip.width();
    for (int cell = from; cell < to; ) {
      int across = Math.min(width - cell % width, to - cell);
      int lines = across == width ? (to - cell) / width : 1;
      Cell place = strip.place(cell);
      areas.add(
          strip.byRows()
              ? sheet.area(role, place.row(), place.column(), lines, across)
              : sheet.area(role, place.row(), place.column(), across, lines));
      cell += lines * across;
    }
    return areas;
  }

  /** The frontier's values from this cell on, such as {@code [0110]}; a slash is for squares. */
  String picture(int first, int frontier) {
    StringBuilder text = new StringBuilder("[");
    for (int cell = first; cell <= first + strip.width() && cell < strip.cells(); cell++) {
      text.append(frontier >> (cell - first) & 1);
    }
    return text.append(']').toString();
  }

  /**
   * How a choice at this cell leads to the frontier {@code to}: a column for each cell of either
   * frontier, where a flip adds 1 or takes 1 away, and a last one for the moves.
   */
  Working.Builder passage(int cell, Optimal.Choice choice, int fromCost, int to, int toCost) {
    boolean square = strip.startsSquare(cell);
    List<Cell> spanned = new ArrayList<>();
    for (int next = cell; next <= cell + strip.width() + 1 && next < strip.cells(); next++) {
      spanned.add(strip.place(next));
    }
    CellColumns cells = CellColumns.around(strip.place(cell), spanned);
    List<Cell> corners = square ? strip.square(cell).columns().cells() : List.of();
    int last = cells.cells().size();
    int[] before = new int[last + 1];
    int[] flips = new int[last + 1];
    int[] after = new int[last + 1];
    for (int at = 0; at < last; at++) {
      int offset = strip.number(cells.cells().get(at)) - cell;
      before[at] = offset > strip.width() ? strip.get(cell + offset) : choice.from() >> offset & 1;
      int corner = corners.indexOf(cells.cells().get(at));
      flips[at] = corner < 0 ? 0 : Square.bits(choice.pattern())[corner] * (1 - 2 * before[at]);
      after[at] = (to << 1) >> offset & 1;
    }
    before[last] = fromCost;
    flips[last] = Square.moves(choice.pattern());
    after[last] = toCost;
    List<Object> headings = new ArrayList<>(cells.headings());
    headings.add(Message.of("binary-table.work.moves"));
    String key = square ? "binary-table.work.flip" : "binary-table.work.no-square";
    return Working.columns(headings, 0)
        .bar()
        .plus(Message.of("binary-table.work.from", picture(cell, choice.from())), before)
        .plus(Message.of(key, Square.picture(choice.pattern())), flips)
        .sum(Message.of("binary-table.work.to", picture(cell + 1, to)), after);
  }
}
