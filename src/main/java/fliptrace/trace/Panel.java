package fliptrace.trace;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import java.util.List;

/**
 * A labelled grid of values, as it starts.
 *
 * @param slot its place in the figure, 0 to 2 from the left, and then the goal and the rule; a
 *     later panel takes the place of an earlier one in the same slot
 * @param firstStep the step, counted from 0, at which it appears
 * @param aligned whether its cell (r, c) stands for the board's cell (r, c)
 * @param numbered whether its cells go by their numbers, from 1 in reading order
 * @param cells the values in reading order; an empty one is not known yet
 */
public record Panel(
    String id,
    Message title,
    Look look,
    int slot,
    int firstStep,
    boolean aligned,
    boolean numbered,
    List<String> rowLabels,
    List<String> columnLabels,
    List<String> cells) {
  public static final int SLOTS = 5;

  /** A panel with more rows or columns than this is a heat map, with a lens for its digits. */
  private static final int LONGEST_TABLE = 17;

  /** Whether such a panel shows its cells only in the close-up, around what a step points at. */
  public static boolean isHeatMap(int rows, int columns) {
    return Math.max(rows, columns) > LONGEST_TABLE;
  }

  /** In a single row or column, the labels are the numbers already. */
  public boolean hasNumbersInCells() {
    return numbered && Math.min(rows(), columns()) > 1;
  }

  /** What one of its cells is called: "(1, 2)", or its number. */
  public String name(Cell cell) {
    return numbered
        ? Integer.toString(cell.row() * columns() + cell.column() + 1)
        : cell.toString();
  }

  public int rows() {
    return rowLabels.size();
  }

  public int columns() {
    return columnLabels.size();
  }
}
