package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Cell;

/**
 * A narrow table with its cells numbered across the shorter side: by rows, or by columns if it is
 * wider than tall. The square that starts at cell i then holds i, i + 1, i + width and i + width +
 * 1.
 */
final class Strip {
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
        masks[pattern] |= 1 << number(cell);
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

  int number(Cell place) {
    return byRows ? place.row() * width + place.column() : place.column() * width + place.row();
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

  /** How many patterns there are to choose from: where no square starts, just the empty one. */
  int patterns(int cell) {
    return startsSquare(cell) ? Square.PATTERNS : 1;
  }

  /**
   * What a pattern does to the bits of the frontier at this cell. One bit higher, the next
   * untouched cell joins with its starting value.
   */
  int flips(int cell, int pattern) {
    return masks[pattern] ^ (get(cell + width + 1) << (width + 1));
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
}
