package fliptrace.workbench;

import fliptrace.algebra.Elimination;
import fliptrace.algebra.Modular;
import fliptrace.algebra.Solutions;
import fliptrace.algebra.Tableau;
import fliptrace.board.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The finished rows of a learner's matrix, each with its pivot, in the order of finishing.
 *
 * <p>A row is finished when no other unfinished row has its pivot's unknown. If the pivot has no
 * inverse, the multiple of the row that loses it must also follow from those rows. So once all rows
 * are finished or empty, they are a Howell form with its rows and columns in some other order, and
 * substituting from the last pivot to the first meets no dead end.
 */
final class Pivots {
  private final Tableau matrix;
  private final Modular mod;
  private final List<Cell> cells = new ArrayList<>();
  private final boolean[] finished;

  /**
   * @param earlier pivots to keep, as far as they still hold
   * @param aim the pivot being worked on, whose row may finish on no other
   */
  Pivots(Tableau matrix, List<Cell> earlier, Optional<Cell> aim) {
    this.matrix = matrix;
    mod = matrix.mod();
    finished = new boolean[matrix.rows()];
    List<Cell> preferred = new ArrayList<>(earlier);
    aim.ifPresent(
        cell -> {
          preferred.removeIf(other -> other.row() == cell.row() && !other.equals(cell));
          preferred.add(cell);
        });
    int reserved = aim.map(Cell::row).orElse(-1);
    for (Optional<Cell> next = next(preferred, reserved);
        next.isPresent();
        next = next(preferred, reserved)) {
      cells.add(next.get());
      finished[next.get().row()] = true;
    }
  }

  List<Cell> cells() {
    return cells;
  }

  Optional<Cell> inRow(int row) {
    return cells.stream().filter(cell -> cell.row() == row).findFirst();
  }

  /** The unfinished rows that have this column's unknown, from the top. */
  List<Integer> openRows(int column) {
    List<Integer> rows = new ArrayList<>();
    for (int row = 0; row < finished.length; row++) {
      if (!finished[row] && matrix.get(row, column) != 0) {
        rows.add(row);
      }
    }
    return rows;
  }

  /** Whether no unfinished row has an unknown. */
  boolean areComplete() {
    for (int row = 0; row < finished.length; row++) {
      if (!finished[row] && matrix.lead(row) < matrix.unknowns()) {
        return false;
      }
    }
    return true;
  }

  private Optional<Cell> next(List<Cell> preferred, int reserved) {
    for (Cell cell : preferred) {
      if (!finished[cell.row()] && holds(cell)) {
        return Optional.of(cell);
      }
    }
    Optional<Cell> shared = Optional.empty();
    for (int column = 0; column < matrix.unknowns(); column++) {
      List<Integer> rows = openRows(column);
      if (rows.size() == 1 && rows.get(0) != reserved) {
        Cell cell = new Cell(rows.get(0), column);
        if (mod.hasInverse(matrix.get(cell.row(), column))) {
          return Optional.of(cell);
        }
        shared = shared.isEmpty() && holds(cell) ? Optional.of(cell) : shared;
      }
    }
    return shared;
  }

  private boolean holds(Cell pivot) {
    if (!openRows(pivot.column()).equals(List.of(pivot.row()))) {
      return false;
    }
    int value = matrix.get(pivot.row(), pivot.column());
    return mod.hasInverse(value) || follows(pivot.row(), mod.modulus() / mod.gcd(value));
  }

  /**
   * Whether this multiple of a row is a sum of multiples of the other unfinished rows: that is so
   * exactly if it cancels every vector that they all cancel. The right-hand side is one more
   * column.
   */
  private boolean follows(int source, int factor) {
    int width = matrix.unknowns() + 1;
    int[] multiple = matrix.row(source);
    boolean vanishes = true;
    for (int column = 0; column < width; column++) {
      multiple[column] = mod.multiply(multiple[column], factor);
      vanishes &= multiple[column] == 0;
    }
    if (vanishes) {
      return true;
    }
    Tableau others = new Tableau(mod, width);
    for (int row = 0; row < finished.length; row++) {
      if (!finished[row] && row != source) {
        int[] equation = new int[width + 1];
        System.arraycopy(matrix.row(row), 0, equation, 0, width);
        others.add(equation);
      }
    }
    Solutions cancelled = Elimination.solve(others, operations -> {});
    for (int index = 0; index < cancelled.orders().size(); index++) {
      int[] vector = cancelled.nullVector().apply(index);
      int sum = 0;
      for (int column = 0; column < width; column++) {
        sum += multiple[column] * vector[column];
      }
      if (mod.reduce(sum) != 0) {
        return false;
      }
    }
    return true;
  }
}
