package fliptrace.worksheet;

import fliptrace.message.Message;
import java.util.Collections;
import java.util.List;

/**
 * A labelled grid on a printed page. Its lengths are in millimetres, and worksheet.css follows
 * them.
 *
 * @param cells the values in reading order; an empty one is left for the student
 * @param cellSpan how many times wider than high a cell is
 */
public record PaperGrid(
    Message title,
    Kind kind,
    List<String> rowLabels,
    List<String> columnLabels,
    List<String> cells,
    int cellSpan) {
  private static final int TITLE_HEIGHT = 9;
  private static final int TITLE_WIDTH = 36;
  private static final int LABEL_HEIGHT = 5;

  /** What a grid is for, which decides how it is drawn. */
  public enum Kind {
    /** The board to solve. */
    GIVEN("given"),
    STATE("state"),
    /** With a bar before the last column. */
    MATRIX("matrix"),
    /** Numbered boxes, a move in each. */
    MOVES("moves");

    private final String id;

    Kind(String id) {
      this.id = id;
    }

    public String id() {
      return id;
    }
  }

  public List<String> row(int row) {
    return cells.subList(row * columnLabels.size(), (row + 1) * columnLabels.size());
  }

  public int labelWidth() {
    int longest = 0;
    for (String label : rowLabels) {
      longest = Math.max(longest, label.length());
    }
    return 3 + 2 * longest;
  }

  public int width(int cellSize) {
    return Math.max(TITLE_WIDTH, labelWidth() + columnLabels.size() * cellSpan * cellSize);
  }

  int height(int cellSize) {
    return TITLE_HEIGHT + LABEL_HEIGHT + rowLabels.size() * cellSize;
  }

  PaperGrid emptied() {
    List<String> empty = Collections.nCopies(cells.size(), "");
    return kind == Kind.GIVEN
        ? this
        : new PaperGrid(title, kind, rowLabels, columnLabels, empty, cellSpan);
  }
}
