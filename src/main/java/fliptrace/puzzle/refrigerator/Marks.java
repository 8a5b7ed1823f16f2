package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;
import java.util.OptionalInt;

/** Solves a refrigerator with even sides by marking crosses, in n + m − 1 steps a closed handle. */
final class Marks {
  interface Events extends Counter {
    default void crossMarked(int row, int column, int[][] marks) {}

    default void oddKept(Grid turns) {}
  }

  private Marks() {}

  static Outcome solve(Board board, Events events) {
    return new Outcome.Solved(
        Moves.counted(turns(board, events).freeze()), true, OptionalInt.of(0));
  }

  // begin listing
  // With even sides, turning every handle of a cross flips its centre
  // alone. Doing that for each closed handle opens them all, and two
  // turns of one handle cancel. So every door opens; there are as many
  // sets of turns as doors, so this answer is the only one.
  static Grid turns(Board board, Events events) {
    int n = board.rows();
    int m = board.columns();
    int[][] marks = new int[n][m]; // step: start
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < m; column++) {
        events.count(1);
        if (board.get(row, column) == 1) {
          markCross(marks, row, column); // step: mark
          events.count(n + m - 1);
          events.crossMarked(row, column, marks);
        }
      }
    }
    Grid turns = new Grid(board.shape());
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < m; column++) {
        turns.set(row, column, marks[row][column] % 2); // step: keep-odd
        events.count(1);
      }
    }
    events.oddKept(turns);
    return turns;
  }

  static void markCross(int[][] marks, int row, int column) {
    for (int j = 0; j < marks[row].length; j++) {
      marks[row][j]++;
    }
    for (int i = 0; i < marks.length; i++) {
      if (i != row) { // The centre has its mark already.
        marks[i][column]++;
      }
    }
  }
  // end listing
}
