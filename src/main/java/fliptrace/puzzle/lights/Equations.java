package fliptrace.puzzle.lights;

import fliptrace.algebra.Elimination;
import fliptrace.algebra.Tableau;
import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;

/** The panel that mirrors a solver's matrix, and knows which cell each equation came from. */
final class Equations {
  private final Sheet board;
  private final Sheet sheet;
  private final Tableau matrix;
  private final Cell[] origins;

  /** The equations are those of the board's last cells: all of them, or the bottom row. */
  Equations(Stage stage, Tableau matrix, int size) {
    this.matrix = matrix;
    board = stage.board();
    sheet =
        stage
            .recorder()
            .panel("matrix", Message.of("elimination.matrix"), Look.MATRIX, 2, size, size + 1)
            .columnLabels(Formulas.headings(size, "≡"));
    origins = new Cell[size];
    for (int row = 0; row < size; row++) {
      origins[row] = cellOfUnknown(board.rows() * board.columns() - size + row);
      sheet.origin(row, origins[row]);
      update(row);
    }
  }

  Sheet sheet() {
    return sheet;
  }

  /** The number of equations, and of unknowns. */
  int size() {
    return origins.length;
  }

  int get(int row, int column) {
    return matrix.get(row, column);
  }

  /** An equation as the solver has it now. */
  int[] row(int row) {
    return matrix.row(row);
  }

  /** An equation as the panel has it, which is as before the solver's step until it is updated. */
  int[] shown(int row) {
    int[] shown = new int[size() + 1];
    for (int column = 0; column < shown.length; column++) {
      shown[column] = Integer.parseInt(sheet.get(row, column));
    }
    return shown;
  }

  Step.Highlight rowArea(Role role, int row) {
    return sheet.area(role, row, 0, 1, size() + 1);
  }

  /** A column, from a row down. */
  Step.Highlight columnArea(Role role, int row, int column) {
    return sheet.area(role, row, column, size() - row, 1);
  }

  String text(int row) {
    return Formulas.equation(matrix.row(row));
  }

  Cell origin(int row) {
    return origins[row];
  }

  Cell cellOfUnknown(int index) {
    return new Cell(index / board.columns(), index % board.columns());
  }

  /** Copies a row that the solver has changed. */
  void update(int row) {
    for (int column = 0; column <= size(); column++) {
      sheet.set(row, column, row < matrix.rows() ? matrix.get(row, column) : 0);
    }
  }

  /** Follows the solver's swap. */
  void swap(int row, int other) {
    Cell origin = origins[row];
    origins[row] = origins[other];
    origins[other] = origin;
    for (int moved : new int[] {row, other}) {
      sheet.origin(moved, origins[moved]);
      update(moved);
    }
  }

  /** What the first free unknown adds to the unknowns when it is 1 instead of 0. Not counted. */
  int[] firstNullVector() {
    // The matrix is a staircase by now, so eliminating again changes nothing.
    return Elimination.solve(matrix, operations -> {}).nullVector().apply(0);
  }
}
