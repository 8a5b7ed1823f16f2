package fliptrace.worksheet;

import fliptrace.board.Shape;
import java.util.List;
import java.util.OptionalInt;

/**
 * The room for grids on a page, in millimetres: what A4 and Letter have in common, less the margins
 * and the text above. Grids flow across it like words, as they do in worksheet.css.
 */
final class Paper {
  /** The smallest cell that a student can write in. */
  static final int WRITABLE = 7;

  /** The smallest cell that a teacher can read. */
  static final int READABLE = 4;

  private static final int LARGEST_CELL = 18;
  private static final int WIDTH = 180;
  private static final int HEIGHT = 190;
  private static final int GAP_ACROSS = 6;
  private static final int GAP_DOWN = 2;

  private Paper() {}

  /** Whether even the board alone fits; this spares tracing a huge one. */
  static boolean holds(Shape shape) {
    return shape.columns() <= WIDTH / WRITABLE && shape.rows() <= HEIGHT / WRITABLE;
  }

  /** The largest cell with which the grids fit one page, if it is at least {@code smallest}. */
  static OptionalInt cellSize(List<PaperGrid> grids, int smallest) {
    for (int size = LARGEST_CELL; size >= smallest; size--) {
      if (fit(grids, size)) {
        return OptionalInt.of(size);
      }
    }
    return OptionalInt.empty();
  }

  private static boolean fit(List<PaperGrid> grids, int cellSize) {
    int left = 0;
    int top = 0;
    int bottom = 0;
    for (PaperGrid grid : grids) {
      int width = grid.width(cellSize);
      if (width > WIDTH) {
        return false;
      }
      if (left + width > WIDTH) {
        left = 0;
        top = bottom + GAP_DOWN;
      }
      left += width + GAP_ACROSS;
      bottom = Math.max(bottom, top + grid.height(cellSize));
    }
    return bottom <= HEIGHT;
  }
}
