package fliptrace.linear;

import fliptrace.message.Message;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Sets out what presses do to one row of a plain grid, with a column for each of its cells. */
public record RowWorking(LightSums sums, int row) {
  /** The row's own values, and a line for each side from which the chase has reached it. */
  public Working.Builder after(IntBinaryOperator presses) {
    int m = columns();
    List<Integer> headings = new ArrayList<>();
    Map<Term.Side, int[]> lines = new TreeMap<>();
    Map<Term.Side, Message> labels = new TreeMap<>();
    for (int column = 0; column < m; column++) {
      headings.add(column + 1);
      int light = row * m + column;
      for (Term term : sums.terms(light, light + m)) {
        int count = presses.applyAsInt(term.button() / m, term.button() % m);
        lines.computeIfAbsent(term.side(), side -> new int[m])[column] = term.amount() * count;
        labels.put(term.side(), sums.label(term));
      }
    }
    Working.Builder working =
        Working.columns(headings, sums.system().mod().modulus())
            .plus(Message.of("lights.line.row", row + 1), each(at -> sums.value(row * m + at)))
            .as(Role.SOURCE);
    lines.forEach(
        (side, line) ->
            working.plus(Objects.requireNonNull(labels.get(side)), line).as(Role.SOURCE));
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
