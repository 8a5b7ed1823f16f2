package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;
import java.util.OptionalInt;

/** A table being cleared. It keeps the Ls played, and counts each cell read or flipped. */
final class Table {
  private final Grid grid;
  private final Ells played;
  private final Counter counter;

  Table(Board board, Counter counter) {
    this.grid = board.toGrid();
    this.played = new Ells(board.columns());
    this.counter = counter;
  }

  int rows() {
    return grid.shape().rows();
  }

  int columns() {
    return grid.shape().columns();
  }

  int get(int row, int column) {
    counter.count(1);
    return grid.get(row, column);
  }

  /** The ones of a square, as a {@link Square} pattern. */
  int pattern(int top, int left) {
    return get(top, left) << 3
        | get(top, left + 1) << 2
        | get(top + 1, left) << 1
        | get(top + 1, left + 1);
  }

  /** Plays an L in the square with this top left cell. */
  void flip(int top, int left, int ell) {
    for (int place = 0; place < 4; place++) {
      int row = top + place / 2;
      int column = left + place % 2;
      grid.set(row, column, grid.get(row, column) ^ (ell >> (3 - place) & 1));
    }
    counter.count(3);
    played.add(top, left, ell);
  }

  Outcome answer(boolean minimal) {
    return new Outcome.Solved(played, minimal, OptionalInt.empty());
  }
}
