package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Shape;
import fliptrace.message.Message;

/** Pairs of whole lines: the quiet patterns of an odd refrigerator, and so its proofs too. */
final class LinePairs {
  private LinePairs() {}

  static Board columns(Shape shape, int first, int second) {
    Grid grid = new Grid(shape);
    for (int row = 0; row < shape.rows(); row++) {
      grid.set(row, first, 1);
      grid.set(row, second, 1);
    }
    return grid.freeze();
  }

  static Board rows(Shape shape, int first, int second) {
    Grid grid = new Grid(shape);
    for (int column = 0; column < shape.columns(); column++) {
      grid.set(first, column, 1);
      grid.set(second, column, 1);
    }
    return grid.freeze();
  }

  static Message name(boolean column, int line) {
    return Message.of(column ? "refrigerator.column" : "refrigerator.row", line + 1);
  }

  /** How many such pairs are independent. */
  static int nullity(Shape shape) {
    return shape.rows() % 2 * (shape.columns() - 1) + shape.columns() % 2 * (shape.rows() - 1);
  }
}
