package fliptrace.workbench;

import fliptrace.algebra.Modular;
import fliptrace.board.Cell;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * All the solutions, read from a matrix whose pivots are complete. Each is {@code first} plus
 * multiples of the choices' patterns, in exactly one way with every multiple below its order.
 */
@SuppressWarnings("ArrayRecordComponent") // They are read, and never compared.
record Answers(int[] first, List<Choice> choices) {
  /** An unknown that may take {@code order} values, and what its next value adds to them all. */
  record Choice(int unknown, int order, int[] pattern) {}

  static Answers of(Position position) {
    Modular mod = position.mod();
    int unknowns = position.matrix().unknowns();
    List<Choice> choices = new ArrayList<>();
    for (int unknown = 0; unknown < unknowns; unknown++) {
      int order = mod.modulus();
      for (Cell pivot : position.pivots().cells()) {
        order = pivot.column() == unknown ? mod.gcd(position.at(pivot)) : order;
      }
      if (order > 1) {
        int[] pattern = new int[unknowns];
        pattern[unknown] = mod.modulus() / order;
        choices.add(new Choice(unknown, order, substitute(position, pattern, false)));
      }
    }
    return new Answers(substitute(position, new int[unknowns], true), choices);
  }

  BigInteger count() {
    BigInteger count = BigInteger.ONE;
    for (Choice choice : choices) {
      count = count.multiply(BigInteger.valueOf(choice.order()));
    }
    return count;
  }

  /** From the last pivot to the first, adds to its unknown the least that makes its row hold. */
  private static int[] substitute(Position position, int[] x, boolean withRightSides) {
    Modular mod = position.mod();
    List<Cell> pivots = position.pivots().cells();
    for (int at = pivots.size() - 1; at >= 0; at--) {
      Cell pivot = pivots.get(at);
      int[] equation = position.matrix().row(pivot.row());
      int rest = withRightSides ? equation[x.length] : 0;
      for (int column = 0; column < x.length; column++) {
        rest -= equation[column] * x[column];
      }
      int value = position.at(pivot);
      x[pivot.column()] += mod.reduce(rest * mod.towardsGcd(value)) / mod.gcd(value);
    }
    return x;
  }
}
