package fliptrace.algebra;

import java.util.Optional;

/**
 * Solves linear equations modulo a prime by Gaussian elimination and back-substitution.
 *
 * <p>Each row of the matrix is an equation: its coefficients, then its right-hand side. Swapping
 * rows, scaling one and subtracting a multiple of another can all be undone, so they keep the
 * solutions. The work is at most O(n³) for n unknowns, and less where most multipliers are 0.
 */
public final class Elimination {
  /** Each event follows the change that it names. One operation is one multiply-add. */
  public interface Events {
    void count(int operations);

    /** No row from {@code row} down has this column's unknown. */
    default void foundFree(int row, int column) {}

    /** The pivot that belongs in {@code row} stands in {@code found}. */
    default void pivotChosen(int row, int column, int found) {}

    default void swapped(int row, int column, int other) {}

    default void scaled(int row, int column, int inverse) {}

    default void subtracted(int row, int column, int target, int multiplier) {}

    default void columnCleared(int row, int column) {}

    default void eliminated(int rank) {}

    default void contradicted(int row) {}

    default void freeZeroed() {}

    default void substituted(int row, int column, int[] values) {}
  }

  private final PrimeField field;
  private final int[][] matrix;
  private final Events events;
  private final int unknowns;
  private final int[] pivotColumn;
  private int rank;

  /** Works on {@code matrix} itself, which needs at least one row and reduced values. */
  public Elimination(PrimeField field, int[][] matrix, Events events) {
    this.field = field;
    this.matrix = matrix;
    this.events = events;
    unknowns = matrix[0].length - 1;
    pivotColumn = new int[matrix.length];
  }

  /** The solution whose free unknowns are 0, or none if the equations contradict each other. */
  // begin listing
  public Optional<int[]> solve() {
    rank = 0;
    for (int column = 0; column < unknowns; column++) {
      int found = firstNonZero(rank, column); // step: choose-pivot
      if (found < 0) {
        events.foundFree(rank, column);
        continue; // step: free
      }
      events.pivotChosen(rank, column, found);
      makePivot(rank, column, found);
      clearBelow(rank, column);
      pivotColumn[rank++] = column; // step: pivot
      events.columnCleared(rank - 1, column);
    }
    events.eliminated(rank);
    for (int row = rank; row < matrix.length; row++) { // step: staircase
      if (matrix[row][unknowns] != 0) {
        events.contradicted(row);
        return Optional.empty(); // step: contradiction
      }
    }
    int[] x = new int[unknowns]; // step: free-zero
    events.freeZeroed();
    for (int row = rank - 1; row >= 0; row--) {
      int rest = matrix[row][unknowns] - knownTerms(row, x);
      x[pivotColumn[row]] = field.reduce(rest); // step: back-substitute
      events.substituted(row, pivotColumn[row], x);
    }
    return Optional.of(x);
  }

  private void makePivot(int row, int column, int found) {
    int[] pivot = matrix[found];
    if (found != row) {
      matrix[found] = matrix[row]; // step: swap
      matrix[row] = pivot;
      events.swapped(row, column, found);
    }
    if (pivot[column] != 1) {
      int inverse = field.inverse(pivot[column]);
      for (int j = column; j <= unknowns; j++) {
        pivot[j] = field.multiply(pivot[j], inverse); // step: scale
      }
      events.count(unknowns + 1 - column);
      events.scaled(row, column, inverse);
    }
  }

  private void clearBelow(int row, int column) {
    int[] pivot = matrix[row];
    for (int i = row + 1; i < matrix.length; i++) {
      int[] below = matrix[i];
      int multiplier = below[column];
      if (multiplier != 0) {
        for (int j = column; j <= unknowns; j++) {
          int rest = below[j] - multiplier * pivot[j]; // step: subtract
          below[j] = field.reduce(rest);
        }
        events.count(unknowns + 1 - column);
        events.subtracted(row, column, i, multiplier);
      }
    }
  }

  // end listing

  /** How many unknowns {@link #solve} found to be free. */
  public int nullity() {
    return unknowns - rank;
  }

  /**
   * After {@link #solve}, the values that make every left-hand side 0 when the free unknown number
   * {@code index}, counted from the left, is 1 and the others are 0. Together these are a basis.
   */
  public int[] nullVector(int index) {
    int free = index;
    for (int row = 0; row < rank && pivotColumn[row] <= free; row++) {
      free++;
    }
    int[] x = new int[unknowns];
    x[free] = 1;
    for (int row = rank - 1; row >= 0; row--) {
      x[pivotColumn[row]] = field.reduce(-knownTerms(row, x));
    }
    return x;
  }

  private int firstNonZero(int fromRow, int column) {
    for (int row = fromRow; row < matrix.length; row++) {
      if (matrix[row][column] != 0) {
        return row;
      }
    }
    return -1;
  }

  /** The sum of a row's terms to the right of its pivot, not yet reduced. */
  private int knownTerms(int row, int[] x) {
    int sum = 0;
    for (int j = pivotColumn[row] + 1; j < unknowns; j++) {
      sum += matrix[row][j] * x[j];
    }
    events.count(unknowns - pivotColumn[row] - 1);
    return sum;
  }
}
