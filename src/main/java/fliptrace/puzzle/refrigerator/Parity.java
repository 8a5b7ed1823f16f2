package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;
import java.util.OptionalInt;

/** Solves a refrigerator of any size from the parities of its lines, in O(nm). */
final class Parity {
  interface Events extends Counter {
    default void rowSummed(int row, int parity) {}

    default void columnSummed(int column, int parity) {}

    /** {@code other} is a line whose parity differs from the first one's, or −1. */
    default void linesCompared(boolean columns, int other) {}

    default void decided(int row, int column, int turn) {}

    default void lineAdded(boolean column, Grid turns) {}
  }

  private Parity() {}

  // begin listing
  // Turn a handle when its state, its row's parity and its column's
  // parity add up to an odd number. Every turn flips the parity of all
  // lines of odd length, so those must agree from the start. If just
  // one side is odd and those parities are 1, these turns close every
  // handle, and turning one whole odd line then opens them all.
  static Outcome solve(Board board, Events events) {
    int n = board.rows();
    int m = board.columns();
    byte[] rowParity = new byte[n]; // step: start
    byte[] columnParity = new byte[m];
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < m; column++) {
        rowParity[row] ^= (byte) board.get(row, column); // step: sum-row
      }
      events.count(m);
      events.rowSummed(row, rowParity[row]);
    }
    for (int column = 0; column < m; column++) {
      for (int row = 0; row < n; row++) {
        columnParity[column] ^= (byte) board.get(row, column); // step: sum-column
      }
      events.count(n);
      events.columnSummed(column, columnParity[column]);
    }

    if (n % 2 == 1) {
      int other = firstUnlike(columnParity, events); // step: compare-columns
      events.linesCompared(true, other);
      if (other >= 0) {
        return impossible(LinePairs.columns(board.shape(), 0, other));
      }
    }
    if (m % 2 == 1) {
      int other = firstUnlike(rowParity, events); // step: compare-rows
      events.linesCompared(false, other);
      if (other >= 0) {
        return impossible(LinePairs.rows(board.shape(), 0, other));
      }
    }

    Grid turns = new Grid(board.shape());
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < m; column++) {
        int sum = board.get(row, column) + rowParity[row] + columnParity[column];
        turns.set(row, column, sum % 2); // step: decide
        events.count(1);
        events.decided(row, column, sum % 2);
      }
    }
    if (n % 2 == 1 && m % 2 == 0 && columnParity[0] == 1) {
      flipCorner(turns, n, 1, events); // step: add-column
      events.lineAdded(true, turns);
    } else if (n % 2 == 0 && m % 2 == 1 && rowParity[0] == 1) {
      flipCorner(turns, 1, m, events); // step: add-row
      events.lineAdded(false, turns);
    }
    return solved(turns.freeze());
  }

  private static int firstUnlike(byte[] parities, Events events) {
    for (int line = 1; line < parities.length; line++) {
      events.count(1);
      if (parities[line] != parities[0]) {
        return line;
      }
    }
    return -1;
  }

  // Flips the top left rows × columns cells.
  private static void flipCorner(Grid turns, int rows, int columns, Events events) {
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        turns.set(row, column, turns.get(row, column) ^ 1);
        events.count(1);
      }
    }
  }

  // end listing

  private static Outcome solved(Board turns) {
    int nullity = LinePairs.nullity(turns.shape());
    boolean minimal = nullity == 0 || turns.isClear();
    return new Outcome.Solved(Moves.counted(turns), minimal, OptionalInt.of(nullity));
  }

  private static Outcome impossible(Board weights) {
    return new Outcome.Impossible(weights, OptionalInt.of(LinePairs.nullity(weights.shape())));
  }
}
