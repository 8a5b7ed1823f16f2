package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Move;
import java.util.ArrayList;
import java.util.List;

/** A weighted sum as a caption gives it: {@code 2·2 + 1 + 1 = 6}, so that a reader can check it. */
final class SpeltSum {
  /** A longer sum gives just its total. */
  private static final int MOST_TERMS = 7;

  private final List<String> terms = new ArrayList<>();
  private int total;

  private SpeltSum() {}

  /** Each cell times its weight. */
  static String ofBoard(Board board, Board weights) {
    SpeltSum sum = new SpeltSum();
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        sum.add(board.get(row, column), weights.get(row, column), true);
      }
    }
    return sum.text();
  }

  /** What the move adds to each cell, times the cell's weight. */
  static String ofMove(Rule rule, Move move, Board weights) {
    SpeltSum sum = new SpeltSum();
    rule.effects(
        weights.shape(),
        move,
        (row, column, amount) -> sum.add(amount, weights.get(row, column), amount > 1));
    return sum.text();
  }

  private void add(int value, int weight, boolean asProduct) {
    if (value * weight != 0) {
      terms.add((asProduct ? value + "·" : "") + weight);
      total += value * weight;
    }
  }

  private String text() {
    boolean spelt = !terms.isEmpty() && terms.size() <= MOST_TERMS;
    return (spelt ? String.join(" + ", terms) + " = " : "") + total;
  }
}
