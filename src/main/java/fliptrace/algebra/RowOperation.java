package fliptrace.algebra;

/** A change to a {@link Tableau}, whether the solver or a learner chose it. Rows count from 0. */
public sealed interface RowOperation {
  record Swap(int row, int other) implements RowOperation {}

  /** It keeps the solutions only if the factor has an inverse. */
  record Scale(int row, int factor) implements RowOperation {}

  /** Takes {@code times} × the source from the target, which must be another row. */
  record Subtract(int target, int times, int source) implements RowOperation {}

  /** Writes a multiple of a row as a further equation, at the bottom. The row itself stays. */
  record Derive(int source, int factor) implements RowOperation {}
}
