package fliptrace.worksheet;

import fliptrace.algebra.PrimeField;
import fliptrace.board.Shape;
import fliptrace.puzzle.Rule;

/** Counts solvable boards by the rule alone: r independent moves reach pʳ of them. */
final class SolvableBoards {
  private SolvableBoards() {}

  /** The number other than the clear board, or {@code Integer.MAX_VALUE} if there are more. */
  static int count(Rule rule, Shape shape) {
    int cells = (int) shape.cells();
    PrimeField field = new PrimeField(rule.modulus());
    // Row k, where there is one, is a sum of moves whose first cell other than 0 is a 1 in cell k.
    int[][] basis = new int[cells][];
    double[] boards = {1};
    rule.forEachMove(
        shape,
        move -> {
          int[] effect = new int[cells];
          rule.effects(
              shape,
              move,
              (row, column, amount) -> effect[row * shape.columns() + column] = amount);
          if (extend(basis, effect, field)) {
            boards[0] *= rule.modulus();
          }
        });
    return (int) Math.min(boards[0] - 1, Integer.MAX_VALUE);
  }

  /** Adds the effect to the basis, unless the basis reaches it already. */
  private static boolean extend(int[][] basis, int[] effect, PrimeField field) {
    for (int first = 0; first < effect.length; first++) {
      int lead = field.reduce(effect[first]);
      if (lead != 0 && basis[first] == null) {
        for (int cell = first; cell < effect.length; cell++) {
          effect[cell] = field.reduce(effect[cell] * field.inverse(lead));
        }
        basis[first] = effect;
        return true;
      }
      for (int cell = first; lead != 0 && cell < effect.length; cell++) {
        effect[cell] = field.reduce(effect[cell] - lead * basis[first][cell]);
      }
    }
    return false;
  }
}
