package fliptrace.algebra;

import java.util.ArrayList;
import java.util.List;

/** Equations mod M, each a row of its coefficients and then its right-hand side. */
public final class Tableau {
  private final Modular mod;
  private final int unknowns;
  private final List<int[]> rows = new ArrayList<>();

  public Tableau(Modular mod, int unknowns) {
    this.mod = mod;
    this.unknowns = unknowns;
  }

  /** Takes over the array, whose values must be reduced. */
  public void add(int[] equation) {
    if (equation.length != unknowns + 1) {
      throw new IllegalArgumentException("An equation needs " + (unknowns + 1) + " numbers");
    }
    rows.add(equation);
  }

  public Modular mod() {
    return mod;
  }

  public int rows() {
    return rows.size();
  }

  public int unknowns() {
    return unknowns;
  }

  /** Column {@link #unknowns} is the right-hand side. */
  public int get(int row, int column) {
    return rows.get(row)[column];
  }

  public int rightSide(int row) {
    return get(row, unknowns);
  }

  /** A copy. */
  public int[] row(int row) {
    return rows.get(row).clone();
  }

  public Tableau copy() {
    Tableau copy = new Tableau(mod, unknowns);
    rows.forEach(row -> copy.add(row.clone()));
    return copy;
  }

  /** The first column of the row that is not 0, or one past the right-hand side if none is. */
  public int lead(int row) {
    int[] values = rows.get(row);
    int column = 0;
    while (column <= unknowns && values[column] == 0) {
      column++;
    }
    return column;
  }

  /** Performs the operation, and says how many multiply-adds it took. Leading zeros take none. */
  public int apply(RowOperation operation) {
    if (operation instanceof RowOperation.Swap swap) {
      rows.set(swap.row(), rows.set(swap.other(), rows.get(swap.row())));
      return 0;
    }
    if (operation instanceof RowOperation.Scale scale) {
      return multiply(scale.row(), scale.factor());
    }
    if (operation instanceof RowOperation.Derive derive) {
      add(row(derive.source()));
      return multiply(rows() - 1, derive.factor());
    }
    RowOperation.Subtract subtract = (RowOperation.Subtract) operation;
    int lead = lead(subtract.source());
    mod.subtract(rows.get(subtract.target()), subtract.times(), rows.get(subtract.source()), lead);
    return unknowns + 1 - lead;
  }

  private int multiply(int row, int factor) {
    int[] values = rows.get(row);
    int lead = lead(row);
    for (int column = lead; column <= unknowns; column++) {
      values[column] = mod.multiply(values[column], factor);
    }
    return unknowns + 1 - lead;
  }
}
