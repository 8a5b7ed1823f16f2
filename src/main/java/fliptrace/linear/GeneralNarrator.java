package fliptrace.linear;

import fliptrace.algebra.Solutions;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/**
 * Substitutes back once more with the choices left open, so that one formula gives every solution.
 * A free unknown stands for itself, and the choice that a pivot above 1 leaves gets a letter.
 */
final class GeneralNarrator {
  private static final int MOST_PARAMETERS = 4;
  private static final int MOST_UNKNOWNS = 8;

  /** Enough for the parameters, whichever of them the unknowns have taken. */
  private static final List<String> LETTERS =
      List.of("s", "t", "u", "v", "w", "p", "q", "r", "k", "l", "m", "n");

  private final Recorder recorder;
  private final Equations matrix;
  private final List<Integer> pivotColumns;
  private final Solutions solutions;
  private final List<String> parameters = new ArrayList<>();

  /** The unknown whose choice each parameter is. */
  private final List<Integer> owners = new ArrayList<>();

  /** For each unknown, a coefficient for each parameter and then a constant. */
  private final List<int[]> expressions = new ArrayList<>();

  GeneralNarrator(
      Recorder recorder, Equations matrix, List<Integer> pivotColumns, Solutions solutions) {
    this.recorder = recorder;
    this.matrix = matrix;
    this.pivotColumns = pivotColumns;
    this.solutions = solutions;
  }

  void tell() {
    int count = solutions.orders().size();
    if (solutions.first().isEmpty()
        || count == 0
        || count > MOST_PARAMETERS
        || matrix.unknowns() > MOST_UNKNOWNS) {
      return;
    }
    nameParameters();
    for (int value : solutions.first().get()) {
      int[] expression = new int[count + 1];
      expression[count] = value;
      expressions.add(expression);
    }
    for (int parameter = 0; parameter < count; parameter++) {
      int[] vector = solutions.nullVector().apply(parameter);
      for (int unknown = 0; unknown < vector.length; unknown++) {
        expressions.get(unknown)[parameter] = vector[unknown];
      }
    }
    recorder.phase("system.phase.general");
    Sheet sheet =
        recorder
            .panel("general", Message.of("system.general"), Look.TEXT, 1, matrix.unknowns(), 1)
            .rowLabels(matrix.workings().names())
            .columnLabels(List.of("≡"))
            .started();
    open(sheet);
    for (int row = pivotColumns.size() - 1; row >= 0; row--) {
      substitute(sheet, row);
    }
    close(sheet);
  }

  private void nameParameters() {
    List<String> letters = new ArrayList<>(LETTERS);
    letters.removeAll(matrix.workings().names());
    for (int unknown = 0; unknown < matrix.unknowns(); unknown++) {
      int row = pivotColumns.indexOf(unknown);
      if (row < 0 || matrix.get(row, unknown) > 1) {
        parameters.add(row < 0 ? matrix.name(unknown) : letters.remove(0));
        owners.add(unknown);
      }
    }
  }

  private void open(Sheet sheet) {
    List<String> free = new ArrayList<>();
    for (int unknown : owners) {
      if (!pivotColumns.contains(unknown)) {
        free.add(matrix.name(unknown));
        sheet.set(unknown, 0, text(unknown));
        sheet.show(Role.FOCUS, unknown, 0);
      }
    }
    matrix.showRows(Role.SOURCE, 0, pivotColumns.size());
    String key = free.isEmpty() ? "system.general.start" : "system.general.start.free";
    recorder.step("general", key, Message.list(free), free.size());
  }

  private void substitute(Sheet sheet, int row) {
    int unknown = pivotColumns.get(row);
    int pivot = matrix.get(row, unknown);
    int modulus = matrix.mod().modulus();
    Columns columns = Columns.of(Formulas.headings(parameters, "1"), List.of());
    int[] right = new int[parameters.size() + 1];
    right[parameters.size()] = matrix.get(row, matrix.unknowns());
    Working.Builder working = columns.working(modulus).bar();
    working.plus(Message.of("elimination.line.right"), right).as(Role.SOURCE);
    for (int known : EliminationWorking.terms(matrix.row(row), unknown + 1)) {
      int times = matrix.get(row, known);
      Message label = Message.of("system.line.less", times, matrix.name(known));
      working.minus(label, columns.pick(times, expressions.get(known))).as(Role.SOURCE);
      sheet.show(Role.SOURCE, known, 0);
    }
    String name = matrix.name(unknown);
    int[] rest = matrix.workings().scaled(expressions.get(unknown), pivot);
    working.sum(Message.of("common.text", Formulas.multiple(pivot, name)), rest);
    Message caption = Message.of("system.general.row", row + 1, name, text(unknown));
    if (pivot > 1) {
      working.given(Message.of("common.text", name), expressions.get(unknown));
      caption =
          Message.of(
              "system.general.row.divide",
              row + 1,
              name,
              text(unknown),
              pivot,
              Formulas.expression(rest, parameters),
              modulus / pivot,
              parameters.get(owners.indexOf(unknown)),
              pivot - 1);
    }
    sheet.set(unknown, 0, text(unknown));
    sheet.show(Role.FOCUS, unknown, 0);
    matrix.showRows(Role.DONE, row + 1, matrix.rows());
    matrix.sheet().showRow(Role.SOURCE, row);
    matrix.sheet().show(Role.PIVOT, row, unknown);
    recorder.step("general-row", caption).working(working.as(Role.FOCUS));
  }

  private void close(Sheet sheet) {
    List<Message> ranges = new ArrayList<>();
    int total = 1;
    for (int parameter = 0; parameter < parameters.size(); parameter++) {
      int order = solutions.orders().get(parameter);
      ranges.add(Message.of("system.general.range", parameters.get(parameter), order - 1));
      total *= order;
    }
    sheet.show(Role.FOCUS, 0, 0, sheet.rows(), 1);
    recorder
        .step("all-solutions", "system.general.all", Message.list(ranges), Message.grouped(total))
        .key()
        .askingAloud("system.ask.general", Message.list(parameters));
  }

  private String text(int unknown) {
    return Formulas.expression(expressions.get(unknown), parameters);
  }
}
