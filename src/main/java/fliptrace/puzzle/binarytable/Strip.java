package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Cell;

/**
 * A narrow table with its cells numbered across the shorter side: by rows, or by columns if it is
 * wider than tall. The square that starts at cell i then holds i, i + 1, i + width and i + width +
 * 1.
 */
final class Strip {
  private static final int[][] ANY_PATTERN = {
    {0, 1, 2, 3, 4, 5, 6, 7}, {8, 9, 10, 11, 12, 13, 14, 15}
  };
  private static final int[][] NO_SQUARE = {{0}, {}};

  private final Board board;
  private final boolean byRows;
  private final int width;
  private final int cells;
  private final int[] masks = new int[Square.PATTERNS];

  Strip(Board board) {
    this.board = board;
    byRows = board.columns() <= board.rows();
    width = Math.min(board.rows(), board.columns());
    cells = board.rows() * board.columns();
    for (int pattern = 0; pattern < masks.length; pattern++) {
      for (Cell cell : new Square(0, 0).cells(pattern)) {
        int offset =
            byRows ? cell.row() * width + cell.column() : cell.column() * width + cell.row();
        masks[pattern] |= 1 << offset;
      }
    }
  }

  boolean byRows() {
    return byRows;
  }

  int width() {
    return width;
  }

  int cells() {
    return cells;
  }

  /** The number of the first cell of the last line, where no square starts any more. */
  int lastLine() {
    return cells - width;
  }

  Cell place(int cell) {
    return byRows ? new Cell(cell / width, cell % width) : new Cell(cell % width, cell / width);
  }

  /** The cell's starting value, or 0 past the end. */
  int get(int cell) {
    Cell place = place(cell);
    return cell < cells ? board.get(place.row(), place.column()) : 0;
  }

  boolean startsSquare(int cell) {
    return cell % width < width - 1;
  }

  Square square(int cell) {
    Cell place = place(cell);
    return new Square(place.row(), place.column());
  }

  /** For each value of this cell, the patterns of the square that starts at it that leave it 0. */
  int[][] patternsClearing(int cell) {
    return startsSquare(cell) ? ANY_PATTERN : NO_SQUARE;
  }

  /** A pattern as bits of a run of cells that begins with the square's first. */
  int mask(int pattern) {
    return masks[pattern];
  }

  /** How many frontiers there are: a frontier is the values of width + 1 consecutive cells. */
  int frontiers() {
    return 2 << width;
  }

  int firstFrontier() {
    int frontier = 0;
    for (int cell = 0; cell <= width; cell++) {
      frontier |= get(cell) << cell;
    }
    return frontier;
  }

  /** The untouched cell that follows the frontier at this cell, as the bit above the frontier's. */
  int enteringBit(int cell) {
    return get(cell + width + 1) << (width + 1);
  }
}
