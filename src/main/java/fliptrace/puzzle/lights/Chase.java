package fliptrace.puzzle.lights;

import fliptrace.algebra.Elimination;
import fliptrace.algebra.PrimeField;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import java.util.Optional;

/**
 * Solves a board with one unknown a column, in O(nm² + m³) time and O(nm + m²) memory.
 *
 * <p>The first row's presses force every other row's, each as a linear expression in them. The
 * presses forced on row n + 1 cannot be made, so they must be 0: m equations in m unknowns.
 */
final class Chase {
  interface Events extends Elimination.Events, NumberChase.Events {
    default void unknownsNamed(int[][] expressions) {}

    default void cellChased(int row, int column, int[] expression) {}

    default void rowChased(int row, int[][] expressions) {}

    default void equationsWritten(int[][] matrix) {}
  }

  private final PressRule rule;
  private final PrimeField field;
  private final Board board;
  private final Events events;
  private final int n;
  private final int m;

  Chase(PressRule rule, Board board, Events events) {
    this.rule = rule;
    this.field = rule.field();
    this.board = board;
    this.events = events;
    n = board.rows();
    m = board.columns();
  }

  // begin listing
  Outcome solve() {
    int[][] matrix = chaseExpressions(); // step: start
    for (int[] equation : matrix) { // Row n + 1 must be 0.
      equation[m] = field.negate(equation[m]); // step: equations
    }
    events.count(m);
    events.equationsWritten(matrix);
    Elimination system = new Elimination(field, matrix, events);
    Optional<int[]> firstRow = system.solve();
    if (firstRow.isEmpty()) {
      return impossible(system);
    }
    NumberChase numbers = new NumberChase(rule, board, events);
    return solved(numbers.chaseFrom(firstRow.get()), system);
  }

  // An expression is m coefficients and then a constant.
  private int[][] chaseExpressions() {
    int[][] above = new int[m][m + 1];
    int[][] here = new int[m][m + 1];
    for (int column = 0; column < m; column++) {
      here[column][column] = 1; // step: unknowns
    }
    events.unknownsNamed(here);
    for (int row = 0; row < n; row++) {
      int[][] below = new int[m][];
      for (int column = 0; column < m; column++) {
        // The press below cancels all else that reaches this cell.
        int[] press = new int[m + 1];
        press[m] = -board.get(row, column);
        subtract(press, rule.centre(), here[column]);
        if (column > 0) {
          subtract(press, 1, here[column - 1]);
        }
        if (column + 1 < m) {
          subtract(press, 1, here[column + 1]);
        }
        if (row > 0) {
          subtract(press, 1, above[column]);
        }
        below[column] = reduced(press); // step: chase-cell
        events.count(1);
        events.cellChased(row + 1, column, below[column]);
      }
      above = here;
      here = below; // step: chase-row
      events.rowChased(row + 1, here);
    }
    return here;
  }

  // end listing

  private void subtract(int[] expression, int times, int[] other) {
    for (int term = 0; term <= m; term++) {
      expression[term] -= times * other[term];
    }
    events.count(m + 1);
  }

  private int[] reduced(int[] expression) {
    for (int term = 0; term <= m; term++) {
      expression[term] = field.reduce(expression[term]);
    }
    return expression;
  }

  private static Outcome solved(Grid presses, Elimination system) {
    return Outcomes.solved(presses.freeze(), system.nullity());
  }

  private Outcome impossible(Elimination system) {
    NumberChase quiet = new NumberChase(rule, new Grid(board.shape()).freeze(), events::count);
    return Outcomes.impossible(
        rule,
        board,
        system.nullity(),
        index -> quiet.chaseFrom(system.nullVector(index)).freeze(),
        events);
  }
}
