package fliptrace.linear;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tells how the unknowns get their values from the finished matrix, and in how many ways. */
final class SubstitutionNarrator {
  /** The panel of values; and for each unknown, its place there and the button that it counts. */
  record Values(Sheet sheet, List<Cell> places, List<Integer> buttons) {
    void set(int unknown, int value) {
      sheet.set(places.get(unknown).row(), places.get(unknown).column(), value);
    }

    Step.Highlight show(Role role, int unknown) {
      Cell place = places.get(unknown);
      sheet.show(role, place.row(), place.column());
      return sheet.area(role, place.row(), place.column(), 1, 1);
    }
  }

  private static final int MOST_FACTORS_MULTIPLIED = 4;

  private final Recorder recorder;
  private final Equations matrix;
  private final Wording wording;
  private final List<Integer> pivotColumns;
  private final Values values;
  private final int modulus;
  private final int[] x;
  private final Firsts firsts = new Firsts();
  private Recorder.@Nullable Draft lastStep;

  SubstitutionNarrator(
      Recorder recorder,
      Equations matrix,
      Wording wording,
      List<Integer> pivotColumns,
      Values values) {
    this.recorder = recorder;
    this.matrix = matrix;
    this.wording = wording;
    this.pivotColumns = pivotColumns;
    this.values = values;
    modulus = matrix.mod().modulus();
    x = new int[matrix.unknowns()];
    recorder.phase("elimination.phase.substitute");
  }

  /** The unknowns that may take more than one value, given those to their right. */
  List<Integer> choices() {
    return EliminationNarrator.span(0, matrix.unknowns()).stream()
        .filter(unknown -> order(unknown) > 1)
        .toList();
  }

  /** Reads the rows without a pivot, and sets the unknowns without one. */
  void begin() {
    List<String> names = new ArrayList<>();
    List<Step.Highlight> columns = new ArrayList<>();
    for (int unknown : choices()) {
      if (!pivotColumns.contains(unknown)) {
        values.set(unknown, 0);
        values.show(Role.FOCUS, unknown);
        names.add(matrix.name(unknown));
        columns.add(matrix.columnArea(Role.FOCUS, 0, unknown));
      }
    }
    int spare = matrix.rows() - pivotColumns.size();
    matrix.showRows(Role.SOURCE, pivotColumns.size(), matrix.rows());
    Message holds = wording.say("consistent", spare);
    if (names.isEmpty()) {
      if (spare > 0) {
        lastStep = recorder.step("consistent", holds).at("staircase");
      }
      return;
    }
    Message listed = Message.list(Formulas.abridged(names));
    Message free =
        hasDivision()
            ? Message.of("elimination.free-zero.uncounted", names.size(), listed)
            : wording.say("free-zero", names.size(), listed, Formulas.power(modulus, names.size()));
    lastStep =
        recorder
            .step("free-zero", spare > 0 ? Message.of("common.sentences", holds, free) : free)
            .at("free-zero")
            .key()
            .asking(
                () -> new Question.Open(Message.of("elimination.ask.free-zero", listed), columns));
  }

  void substituted(int row, int column, int value) {
    Sheet sheet = matrix.sheet();
    int width = sheet.columns() - column;
    List<Step.Highlight> pointers = new ArrayList<>();
    pointers.add(sheet.area(Role.SOURCE, row, column, 1, width));
    pointers.add(sheet.area(Role.PIVOT, row, column, 1, 1));
    matrix.showRows(Role.DONE, row + 1, matrix.rows());
    sheet.show(Role.SOURCE, row, column, 1, width);
    sheet.show(Role.PIVOT, row, column);
    List<Integer> known = EliminationWorking.terms(matrix.row(row), column + 1);
    known.forEach(later -> pointers.add(values.show(Role.SOURCE, later)));
    x[column] = value;
    values.set(column, value);
    values.show(Role.FOCUS, column);

    Message caption = finding(row, column, value, known.isEmpty());
    if (!wording.isAlgebra()) {
      Message button = wording.button(values.buttons.get(column));
      String meaning = value == 0 ? "elimination.leave" : "elimination.press";
      caption = Message.of("common.sentences", caption, Message.of(meaning, button, value));
    }
    Recorder.Draft step =
        recorder
            .step("back-substitute", caption)
            .working(matrix.workings().substitution(matrix.row(row), column, x))
            .at("back-substitute")
            .asking(() -> askValue(row, column, value, known.isEmpty(), pointers));
    boolean firstWork = !known.isEmpty() && firsts.is("work");
    boolean firstDivision = order(column) > 1 && firsts.is("division");
    if (lastStep == null || firstWork || firstDivision) {
      step.key();
    }
    lastStep = step;
    if (row == 0 && hasDivision()) {
      count();
    }
  }

  /** Has worksheets ask for the values as they stand now. */
  void putOnPaper(String titleKey) {
    if (lastStep != null) {
      lastStep.onPaper(values.sheet, titleKey);
    }
  }

  private Message finding(int row, int column, int value, boolean alone) {
    String unknown = matrix.name(column);
    int pivot = matrix.get(row, column);
    if (pivot == 1) {
      String key = alone ? "elimination.substitute.alone" : "elimination.substitute";
      return Message.of(key, row + 1, matrix.text(row), unknown, value);
    }
    List<String> fitting = new ArrayList<>();
    for (int other = value; other < modulus; other += modulus / pivot) {
      fitting.add(Integer.toString(other));
    }
    return Message.of(
        "elimination.substitute.divide",
        row + 1,
        pivot,
        unknown,
        value,
        pivot * value,
        modulus / pivot,
        Message.list(Formulas.abridged(fitting)));
  }

  /** With a pivot d, values that differ by M ÷ d are equally right. */
  private Question askValue(
      int row, int column, int value, boolean alone, List<Step.Highlight> pointers) {
    String unknown = matrix.name(column);
    int pivot = matrix.get(row, column);
    String fault = pivot > 1 ? "divide" : alone ? "alone" : "wrong";
    Message reason =
        Message.of("elimination.ask.value." + fault, matrix.text(row), unknown, modulus, pivot);
    String prompt = pivot > 1 ? "elimination.ask.any-value" : "elimination.ask.value";
    return new Question.Numbers(
        Message.of(prompt, row + 1, unknown),
        pointers,
        modulus / pivot,
        List.of(new Question.Field(Message.of("common.text", unknown), value, reason)));
  }

  /** Where a pivot leaves choices too, the count is no mere power of the modulus. */
  private void count() {
    List<Integer> choices = choices();
    Map<Integer, Integer> byOrder = new TreeMap<>();
    List<Step.Highlight> pointers = new ArrayList<>();
    BigInteger product = BigInteger.ONE;
    for (int unknown : choices) {
      byOrder.merge(order(unknown), 1, Integer::sum);
      product = product.multiply(BigInteger.valueOf(order(unknown)));
      pointers.add(values.show(Role.FOCUS, unknown));
      if (pivotColumns.contains(unknown)) {
        matrix.sheet().show(Role.PIVOT, pivotColumns.indexOf(unknown), unknown);
      }
    }
    List<String> powers = new ArrayList<>();
    byOrder.forEach((order, times) -> powers.add(Formulas.raised(order, times)));
    boolean few = choices.size() <= MOST_FACTORS_MULTIPLIED;
    List<String> factors = choices.stream().map(unknown -> "" + order(unknown)).toList();
    String formula = String.join("·", few ? factors : powers);
    String total = formula.equals(product.toString()) ? formula : formula + " = " + product;
    Recorder.Draft step =
        recorder
            .step(
                "count", wording.say("count", product.bitLength() < 40 ? total : formula, modulus))
            .key()
            .asking(() -> new Question.Open(wording.say("ask.count"), pointers));
    if (few) {
      step.working(multiplied(choices));
    }
  }

  private Working.Builder multiplied(List<Integer> choices) {
    Working.Builder working = Working.single(0).given(Message.of("elimination.line.one-way"), 1);
    int ways = 1;
    for (int unknown : choices) {
      ways *= order(unknown);
      Message label = Message.of("elimination.line.choices", matrix.name(unknown));
      working.product(label, order(unknown), ways);
    }
    return working.as(Role.FOCUS);
  }

  private boolean hasDivision() {
    return pivotColumns.stream().anyMatch(unknown -> order(unknown) > 1);
  }

  /** How many values an unknown may take: as many as its pivot, or M if it has none. */
  private int order(int unknown) {
    int row = pivotColumns.indexOf(unknown);
    return row < 0 ? modulus : matrix.get(row, unknown);
  }
}
