package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Grid;

/**
 * An odd door's turns, seen as parallel lines of odd length: its rows or its columns, and the
 * shorter of the two if both will do. A <i>crossing</i> line is one place of every line.
 */
final class OddLines {
  private final Grid turns;
  private final boolean columns;
  private final int count;
  private final int length;

  OddLines(Board answer) {
    int n = answer.rows();
    int m = answer.columns();
    turns = answer.toGrid();
    columns = n % 2 == 1 && (m % 2 == 0 || n < m);
    count = columns ? m : n;
    length = columns ? n : m;
  }

  boolean areColumns() {
    return columns;
  }

  int count() {
    return count;
  }

  int length() {
    return length;
  }

  int get(int line, int place) {
    return columns ? turns.get(place, line) : turns.get(line, place);
  }

  int turnsIn(int line) {
    int sum = 0;
    for (int place = 0; place < length; place++) {
      sum += get(line, place);
    }
    return sum;
  }

  void invert(int line) {
    for (int place = 0; place < length; place++) {
      toggle(line, place);
    }
  }

  void invertCrossing(int place) {
    for (int line = 0; line < count; line++) {
      toggle(line, place);
    }
  }

  Board toBoard() {
    return turns.toBoard();
  }

  /** Hands the turns over without copying them. */
  Board freeze() {
    return turns.freeze();
  }

  private void toggle(int line, int place) {
    turns.set(columns ? place : line, columns ? line : place, 1 - get(line, place));
  }
}
