package fliptrace.linear;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * How bare equations end, back on the given ones: the values are put into each, or their multiples
 * are added up to a contradiction.
 */
public final class SystemFinale {
  private static final int MOST_LINES = 6;

  private final Recorder recorder;
  private final List<String> names;
  private final Equations given;
  private final int modulus;

  private SystemFinale(Stage stage, LinearSystem system) {
    recorder = stage.recorder();
    names = new Wording(stage.puzzle().rule(), system).unknowns();
    given = new Equations(recorder, "given", 0, system.tableau(), names, system.equations());
    modulus = system.mod().modulus();
  }

  public static void tell(Stage stage, Board board, Outcome outcome) {
    SystemFinale finale = new SystemFinale(stage, LinearSystem.of(stage.puzzle().rule(), board));
    if (outcome instanceof Outcome.Solved solved) {
      finale.check(solved);
    } else {
      finale.refute(((Outcome.Impossible) outcome).weights());
    }
  }

  private void check(Outcome.Solved solved) {
    Board values = solved.moves().counts().orElseThrow();
    int[] x = new int[names.size()];
    List<String> assigned = new ArrayList<>();
    for (int unknown = 0; unknown < x.length; unknown++) {
      x[unknown] = values.get(0, unknown);
      assigned.add(names.get(unknown) + " = " + x[unknown]);
    }
    recorder.phase("system.phase.check");
    Sheet sheet =
        recorder
            .panel("solution", Message.of("system.answer"), Look.COUNTS, 1, 1, x.length)
            .rowLabels(List.of(""))
            .columnLabels(names)
            .setAll(values);
    for (int row = 0; row < given.rows(); row++) {
      int sum = 0;
      for (int unknown : EliminationWorking.terms(given.row(row), 0)) {
        sum += given.get(row, unknown) * x[unknown];
        sheet.show(Role.SOURCE, 0, unknown);
      }
      given.showRows(Role.DONE, 0, row);
      given.sheet().showRow(Role.FOCUS, row);
      Message caption =
          Message.of("system.check", row + 1, given.text(row), sum, sum % modulus, modulus);
      recorder.step("check", caption).working(given.workings().check(given.row(row), x));
    }
    sheet.showRow(Role.FOCUS, 0);
    given.showRows(Role.SOURCE, 0, given.rows());
    Message caption = Message.of("system.solved", Message.list(Formulas.abridged(assigned)));
    recorder
        .step(
            "solved",
            solved
                .answers()
                .map(count -> Message.of("common.sentences", caption, howMany(count)))
                .orElse(caption))
        .key();
  }

  private static Message howMany(BigInteger count) {
    if (count.equals(BigInteger.ONE)) {
      return Message.of("system.solved.only");
    }
    return count.bitLength() < Long.SIZE
        ? Message.of("system.solved.among", Message.grouped(count.longValue()))
        : Message.of("system.solved.digits", count.toString().length());
  }

  private void refute(Board weights) {
    recorder.phase("stage.phase.proof");
    Sheet sheet =
        recorder
            .panel("weights", Message.of("stage.weights"), Look.COUNTS, 1, given.rows(), 1)
            .columnLabels(List.of(""))
            .setAll(weights);
    List<Integer> used = new ArrayList<>();
    int[] result = new int[names.size() + 1];
    for (int row = 0; row < given.rows(); row++) {
      if (weights.get(row, 0) != 0) {
        used.add(row);
        result[names.size()] += weights.get(row, 0) * given.get(row, names.size());
        given.sheet().showRow(Role.SOURCE, row);
      }
    }
    result[names.size()] %= modulus;
    int right = result[names.size()];
    Stage.showNonZero(weights, Role.FOCUS, sheet);
    recorder
        .step("weights", "system.weights", modulus, right)
        .working(weighted(used, weights, result).as(Role.FOCUS))
        .key()
        .askingAloud("lights.ask.quiet.proof");
    Stage.showNonZero(weights, Role.CLASH, sheet);
    used.forEach(row -> given.sheet().showRow(Role.CLASH, row));
    recorder
        .step("impossible", "system.impossible", right)
        .working(weighted(used, weights, result).as(Role.CLASH))
        .key()
        .askingAloud("system.ask.impossible", right);
  }

  /** A line for each equation with a weight, or for each few of them. */
  private Working.Builder weighted(List<Integer> used, Board weights, int[] result) {
    Columns columns = given.workings().columns(used.stream().map(given::row).toList());
    Working.Builder working = columns.working(modulus).bar();
    int perLine = (used.size() + MOST_LINES - 1) / MOST_LINES;
    for (int from = 0; from < used.size(); from += perLine) {
      List<Integer> rows = used.subList(from, Math.min(from + perLine, used.size()));
      int[] line = new int[result.length];
      for (int row : rows) {
        for (int column = 0; column < line.length; column++) {
          line[column] += weights.get(row, 0) * given.get(row, column);
        }
      }
      int first = rows.get(0);
      Message label =
          rows.size() == 1
              ? Message.of("elimination.line.plus", weights.get(first, 0), first + 1)
              : Message.of("system.line.weighted", first + 1, rows.get(rows.size() - 1) + 1);
      working.plus(label, columns.pick(line)).as(Role.SOURCE);
    }
    return working.sum(Message.of("lights.line.sum"), columns.pick(result));
  }
}
