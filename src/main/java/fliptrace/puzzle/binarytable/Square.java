package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.puzzle.CellColumns;
import java.util.ArrayList;
import java.util.List;

/**
 * A 2×2 square of the table. A <i>pattern</i> is a set of its cells in four bits that read like the
 * picture: {@code 0b10_11} is 10 over 11. An L is a pattern of three cells.
 */
record Square(int top, int left) {
  static final int PATTERNS = 16;
  static final int[] ELLS = {0b11_10, 0b11_01, 0b10_11, 0b01_11};
  private static final int[] MOVES_BY_ONES = {0, 3, 2, 1, 4};

  /** The one set of Ls that clears a pattern: those that cover an odd number of its ones. */
  static List<Integer> ellsClearing(int pattern) {
    List<Integer> ells = new ArrayList<>();
    for (int ell : ELLS) {
      if (Integer.bitCount(pattern & ell) % 2 == 1) {
        ells.add(ell);
      }
    }
    return ells;
  }

  /** How many Ls those are, which the number of ones decides. */
  static int moves(int pattern) {
    return MOVES_BY_ONES[Integer.bitCount(pattern)];
  }

  /** Such as {@code 10/11}. */
  static String picture(int pattern) {
    return (pattern >> 3) + "" + (pattern >> 2 & 1) + "/" + (pattern >> 1 & 1) + (pattern & 1);
  }

  /** The pattern of one cell, given by its place in the square. */
  static int corner(int down, int across) {
    return 0b10_00 >> (2 * down + across);
  }

  /** The square that holds a legal move. */
  static Square of(Move move) {
    int top = Integer.MAX_VALUE;
    int left = Integer.MAX_VALUE;
    for (Cell cell : move.cells()) {
      top = Math.min(top, cell.row());
      left = Math.min(left, cell.column());
    }
    return new Square(top, left);
  }

  /** A pattern's cells in reading order. */
  List<Cell> cells(int pattern) {
    List<Cell> cells = new ArrayList<>(4);
    for (int place = 0; place < 4; place++) {
      if ((pattern & corner(place / 2, place % 2)) != 0) {
        cells.add(new Cell(top + place / 2, left + place % 2));
      }
    }
    return cells;
  }

  /** Its four cells, to head a working. */
  CellColumns columns() {
    return new CellColumns(cells(PATTERNS - 1));
  }

  /** A pattern's four bits, in the order of those columns. */
  static int[] bits(int pattern) {
    return new int[] {pattern >> 3, pattern >> 2 & 1, pattern >> 1 & 1, pattern & 1};
  }

  Move move(int ell) {
    return new Move(cells(ell));
  }

  /** The pattern of the ones that the board has here. */
  int patternOn(Board board) {
    int pattern = 0;
    for (int place = 0; place < 4; place++) {
      pattern = pattern << 1 | board.get(top + place / 2, left + place % 2);
    }
    return pattern;
  }
}
