package fliptrace.algebra;

import fliptrace.algebra.RowOperation.Derive;
import fliptrace.algebra.RowOperation.Scale;
import fliptrace.algebra.RowOperation.Subtract;
import fliptrace.algebra.RowOperation.Swap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Solves linear equations mod M by Gaussian elimination and back-substitution, in at most O(n³) for
 * n unknowns, and less where most multipliers are 0.
 *
 * <p>Swapping rows, scaling one by a factor with an inverse and subtracting a multiple of another
 * can all be undone, so they keep the solutions. Mod a prime every pivot becomes 1. Otherwise it
 * becomes a divisor d of M, and M ÷ d times its row is a further equation, without its unknown.
 * Values that fit that equation leave a multiple of d for back-substitution to divide, so no choice
 * leads to a dead end. The rows are then in Howell form.
 */
public final class Elimination {
  /** Each event follows the change that it names. One operation is one multiply-add. */
  public interface Events {
    void count(int operations);

    /** A row that a learner wants as this column's pivot, or −1. It is taken if it is as good. */
    default int wantedPivot(int column) {
      return -1;
    }

    /** No row from {@code row} down has this column's unknown. */
    default void foundFree(int row, int column) {}

    /** The pivot that belongs in {@code row} stands in {@code found}. */
    default void pivotChosen(int row, int column, int found) {}

    /** The operation served the pivot in this row and column. */
    default void performed(RowOperation operation, int row, int column) {}

    default void columnCleared(int row, int column) {}

    default void eliminated(int rank) {}

    default void contradicted(int row) {}

    default void freeZeroed() {}

    default void substituted(int row, int column, int value) {}
  }

  private final Tableau tableau;
  private final Modular mod;
  private final Events events;
  private final int unknowns;
  private final int[] pivotColumn;
  private int rank;
  private int column;

  private Elimination(Tableau tableau, Events events) {
    this.tableau = tableau;
    this.events = events;
    mod = tableau.mod();
    unknowns = tableau.unknowns();
    pivotColumn = new int[unknowns];
  }

  /** Works on the tableau itself. The first solution is the one whose free unknowns are 0. */
  public static Solutions solve(Tableau tableau, Events events) {
    Elimination elimination = new Elimination(tableau, events);
    return elimination.all(elimination.firstSolution());
  }

  // begin listing
  private Optional<int[]> firstSolution() {
    for (column = 0; column < unknowns; column++) {
      int found = bestPivot(); // step: choose-pivot
      if (found < 0) {
        events.foundFree(rank, column);
        continue; // step: free
      }
      events.pivotChosen(rank, column, found);
      makePivot(found);
      clearBelow();
      keepMultiple();
      pivotColumn[rank++] = column; // step: pivot
      events.columnCleared(rank - 1, column);
    }
    events.eliminated(rank);
    for (int row = rank; row < tableau.rows(); row++) { // step: staircase
      if (tableau.rightSide(row) != 0) {
        events.contradicted(row);
        return Optional.empty(); // step: contradiction
      }
    }
    int[] x = new int[unknowns]; // step: free-zero
    events.freeZeroed();
    for (int row = rank - 1; row >= 0; row--) {
      int rest = mod.reduce(tableau.rightSide(row) - knownTerms(row, x));
      x[pivotColumn[row]] = rest / pivot(row); // step: back-substitute
      events.substituted(row, pivotColumn[row], x[pivotColumn[row]]);
    }
    return Optional.of(x);
  }

  private void makePivot(int found) {
    if (found != rank) {
      apply(new Swap(rank, found)); // step: swap
    }
    // Mod a prime, this factor is the pivot's inverse.
    int factor = mod.towardsGcd(tableau.get(rank, column));
    if (factor != 1) {
      apply(new Scale(rank, factor)); // step: scale
    }
  }

  private void clearBelow() {
    for (int row = rank + 1; row < tableau.rows(); row++) {
      while (tableau.get(row, column) != 0) {
        int times = tableau.get(row, column) / tableau.get(rank, column);
        apply(new Subtract(row, times, rank)); // step: subtract
        if (tableau.get(row, column) != 0) {
          makePivot(row); // A remainder is a smaller pivot, as in Euclid.
        }
      }
    }
  }

  // A pivot other than 1 has a multiple that is 0, and that row says more.
  private void keepMultiple() {
    int factor = mod.modulus() / tableau.get(rank, column);
    if (factor != mod.modulus() && !vanishes(factor)) {
      apply(new Derive(rank, factor)); // step: derive
    }
  }

  // end listing

  private void apply(RowOperation operation) {
    events.count(tableau.apply(operation));
    events.performed(operation, rank, column);
  }

  /** The first row whose entry shares least with M: mod a prime, the first that is not 0. */
  private int bestPivot() {
    int best = -1;
    int least = mod.modulus();
    for (int row = rank; row < tableau.rows() && least > 1; row++) {
      if (mod.gcd(tableau.get(row, column)) < least) {
        least = mod.gcd(tableau.get(row, column));
        best = row;
      }
    }
    int wanted = events.wantedPivot(column);
    boolean open = best >= 0 && wanted >= rank && wanted < tableau.rows();
    return open && mod.gcd(tableau.get(wanted, column)) == least ? wanted : best;
  }

  private boolean vanishes(int factor) {
    for (int at = column; at <= unknowns; at++) {
      if (mod.multiply(tableau.get(rank, at), factor) != 0) {
        return false;
      }
    }
    return true;
  }

  private int pivot(int row) {
    return tableau.get(row, pivotColumn[row]);
  }

  /** The sum of a row's terms to the right of its pivot, not yet reduced. */
  private int knownTerms(int row, int[] x) {
    int sum = 0;
    for (int at = pivotColumn[row] + 1; at < unknowns; at++) {
      sum += tableau.get(row, at) * x[at];
    }
    events.count(unknowns - pivotColumn[row] - 1);
    return sum;
  }

  /** A free unknown may take M values, and one with the pivot d may take d. */
  private Solutions all(Optional<int[]> first) {
    List<Integer> columns = new ArrayList<>();
    List<Integer> orders = new ArrayList<>();
    for (int at = 0, row = 0; at < unknowns; at++) {
      int order = row < rank && pivotColumn[row] == at ? pivot(row++) : mod.modulus();
      if (order > 1) {
        columns.add(at);
        orders.add(order);
      }
    }
    return new Solutions(first, orders, index -> nullVector(columns.get(index), orders.get(index)));
  }

  /** This unknown takes its least value above 0, and every other the least that it then can. */
  private int[] nullVector(int chosen, int order) {
    int[] x = new int[unknowns];
    x[chosen] = mod.modulus() / order;
    for (int row = rank - 1; row >= 0; row--) {
      if (pivotColumn[row] != chosen) {
        x[pivotColumn[row]] = mod.reduce(-knownTerms(row, x)) / pivot(row);
      }
    }
    return x;
  }
}
