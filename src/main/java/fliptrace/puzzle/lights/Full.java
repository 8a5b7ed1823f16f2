package fliptrace.puzzle.lights;

import fliptrace.algebra.Elimination;
import fliptrace.algebra.PrimeField;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.trace.Counter;
import java.util.Optional;

/**
 * Solves a board with one unknown and one equation a cell, in at most O(n³m³).
 *
 * <p>A cell's equation names only unknowns within m places of its own, so about m rows lie under a
 * pivot with a multiplier other than 0, and the work on a square grows near n⁵.
 */
final class Full {
  interface Events extends Elimination.Events, Counter {
    default void unknownsNamed(int[][] matrix) {}

    default void equationWritten(int cell) {}

    default void equationsWritten() {}
  }

  private final PressRule rule;
  private final PrimeField field;
  private final Board board;
  private final Events events;
  private final int n;
  private final int m;

  Full(PressRule rule, Board board, Events events) {
    this.rule = rule;
    this.field = rule.field();
    this.board = board;
    this.events = events;
    n = board.rows();
    m = board.columns();
  }

  // begin listing
  Outcome solve() {
    int cells = n * m; // step: start
    int[][] matrix = new int[cells][cells + 1]; // step: unknowns
    events.unknownsNamed(matrix);
    for (int cell = 0; cell < cells; cell++) {
      writeEquation(matrix[cell], cell); // step: equation
      events.count(1);
      events.equationWritten(cell);
    }
    events.equationsWritten();
    Elimination system = new Elimination(field, matrix, events);
    Optional<int[]> presses = system.solve(); // step: equations
    if (presses.isEmpty()) {
      return impossible(system);
    }
    return solved(presses.get(), system);
  }

  // The presses that reach a cell must add up to minus its value.
  private void writeEquation(int[] equation, int cell) {
    int row = cell / m;
    int column = cell % m;
    equation[cell] = rule.centre();
    if (row > 0) {
      equation[cell - m] = 1;
    }
    if (column > 0) {
      equation[cell - 1] = 1;
    }
    if (column + 1 < m) {
      equation[cell + 1] = 1;
    }
    if (row + 1 < n) {
      equation[cell + m] = 1;
    }
    equation[n * m] = field.negate(board.get(row, column));
  }

  // end listing

  /** The unknowns' values, each on its cell. */
  static Board onCells(Shape shape, int[] values) {
    Grid grid = new Grid(shape);
    for (int cell = 0; cell < values.length; cell++) {
      grid.set(cell / shape.columns(), cell % shape.columns(), values[cell]);
    }
    return grid.freeze();
  }

  private Outcome solved(int[] presses, Elimination system) {
    return Outcomes.solved(onCells(board.shape(), presses), system.nullity());
  }

  private Outcome impossible(Elimination system) {
    return Outcomes.impossible(
        rule,
        board,
        system.nullity(),
        index -> onCells(board.shape(), system.nullVector(index)),
        events);
  }
}
