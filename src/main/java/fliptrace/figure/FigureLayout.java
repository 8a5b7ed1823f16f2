package fliptrace.figure;

import fliptrace.trace.Look;
import fliptrace.trace.Panel;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;

/**
 * The room that a trace's panels need over all its steps, so that nothing moves between steps.
 * Lengths are in hundredths of a board cell; the stylesheet chooses that cell's size to fit.
 *
 * @param slots the width of each place in the figure; the lens, if there is one, has the last
 * @param slotHeights the height of each place's tallest panel
 * @param boxes one for each panel
 */
public record FigureLayout(
    int height, List<Integer> slots, List<Integer> slotHeights, boolean lens, List<Box> boxes) {
  private static final int HEADING = 55;
  private static final int ORIGIN = 140;
  private static final int SMALL_CELL = 80;
  private static final int LENS_SIDE = 7;
  private static final int LENS_HEIGHT = HEADING + LENS_SIDE * SMALL_CELL;
  private static final int HEAT_HEIGHT = 800;

  /**
   * How one panel is drawn.
   *
   * @param slot an index into the figure's slots
   * @param heatWidth the width of its heat map, or 0 if it is a table
   * @param rows how many rows its table shows: all of them, or the lens's
   * @param origins whether its rows end in the board cell that they come from
   */
  public record Box(
      int slot,
      int heatWidth,
      int rows,
      int columns,
      int cellWidth,
      int cellHeight,
      int labelWidth,
      boolean origins) {

    public boolean heat() {
      return heatWidth > 0;
    }

    /** The custom properties that size its table. */
    public String style() {
      return "--w:" + cellWidth + ";--h:" + cellHeight + ";--label:" + labelWidth;
    }

    int width() {
      return labelWidth + columns * cellWidth + (origins ? ORIGIN : 0);
    }

    int height() {
      return HEADING + rows * cellHeight;
    }

    Box scaled(int newSlot, int newHeatWidth, int percent) {
      int width = cellWidth * percent / 100;
      int height = cellHeight * percent / 100;
      return new Box(newSlot, newHeatWidth, rows, columns, width, height, labelWidth, origins);
    }
  }

  public static FigureLayout of(Trace trace) {
    List<Panel> panels = trace.panels();
    int[] longest = new int[panels.size()];
    boolean[] origins = new boolean[panels.size()];
    for (Step step : trace.steps()) {
      for (Step.Change change : step.changes()) {
        longest[change.panel()] = Math.max(longest[change.panel()], change.value().length());
      }
      step.origins().forEach(origin -> origins[origin.panel()] = true);
    }
    List<Box> natural = new ArrayList<>();
    for (int index = 0; index < panels.size(); index++) {
      natural.add(natural(panels.get(index), longest[index], origins[index]));
    }
    return fit(panels, natural);
  }

  /** For a panel that stands alone and never changes. */
  public static FigureLayout of(Panel panel) {
    return fit(List.of(panel), List.of(natural(panel, 0, false)));
  }

  /** The custom properties that size the figure. */
  public String style() {
    int total = 0;
    int widest = 0;
    for (int width : slots) {
      total += width;
      widest = Math.max(widest, width);
    }
    return "--total:"
        + total
        + ";--widest:"
        + widest
        + ";--tall:"
        + height
        + ";--slots:"
        + slots.size();
  }

  private static Box natural(Panel panel, int longestChange, boolean origins) {
    boolean heat = Panel.isHeatMap(panel.rows(), panel.columns());
    int height = heat || (panel.look() == Look.MATRIX && panel.rows() > 5) ? SMALL_CELL : 100;
    int characters = Math.max(longestChange, longest(panel.cells()));
    // A long expression takes two lines, which break between its terms.
    int line = characters > 8 ? (characters + 3) / 2 : characters;
    int text = panel.look() == Look.TEXT ? 30 + 20 * line : 25 * characters + 25;
    int least = panel.look() == Look.MATRIX ? 85 : 100;
    int width = panel.look() == Look.CASES ? height : Math.max(least, text) * height / 100;
    width = Math.max(width, 16 * longest(panel.columnLabels()));
    return new Box(
        panel.slot(),
        heat ? 1 : 0,
        heat ? Math.min(panel.rows(), LENS_SIDE) : panel.rows(),
        heat ? Math.min(panel.columns(), Math.max(2, LENS_SIDE * height / width)) : panel.columns(),
        width,
        height,
        Math.max(HEADING, 25 + 18 * longest(panel.rowLabels())),
        origins);
  }

  /** Tall and wide panels shrink towards the first, so that a matrix never dwarfs its board. */
  private static FigureLayout fit(List<Panel> panels, List<Box> natural) {
    int height = natural.get(0).height();
    boolean lens = false;
    boolean[] used = new boolean[3];
    for (Box box : natural) {
      used[box.slot()] = true;
    }
    // Beside three maps the close-up's digits are legible only if the maps give up some room.
    boolean crowded = used[0] && used[1] && used[2];
    for (Box box : natural) {
      int least = Math.max(Math.min(box.height(), 560), box.height() * 3 / 4);
      height = Math.max(height, box.heat() ? (crowded ? LENS_HEIGHT : HEAT_HEIGHT) : least);
      lens |= box.heat();
    }
    List<Integer> slots = new ArrayList<>();
    int[] slotOf = new int[used.length];
    for (int slot = 0; slot < used.length; slot++) {
      slotOf[slot] = slots.size();
      if (used[slot]) {
        slots.add(0);
      }
    }
    List<Box> boxes = new ArrayList<>();
    List<Integer> heights = new ArrayList<>(slots);
    int lensWidth = 0;
    for (int index = 0; index < panels.size(); index++) {
      Box box = natural.get(index);
      Panel panel = panels.get(index);
      int slot = slotOf[box.slot()];
      if (box.heat()) {
        int wide =
            Math.min(crowded ? height : height * 3 / 2, height * panel.columns() / panel.rows());
        box = box.scaled(slot, Math.max(wide, 1), 100);
        lensWidth = Math.max(lensWidth, box.width());
      } else {
        int percent = Math.min(100, 100 * (height - HEADING) / (box.height() - HEADING));
        box = box.scaled(slot, 0, percent);
      }
      boxes.add(box);
      int width = box.heat() ? box.heatWidth() : box.width();
      heights.set(slot, Math.max(heights.get(slot), box.heat() ? height : box.height()));
      // Even a single column needs room for its title.
      slots.set(slot, Math.max(slots.get(slot), Math.max(width, 220)));
    }
    if (lens) {
      slots.add(lensWidth);
      heights.add(LENS_HEIGHT);
    }
    return new FigureLayout(height, slots, heights, lens, boxes);
  }

  private static int longest(List<String> texts) {
    int longest = 0;
    for (String text : texts) {
      int width = 0;
      for (int at = 0; at < text.length(); at++) {
        width += text.charAt(at) >= '⺀' ? 2 : 1;
      }
      longest = Math.max(longest, width);
    }
    return longest;
  }
}
