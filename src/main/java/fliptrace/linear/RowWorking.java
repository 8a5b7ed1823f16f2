package fliptrace.linear;

import fliptrace.message.Message;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Sets out what presses do to one row of a plain grid, with a column for each of its cells. */
public record RowWorking(LightSums sums, int row) {
  /** The row's own values, and a line for each side from which the chase has reached it. */
  public Working.Builder after(IntBinaryOperator presses) {
    int m = columns();
    List<Integer> headings = new ArrayList<>();
    int sides = Term.Side.values().length;
    int[][] lines = new int[sides][m];
    Message[] labels = new Message[sides];
    for (int column = 0; column < m; column++) {
      headings.add(column + 1);
      int light = row * m + column;
      for (Term term : sums.terms(light, light + m)) {
        int count = presses.applyAsInt(term.button() / m, term.button() % m);
        lines[term.side().ordinal()][column] = term.amount() * count;
        labels[term.side().ordinal()] = sums.label(term);
      }
    }
    Working.Builder working =
        Working.columns(headings, sums.system().mod().modulus())
            .plus(Message.of("lights.line.row", row + 1), each(at -> sums.value(row * m + at)))
            .as(Role.SOURCE);
    for (int side = 0; side < sides; side++) {
      if (labels[side] != null) {
        working.plus(labels[side], lines[side]).as(Role.SOURCE);
      }
    }
    return working;
  }

  /** One line's values. */
  public int[] each(IntUnaryOperator ofColumn) {
    int[] values = new int[columns()];
    for (int column = 0; column < values.length; column++) {
      values[column] = ofColumn.applyAsInt(column);
    }
    return values;
  }

  private int columns() {
    return sums.system().lights().shape().columns();
  }
}
