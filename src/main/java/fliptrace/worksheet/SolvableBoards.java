package fliptrace.worksheet;

import fliptrace.board.Grid;
import fliptrace.board.Shape;
import fliptrace.linear.Full;
import fliptrace.linear.LinearSystem;
import fliptrace.puzzle.Rule;
import java.math.BigInteger;

/** Counts the solvable boards of a shape: the grids of presses, over those that change nothing. */
final class SolvableBoards {
  private SolvableBoards() {}

  /** The number other than the solved board, or {@code Integer.MAX_VALUE} if there are more. */
  static int count(Rule rule, Shape shape) {
    LinearSystem system = LinearSystem.of(rule, new Grid(shape).freeze());
    BigInteger boards = BigInteger.valueOf(rule.modulus()).pow(system.unknowns());
    for (int order : Full.solve(system, operations -> {}).orders()) {
      boards = boards.divide(BigInteger.valueOf(order));
    }
    return boards.subtract(BigInteger.ONE).min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
  }
}
