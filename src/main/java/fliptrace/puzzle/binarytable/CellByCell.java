package fliptrace.puzzle.binarytable;

import static fliptrace.puzzle.binarytable.Square.ELLS;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;

/** Clears a table in three moves for each 1, so at most 3nm: enough for the easy version. */
final class CellByCell {
  interface Events extends Counter {
    default void oneFound(int row, int column, int top, int left) {}

    default void flipped(int ell) {}
  }

  private CellByCell() {}

  static Outcome solve(Board board, Events events) {
    Table table = new Table(board, events);
    clear(table, events);
    return table.answer(false);
  }

  // begin listing
  // The three Ls of a square that cover one of its cells flip that cell
  // three times and each other cell twice, so they flip it alone.
  static void clear(Table table, Events events) {
    for (int row = 0; row < table.rows(); row++) { // step: start
      for (int column = 0; column < table.columns(); column++) {
        if (table.get(row, column) == 1) { // step: find
          flipAlone(table, row, column, events);
        }
      }
    }
  }

  // Four bits draw a 2×2 square: 0b10_11 is 10 over 11.
  // ELLS are the four Ls: 0b11_10, 0b11_01, 0b10_11 and 0b01_11.
  static void flipAlone(Table table, int row, int column, Events events) {
    int top = Math.min(row, table.rows() - 2);
    int left = Math.min(column, table.columns() - 2);
    int cell = Square.corner(row - top, column - left);
    events.oneFound(row, column, top, left);
    for (int ell : ELLS) {
      if ((ell & cell) != 0) {
        table.flip(top, left, ell); // step: flip
        events.flipped(ell);
      }
    }
  }
  // end listing
}
