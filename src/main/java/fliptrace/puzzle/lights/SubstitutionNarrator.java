package fliptrace.puzzle.lights;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells how the unknowns get their values from the finished matrix. */
final class SubstitutionNarrator {
  private final PressRule rule;
  private final Recorder recorder;
  private final Equations matrix;
  private final Sheet values;
  private Recorder.@Nullable Draft lastStep;
  private boolean workShown;

  SubstitutionNarrator(PressRule rule, Stage stage, Equations matrix, Sheet values) {
    this.rule = rule;
    this.recorder = stage.recorder();
    this.matrix = matrix;
    this.values = values;
    recorder.phase("elimination.phase.substitute");
  }

  void freeZeroed(List<Integer> free) {
    List<String> names = new ArrayList<>();
    List<Step.Highlight> columns = new ArrayList<>();
    for (int unknown : free) {
      Cell cell = matrix.cellOfUnknown(unknown);
      values.set(cell.row(), cell.column(), 0);
      values.show(Role.FOCUS, cell.row(), cell.column());
      names.add(Formulas.unknown(unknown));
      columns.add(matrix.columnArea(Role.FOCUS, 0, unknown));
    }
    Message listed = Message.list(Formulas.abridged(names));
    int rank = matrix.size() - free.size();
    matrix.sheet().show(Role.SOURCE, rank, 0, free.size(), matrix.size() + 1);
    String answers = Formulas.power(rule.modulus(), free.size());
    lastStep =
        recorder
            .step("free-zero", "elimination.free-zero", free.size(), listed, answers)
            .at("free-zero")
            .key()
            .asking(
                () -> new Question.Open(Message.of("elimination.ask.free-zero", listed), columns));
  }

  void substituted(int row, int column, int[] x) {
    int size = matrix.size();
    Sheet sheet = matrix.sheet();
    List<Step.Highlight> pointers = new ArrayList<>();
    pointers.add(sheet.area(Role.SOURCE, row, column, 1, size + 1 - column));
    pointers.add(sheet.area(Role.PIVOT, row, column, 1, 1));
    sheet.show(Role.DONE, row + 1, 0, size - row - 1, size + 1);
    sheet.show(Role.SOURCE, row, column, 1, size + 1 - column);
    sheet.show(Role.PIVOT, row, column);

    List<Integer> known = new ArrayList<>();
    for (int later = column + 1; later < size; later++) {
      if (matrix.get(row, later) != 0) {
        Cell cell = matrix.cellOfUnknown(later);
        values.show(Role.SOURCE, cell.row(), cell.column());
        pointers.add(values.area(Role.SOURCE, cell.row(), cell.column(), 1, 1));
        known.add(later);
      }
    }
    Cell cell = matrix.cellOfUnknown(column);
    int value = x[column];
    values.set(cell.row(), cell.column(), value);
    values.show(Role.FOCUS, cell.row(), cell.column());

    String unknown = Formulas.unknown(column);
    String key = known.isEmpty() ? "elimination.substitute.alone" : "elimination.substitute";
    Message finding = Message.of(key, row + 1, matrix.text(row), unknown, value);
    Message meaning =
        Message.of(value == 0 ? "elimination.leave" : "elimination.press", cell, value);
    Recorder.Draft step =
        recorder
            .step("back-substitute", "common.sentences", finding, meaning)
            .working(
                new EliminationWorking(rule.modulus())
                    .substitution(matrix.row(row), column, known, x))
            .at("back-substitute")
            .asking(() -> askValue(row, unknown, value, known.isEmpty(), pointers));
    if (lastStep == null || (!workShown && !known.isEmpty())) {
      step.key();
    }
    workShown |= !known.isEmpty();
    lastStep = step;
  }

  /** Has worksheets ask for the values as they stand now. */
  void putOnPaper(String titleKey) {
    if (lastStep != null) {
      lastStep.onPaper(values, titleKey);
    }
  }

  private Question askValue(
      int row, String unknown, int value, boolean alone, List<Step.Highlight> pointers) {
    Message reason =
        Message.of(
            alone ? "elimination.ask.value.alone" : "elimination.ask.value.wrong",
            matrix.text(row),
            unknown,
            rule.modulus());
    return new Question.Numbers(
        Message.of("elimination.ask.value", row + 1, unknown),
        pointers,
        rule.modulus(),
        List.of(new Question.Field(Message.of("common.text", unknown), value, reason)));
  }
}
