package fliptrace.browser;

import static fliptrace.message.Tree.object;
import static fliptrace.message.Tree.plain;

import fliptrace.algebra.RowOperation;
import fliptrace.figure.PlayerData;
import fliptrace.message.Message;
import fliptrace.trace.Question;
import fliptrace.workbench.Hint;
import fliptrace.workbench.TypingException;
import fliptrace.workbench.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The workbench's requests. Each names a board and the learner's operations as a link does. */
final class Operating {
  private Operating() {}

  /** The trace of the operations before the first that is at fault. */
  static Object trace(Request request) {
    Workbench bench = bench(request);
    Optional<Message> fault = bench.performAll(request.text("ops"));
    Map<String, Object> answer =
        object(
            "trace", PlayerData.of(bench.trace()),
            "operations", bench.written(),
            "prime", bench.mod().isPrime());
    fault.ifPresent(reason -> answer.put("fault", plain(reason)));
    return answer;
  }

  /** The operation that {@code typed} names after the others, or where and why it names none. */
  static Object read(Request request) {
    Workbench bench = bench(request);
    bench.performAll(request.text("ops"));
    try {
      RowOperation operation = bench.read(request.text("typed"));
      Map<String, Object> answer = operation(bench, operation);
      bench.arithmetic(operation).ifPresent(sums -> answer.put("arithmetic", arithmetic(sums)));
      return object("operation", answer);
    } catch (TypingException fault) {
      return object("fault", plain(fault.reason()), "from", fault.from(), "to", fault.to());
    }
  }

  static Object hint(Request request) {
    Workbench bench = bench(request);
    bench.performAll(request.text("ops"));
    Optional<Hint> hint = bench.hint();
    if (hint.isEmpty()) {
      return object("reason", plain(Message.of("workbench.hint.none")));
    }
    return object(
        "reason", plain(hint.get().reason()),
        "operation", operation(bench, hint.get().operation()),
        "pivot", object("row", hint.get().pivot().row(), "column", hint.get().pivot().column()));
  }

  private static Workbench bench(Request request) {
    return new Workbench(request.puzzle(), request.board());
  }

  private static Map<String, Object> operation(Workbench bench, RowOperation operation) {
    return object(
        "brief", bench.brief(operation), "full", bench.full(operation), "rows", rows(operation));
  }

  /** The row that it is about, then any other that it reads. */
  private static List<Integer> rows(RowOperation operation) {
    if (operation instanceof RowOperation.Swap swap) {
      return List.of(swap.row(), swap.other());
    }
    if (operation instanceof RowOperation.Subtract subtract) {
      return List.of(subtract.target(), subtract.source());
    }
    return List.of(
        operation instanceof RowOperation.Scale scale
            ? scale.row()
            : ((RowOperation.Derive) operation).source());
  }

  private static Object arithmetic(Question.Numbers question) {
    List<Object> fields = new ArrayList<>();
    for (Question.Field field : question.fields()) {
      fields.add(
          object(
              "label", plain(field.label()),
              "answer", field.answer(),
              "reason", plain(field.reason()),
              "kind", field.kind().name(),
              "unknown", field.unknown()));
    }
    return object(
        "prompt", plain(question.prompt()), "modulus", question.modulus(), "fields", fields);
  }
}
