package fliptrace.puzzle.lights;

import fliptrace.algebra.PrimeField;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.puzzle.Rule;

/** A press adds {@code centre} to its own cell and 1 to each of the four neighbours. */
record PressRule(PrimeField field, int centre) implements Rule {
  @Override
  public int modulus() {
    return field.modulus();
  }

  /** The presses that cancel these sums, and the other way round. */
  int[] negated(int[] values) {
    int[] negated = new int[values.length];
    for (int at = 0; at < values.length; at++) {
      negated[at] = field.negate(values[at]);
    }
    return negated;
  }

  @Override
  public void effects(Shape shape, Move move, Effect effect) {
    Cell cell = move.cells().get(0);
    int row = cell.row();
    int column = cell.column();
    effect.add(row, column, centre);
    if (row > 0) {
      effect.add(row - 1, column, 1);
    }
    if (column > 0) {
      effect.add(row, column - 1, 1);
    }
    if (column + 1 < shape.columns()) {
      effect.add(row, column + 1, 1);
    }
    if (row + 1 < shape.rows()) {
      effect.add(row + 1, column, 1);
    }
  }
}
