package fliptrace.workbench;

import fliptrace.algebra.RowOperation;

/** Writes an operation on a matrix of so many rows, in forms that the reader takes back. */
final class OperationText {
  private OperationText() {}

  /** Short, for a link: {@code R2-2R1}. */
  static String brief(RowOperation operation, int rows) {
    if (operation instanceof RowOperation.Swap swap) {
      return row(swap.row()) + "~" + row(swap.other());
    }
    String result = result(operation).replace(" ", "").replace('−', '-');
    return operation instanceof RowOperation.Derive ? row(rows) + "=" + result : result;
  }

  /** As in a textbook: {@code R2 − 2R1 → R2}. */
  static String full(RowOperation operation, int rows) {
    if (operation instanceof RowOperation.Swap swap) {
      return row(swap.row()) + " ↔ " + row(swap.other());
    }
    return result(operation) + " → " + row(written(operation, rows));
  }

  /** The row that it writes; of a swap, the first. */
  static int written(RowOperation operation, int rows) {
    if (operation instanceof RowOperation.Swap swap) {
      return swap.row();
    }
    if (operation instanceof RowOperation.Scale scale) {
      return scale.row();
    }
    return operation instanceof RowOperation.Subtract subtract ? subtract.target() : rows;
  }

  static String row(int row) {
    return "R" + (row + 1);
  }

  private static String result(RowOperation operation) {
    if (operation instanceof RowOperation.Scale scale) {
      return multiple(scale.factor(), scale.row());
    }
    if (operation instanceof RowOperation.Derive derive) {
      return multiple(derive.factor(), derive.source());
    }
    RowOperation.Subtract subtract = (RowOperation.Subtract) operation;
    return row(subtract.target())
        + (subtract.times() < 0 ? " + " : " − ")
        + multiple(Math.abs(subtract.times()), subtract.source());
  }

  private static String multiple(int times, int row) {
    return (times == 1 ? "" : Integer.toString(times)) + row(row);
  }
}
