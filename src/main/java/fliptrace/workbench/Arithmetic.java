package fliptrace.workbench;

import fliptrace.algebra.RowOperation;
import fliptrace.algebra.Tableau;
import fliptrace.message.Message;
import fliptrace.trace.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The question for a learner who works out an operation's new row themselves. */
final class Arithmetic {
  /** A wider row is asked only where it may change. */
  private static final int MOST_ASKED_WHOLE = 7;

  private Arithmetic() {}

  static Optional<Question.Numbers> of(Position position, RowOperation operation) {
    if (operation instanceof RowOperation.Swap) {
      return Optional.empty();
    }
    Tableau before = position.matrix();
    Tableau after = before.copy();
    after.apply(operation);
    int row = OperationText.written(operation, before.rows());
    int modulus = before.mod().modulus();
    List<Question.Field> fields = new ArrayList<>();
    for (int column = 0; column <= before.unknowns(); column++) {
      boolean last = column == before.unknowns();
      Message label =
          last
              ? Message.of("elimination.line.right")
              : Message.of("common.text", position.names().get(column));
      int read = before.get(source(operation), column);
      if (last || read != 0 || before.unknowns() < MOST_ASKED_WHOLE) {
        Message reason = reason(operation, before, column, label, last);
        fields.add(new Question.Field(label, after.get(row, column), reason));
      }
    }
    String text = OperationText.full(operation, before.rows());
    String key =
        fields.size() > before.unknowns() ? "workbench.sums.ask" : "workbench.sums.ask.some";
    return Optional.of(
        new Question.Numbers(Message.of(key, text, row + 1, modulus), List.of(), modulus, fields));
  }

  private static int source(RowOperation operation) {
    if (operation instanceof RowOperation.Subtract subtract) {
      return subtract.source();
    }
    return operation instanceof RowOperation.Scale scale
        ? scale.row()
        : ((RowOperation.Derive) operation).source();
  }

  private static Message reason(
      RowOperation operation, Tableau before, int column, Message label, boolean last) {
    Message where =
        last ? Message.of("workbench.sums.right") : Message.of("workbench.sums.under", label);
    int source = source(operation);
    int read = before.get(source, column);
    int modulus = before.mod().modulus();
    if (operation instanceof RowOperation.Subtract subtract) {
      int own = before.get(subtract.target(), column);
      String sum =
          own + (subtract.times() < 0 ? " + " : " − ") + Math.abs(subtract.times()) + " × " + read;
      return Message.of(
          "workbench.sums.add", where, subtract.target() + 1, own, source + 1, read, sum, modulus);
    }
    int factor =
        operation instanceof RowOperation.Scale scale
            ? scale.factor()
            : ((RowOperation.Derive) operation).factor();
    return Message.of("workbench.sums.multiply", where, source + 1, read, factor, modulus);
  }
}
