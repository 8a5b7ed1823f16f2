package fliptrace.puzzle.binarytable;

import static fliptrace.puzzle.binarytable.Square.ELLS;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;

/** Clears a table in at most nm moves and O(nm) steps. */
final class Sweep {
  interface Events extends Counter {
    default void cellCleared(int row, int column, int left, int ell) {}

    default void rowDone(int row) {}

    default void oddColumnMet() {}

    default void oddCellCleared(int row, int ell) {}

    default void oddColumnDone() {}

    default void blockRead(int left, int pattern) {}

    default void blockFlipped(int left, int ell) {}
  }

  private Sweep() {}

  static Outcome solve(Board board, Events events) {
    Table table = new Table(board, events);
    sweep(table, events);
    return table.answer(false);
  }

  // begin listing
  // Each 1 above the last two rows costs one L, whose other cells are
  // not finished yet; so does each 1 of an odd column. What remains is
  // 2×2 blocks, and each needs at most its four Ls: one move a cell.
  //
  // Four bits draw a 2×2 square: 0b10_11 is 10 over 11.
  // flip(top, left, ell) plays an L in the square at (top, left).
  // ELLS are the four Ls: 0b11_10, 0b11_01, 0b10_11 and 0b01_11.
  static void sweep(Table table, Events events) {
    int n = table.rows(); // step: start
    int m = table.columns();
    for (int row = 0; row < n - 2; row++) { // step: next-row
      for (int column = 0; column < m; column++) {
        if (table.get(row, column) == 1) {
          int left = Math.max(column - 1, 0);
          int ell = column == 0 ? 0b10_11 : 0b01_11;
          table.flip(row, left, ell); // step: push-down
          events.cellCleared(row, column, left, ell);
        }
      }
      events.rowDone(row);
    }
    if (m % 2 == 1) { // step: odd-column
      clearFirstColumn(table, n - 2, events);
    }
    for (int left = m % 2; left < m; left += 2) {
      clearBlock(table, n - 2, left, events);
    }
  }

  static void clearFirstColumn(Table table, int top, Events events) {
    events.oddColumnMet();
    for (int row = top; row <= top + 1; row++) {
      if (table.get(row, 0) == 1) {
        int ell = row == top ? 0b11_01 : 0b01_11;
        table.flip(top, 0, ell); // step: push-right
        events.oddCellCleared(row, ell);
      }
    }
    events.oddColumnDone();
  }

  static void clearBlock(Table table, int top, int left, Events events) {
    int pattern = table.pattern(top, left); // step: block
    events.blockRead(left, pattern);
    for (int ell : ELLS) {
      if (Integer.bitCount(pattern & ell) % 2 == 1) {
        table.flip(top, left, ell); // step: block-move
        events.blockFlipped(left, ell);
      }
    }
  }
  // end listing
}
