package fliptrace.puzzle.lights;

import fliptrace.board.Cell;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Sets out what presses do to one row of the board, with a column for each of its cells. */
record RowWorking(PressRule rule, Shape shape, int row) {
  /** Starts with no line, under the board's column numbers. */
  Working.Builder blank() {
    List<String> headings = new ArrayList<>();
    for (int column = 1; column <= shape.columns(); column++) {
      headings.add(Integer.toString(column));
    }
    return Working.columns(headings, rule.modulus());
  }

  /** Starts with the row's own values. */
  Working.Builder startingFrom(IntBinaryOperator board) {
    int[] values = each(column -> board.applyAsInt(row, column));
    return blank().plus(Message.of("lights.line.row", row + 1), values).as(Role.SOURCE);
  }

  /** Adds a line for each side from which presses have reached the row, as far as the chase is. */
  Working.Builder addPresses(Working.Builder working, IntBinaryOperator presses) {
    for (Reach.Side side : Reach.Side.values()) {
      int[] line = new int[shape.columns()];
      Message label = null;
      for (int column = 0; column < line.length; column++) {
        for (Reach reach : Reach.soFar(rule, shape, new Cell(row, column))) {
          if (reach.side() == side) {
            line[column] =
                reach.times() * presses.applyAsInt(reach.press().row(), reach.press().column());
            label = reach.label();
          }
        }
      }
      if (label != null) {
        working.plus(label, line).as(Role.SOURCE);
      }
    }
    return working;
  }

  /** One line's values. */
  int[] each(IntUnaryOperator ofColumn) {
    int[] values = new int[shape.columns()];
    for (int column = 0; column < values.length; column++) {
      values[column] = ofColumn.applyAsInt(column);
    }
    return values;
  }
}
