package fliptrace.worksheet;

import fliptrace.message.Message;
import fliptrace.trace.Sheet;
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
  private static final int FIRST_WIDE = 0x2e80;
  private static final int TITLE_HEIGHT = 9;
  private static final int TITLE_WIDTH = 36;
  private static final int LABEL_HEIGHT = 5;

  /** What a grid is for, which decides how it is drawn. */
  public enum Kind {
    /** The board to solve. */
    GIVEN("given"),
    /** Given too, as text: what each button reaches. */
    WORDS("words"),
    /** Given too: a term in each cell, with no lines between. */
    EQUATIONS("equations"),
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
      longest = Math.max(longest, breadth(label));
    }
    return 3 + 2 * longest;
  }

  /** In Latin letters, two of which are as wide as a Chinese character. */
  static int breadth(String text) {
    int breadth = 0;
    for (int at = 0; at < text.length(); at++) {
      breadth += text.charAt(at) >= FIRST_WIDE ? 2 : 1;
    }
    return breadth;
  }

  public int width(int cellSize) {
    return Math.max(TITLE_WIDTH, labelWidth() + columnLabels.size() * cellSpan * cellSize);
  }

  int height(int cellSize) {
    return TITLE_HEIGHT + LABEL_HEIGHT + rowLabels.size() * cellSize;
  }

  PaperGrid emptied() {
    List<String> empty = cells.stream().map(cell -> cell.equals(Sheet.HOLE) ? cell : "").toList();
    return kind == Kind.GIVEN || kind == Kind.WORDS || kind == Kind.EQUATIONS
        ? this
        : new PaperGrid(title, kind, rowLabels, columnLabels, empty, cellSpan);
  }
}
