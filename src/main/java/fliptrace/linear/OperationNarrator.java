package fliptrace.linear;

import fliptrace.algebra.Modular;
import fliptrace.algebra.RowOperation;
import fliptrace.message.Message;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells each row operation of an elimination, with the solver's reason for it. */
final class OperationNarrator {
  private final Recorder recorder;
  private final Equations matrix;
  private final Sheet sheet;
  private final Modular mod;
  private final Firsts firsts = new Firsts();

  /** The last subtraction left a remainder, so the swap that follows is one of Euclid's. */
  private boolean remainderLeft;

  OperationNarrator(Recorder recorder, Equations matrix) {
    this.recorder = recorder;
    this.matrix = matrix;
    sheet = matrix.sheet();
    mod = matrix.mod();
  }

  /** The operation serves the pivot in this row and column. */
  void tell(RowOperation operation, int row, int column) {
    if (operation instanceof RowOperation.Swap swap) {
      swap(swap, column);
    } else if (operation instanceof RowOperation.Scale scale) {
      scale(scale, column);
    } else if (operation instanceof RowOperation.Subtract subtract) {
      subtract(subtract, column);
    } else {
      derive((RowOperation.Derive) operation, row, column);
    }
  }

  private void swap(RowOperation.Swap swap, int column) {
    int row = swap.row();
    int passed = matrix.get(row, column);
    matrix.perform(swap);
    sheet.show(Role.PIVOT, row, column);
    String variant = remainderLeft ? "swap.remainder" : passed == 0 ? "swap" : "swap.better";
    if (!remainderLeft && mod.gcd(passed) == mod.gcd(matrix.get(row, column))) {
      variant = "swap.chosen"; // Only a learner passes over a pivot that is as good.
    }
    Message caption =
        Message.of(
            "elimination." + variant,
            row + 1,
            swap.other() + 1,
            matrix.name(column),
            passed,
            matrix.get(row, column));
    Recorder.Draft step = recorder.step("swap", caption).at("swap");
    String idea = remainderLeft ? "swap.remainder" : "swap";
    if (firsts.is(idea)) {
      Message prompt = Message.of("elimination.ask." + idea, row + 1, swap.other() + 1);
      Step.Highlight pivot = sheet.area(Role.PIVOT, swap.other(), column, 1, 1);
      step.key().asking(Aloud.ask(prompt, matrix.rowArea(Role.FOCUS, row), pivot));
    }
    remainderLeft = false;
  }

  private void scale(RowOperation.Scale scale, int column) {
    int row = scale.row();
    int factor = scale.factor();
    int pivot = matrix.get(row, column);
    Optional<Working.Builder> working = matrix.perform(scale);
    sheet.show(Role.PIVOT, row, column);
    int least = matrix.get(row, column);
    String variant = least == 1 ? "scale" : "scale.gcd";
    Message caption =
        Message.of(
            "elimination." + variant, row + 1, pivot, factor, pivot * factor, mod.modulus(), least);
    Recorder.Draft step = recorder.step("scale", caption).at("scale");
    working.ifPresent(step::working);
    String ask = "elimination.ask." + variant;
    // Several factors may bring a pivot to its gcd, so then the gcd itself is asked for.
    step.asking(
        () ->
            number(
                Message.of(ask, row + 1, pivot, mod.modulus()),
                List.of(matrix.rowArea(Role.FOCUS, row), sheet.area(Role.PIVOT, row, column, 1, 1)),
                mod.modulus(),
                new Question.Field(
                    Message.of(ask + ".label"),
                    least == 1 ? factor : least,
                    Message.of(ask + ".wrong", pivot, mod.modulus()))));
    if (firsts.is(variant)) {
      step.key();
    }
  }

  private void subtract(RowOperation.Subtract subtract, int column) {
    int row = subtract.source();
    int target = subtract.target();
    int pivot = matrix.get(row, column);
    int entry = matrix.get(target, column);
    Optional<Working.Builder> working = matrix.perform(subtract);
    sheet.show(Role.CHANGED, target, column);
    sheet.show(Role.PIVOT, row, column);
    int left = matrix.get(target, column);
    remainderLeft = left != 0;
    String variant = remainderLeft ? "subtract.remainder" : "subtract";
    String unknown = matrix.name(column);
    Message caption =
        Message.of(
            "elimination." + variant,
            target + 1,
            subtract.times(),
            row + 1,
            unknown,
            entry,
            pivot,
            left);
    boolean first = firsts.is(variant);
    if (first && !remainderLeft) {
      caption = Message.of("common.sentences", caption, Message.of("elimination.subtract.why"));
    }
    Recorder.Draft step = recorder.step("subtract", caption).at("subtract");
    working.ifPresent(step::working);
    step.asking(
        () -> left == 0 ? askMultiplier(subtract, column) : askRemainder(subtract, column, entry));
    if (first) {
      step.key();
    }
  }

  /** Under a pivot d, multipliers that differ by M ÷ d do the same. */
  private Question askMultiplier(RowOperation.Subtract subtract, int column) {
    int target = subtract.target() + 1;
    int pivot = matrix.get(subtract.source(), column);
    String unknown = matrix.name(column);
    String wrong = pivot == 1 ? "wrong" : "wrong.shared";
    return number(
        Message.of("elimination.ask.subtract", subtract.source() + 1, target, unknown),
        pointers(subtract, column),
        mod.modulus() / pivot,
        new Question.Field(
            Message.of("elimination.ask.subtract.label"),
            subtract.times(),
            Message.of("elimination.ask.subtract." + wrong, unknown, target, pivot)));
  }

  private Question askRemainder(RowOperation.Subtract subtract, int column, int entry) {
    int pivot = matrix.get(subtract.source(), column);
    return number(
        Message.of("elimination.ask.remainder", subtract.source() + 1, entry),
        pointers(subtract, column),
        mod.modulus(),
        new Question.Field(
            Message.of("elimination.ask.remainder.label"),
            matrix.get(subtract.target(), column),
            Message.of("elimination.ask.remainder.wrong", pivot, entry)));
  }

  private List<Step.Highlight> pointers(RowOperation.Subtract subtract, int column) {
    List<Step.Highlight> pointers = new ArrayList<>();
    pointers.add(matrix.rowArea(Role.SOURCE, subtract.source()));
    pointers.add(matrix.rowArea(Role.FOCUS, subtract.target()));
    pointers.add(sheet.area(Role.CHANGED, subtract.target(), column, 1, 1));
    pointers.add(sheet.area(Role.PIVOT, subtract.source(), column, 1, 1));
    return pointers;
  }

  private void derive(RowOperation.Derive derive, int row, int column) {
    int pivot = matrix.get(row, column);
    Optional<Working.Builder> working = matrix.perform(derive);
    sheet.show(Role.PIVOT, row, column);
    String unknown = matrix.name(column);
    String text = matrix.text(matrix.rows() - 1);
    Message caption =
        Message.of("elimination.derive", row + 1, derive.factor(), unknown, matrix.rows(), text);
    boolean first = firsts.is("derive");
    int right = matrix.get(row, matrix.unknowns());
    // Zeros are the first values that anyone would try, so they make the example where they fail.
    boolean zerosFail =
        right % pivot != 0 && !EliminationWorking.terms(matrix.row(row), column + 1).isEmpty();
    String reason = !first ? "again" : zerosFail ? "why.zeros" : "why";
    Message why = Message.of("elimination.derive." + reason, pivot, unknown, right);
    Recorder.Draft step = recorder.step("derive", "common.sentences", caption, why).at("derive");
    working.ifPresent(step::working);
    step.asking(
        () ->
            number(
                Message.of("elimination.ask.derive", row + 1, pivot, mod.modulus()),
                List.of(
                    matrix.rowArea(Role.SOURCE, row), sheet.area(Role.PIVOT, row, column, 1, 1)),
                mod.modulus(),
                new Question.Field(
                    Message.of("elimination.ask.scale.label"),
                    derive.factor(),
                    Message.of("elimination.ask.derive.wrong", pivot, mod.modulus()))));
    if (first) {
      step.key();
    }
  }

  private static Question number(
      Message prompt, List<Step.Highlight> pointers, int modulus, Question.Field field) {
    return new Question.Numbers(prompt, pointers, modulus, List.of(field));
  }
}
