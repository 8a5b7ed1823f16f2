package fliptrace.puzzle.lights;

import fliptrace.algebra.Elimination;
import fliptrace.algebra.RowOperation;
import fliptrace.algebra.Tableau;
import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Panel;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells the story of {@link Elimination} for the methods that use it. In both, the unknown number k
 * counts the presses of the k-th cell in reading order.
 */
abstract class EliminationNarrator implements Elimination.Events {
  /** A worksheet has room for the matrices between the pivots up to this many equations. */
  private static final int LARGEST_WORKED_ON_PAPER = 4;

  final PressRule rule;
  final Stage stage;
  final Recorder recorder;
  private final EliminationWorking workings;
  private final List<Integer> free = new ArrayList<>();
  private @Nullable Equations equations;
  private @Nullable SubstitutionNarrator substitution;
  private Runnable putLastPivotOnPaper = () -> {};
  private boolean swapSeen;
  private boolean scaleSeen;
  private int subtractions;
  private int subtractionsAtLastPivot;

  EliminationNarrator(PressRule rule, Stage stage) {
    this.rule = rule;
    this.stage = stage;
    recorder = stage.recorder();
    workings = new EliminationWorking(rule.modulus());
  }

  /** Makes the panel that back-substitution fills: a cell for each unknown. */
  abstract Sheet valuesPanel();

  /** Shows the matrix that the solver works on, whose last row is the board's last cell's. */
  Equations showMatrix(Tableau matrix, int size) {
    equations = new Equations(stage, matrix, size);
    return equations;
  }

  Equations equations() {
    if (equations == null) {
      throw new IllegalStateException("The equations are not written yet");
    }
    return equations;
  }

  SubstitutionNarrator substitution() {
    if (substitution == null) {
      substitution = new SubstitutionNarrator(rule, stage, equations(), valuesPanel().started());
    }
    return substitution;
  }

  /** The free unknowns found so far, from the left. */
  List<Integer> free() {
    return free;
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void foundFree(int row, int column) {
    Equations matrix = atWork(row);
    free.add(column);
    matrix.sheet().show(Role.FOCUS, row, column, matrix.size() - row, 1);
    String unknown = Formulas.unknown(column);
    Recorder.Draft step = recorder.step("free", "elimination.free", unknown).at("free");
    if (free.size() == 1) {
      Message prompt = Message.of("elimination.ask.free", unknown);
      step.key().asking(Aloud.ask(prompt, matrix.columnArea(Role.FOCUS, row, column)));
    }
  }

  @Override
  public void pivotChosen(int row, int column, int found) {
    Equations matrix = atWork(row);
    matrix.sheet().show(Role.SOURCE, row, column, matrix.size() - row, 1);
    matrix.sheet().show(Role.PIVOT, found, column);
    String unknown = Formulas.unknown(column);
    boolean last = row == matrix.size() - 1;
    String variant = last ? "last" : row == 0 ? "first" : "next";
    Recorder.Draft step =
        recorder
            .step(
                "choose-pivot",
                "elimination.choose." + variant,
                unknown,
                found + 1,
                matrix.get(found, column))
            .at("choose-pivot");
    if (!last) {
      step.asking(() -> askPivot(row, column));
      if (row == 0 || (found != row && !swapSeen)) {
        step.key();
      }
    }
  }

  private Question askPivot(int row, int column) {
    Equations matrix = equations();
    int size = matrix.size();
    String unknown = Formulas.unknown(column);
    List<List<Cell>> answers = new ArrayList<>();
    for (int candidate = row; candidate < size; candidate++) {
      if (matrix.get(candidate, column) != 0) {
        answers.add(List.of(new Cell(candidate, column)));
      }
    }
    List<Question.Objection> objections = new ArrayList<>();
    objections.add(new Question.Objection(row, column, size - row, 1, wrongPivot("zero", unknown)));
    if (row > 0) {
      objections.add(new Question.Objection(0, column, row, 1, wrongPivot("used", unknown)));
    }
    objections.add(new Question.Objection(0, 0, size, size + 1, wrongPivot("column", unknown)));
    // Finding the column is part of the question, unless the close-up has to be brought to it.
    List<Step.Highlight> pointers =
        Panel.isHeatMap(size, size + 1)
            ? List.of(matrix.columnArea(Role.SOURCE, row, column))
            : List.of();
    return new Question.Pick(
        Message.of("elimination.ask.pivot", unknown),
        pointers,
        matrix.sheet().index(),
        answers,
        objections,
        wrongPivot("one", unknown));
  }

  private static Message wrongPivot(String fault, String unknown) {
    return Message.of("elimination.ask.pivot." + fault, unknown);
  }

  @Override
  public void performed(RowOperation operation, int row, int column) {
    if (operation instanceof RowOperation.Swap swap) {
      swapped(row, column, swap.other());
    } else if (operation instanceof RowOperation.Scale scale) {
      scaled(row, column, scale.factor());
    } else if (operation instanceof RowOperation.Subtract subtract) {
      subtracted(row, column, subtract.target(), subtract.times());
    }
  }

  private void swapped(int row, int column, int other) {
    Equations matrix = atWork(row);
    matrix.swap(row, other);
    matrix.sheet().showRow(Role.FOCUS, row);
    matrix.sheet().showRow(Role.FOCUS, other);
    matrix.sheet().show(Role.PIVOT, row, column);
    Recorder.Draft step =
        recorder
            .step("swap", "elimination.swap", row + 1, other + 1, Formulas.unknown(column))
            .at("swap");
    if (!swapSeen) {
      Message prompt = Message.of("elimination.ask.swap", row + 1, other + 1);
      Step.Highlight pivot = matrix.sheet().area(Role.PIVOT, other, column, 1, 1);
      step.key().asking(Aloud.ask(prompt, matrix.rowArea(Role.FOCUS, row), pivot));
    }
    swapSeen = true;
  }

  private void scaled(int row, int column, int inverse) {
    Equations matrix = atWork(row);
    int[] before = matrix.shown(row);
    int pivot = before[column];
    matrix.update(row);
    matrix.sheet().showRow(Role.FOCUS, row);
    matrix.sheet().show(Role.PIVOT, row, column);
    Message caption =
        Message.of("elimination.scale", row + 1, pivot, inverse, pivot * inverse, rule.modulus());
    Recorder.Draft step =
        recorder
            .step("scale", caption)
            .working(workings.scaling(row, before, inverse, matrix.row(row)))
            .at("scale")
            .asking(() -> askInverse(row, column, inverse));
    if (!scaleSeen) {
      step.key();
    }
    scaleSeen = true;
  }

  private Question askInverse(int row, int column, int inverse) {
    int pivot = rule.mod().inverse(inverse);
    Message reason = Message.of("elimination.ask.scale.wrong", pivot, rule.modulus());
    return new Question.Numbers(
        Message.of("elimination.ask.scale", row + 1, pivot, rule.modulus()),
        List.of(
            equations().rowArea(Role.FOCUS, row),
            equations().sheet().area(Role.PIVOT, row, column, 1, 1)),
        rule.modulus(),
        List.of(new Question.Field(Message.of("elimination.ask.scale.label"), inverse, reason)));
  }

  private void subtracted(int row, int column, int target, int multiplier) {
    Equations matrix = atWork(row);
    int[] before = matrix.shown(target);
    matrix.update(target);
    matrix.sheet().showRow(Role.SOURCE, row);
    matrix.sheet().showRow(Role.FOCUS, target);
    matrix.sheet().show(Role.CHANGED, target, column);
    matrix.sheet().show(Role.PIVOT, row, column);
    String unknown = Formulas.unknown(column);
    Message caption = Message.of("elimination.subtract", target + 1, multiplier, row + 1, unknown);
    if (subtractions++ == 0) {
      caption = Message.of("common.sentences", caption, Message.of("elimination.subtract.why"));
    }
    Recorder.Draft step =
        recorder
            .step("subtract", caption)
            .working(
                workings.subtraction(
                    target, before, multiplier, row, matrix.row(row), matrix.row(target)))
            .at("subtract")
            .asking(() -> askMultiplier(row, column, target, multiplier));
    if (subtractions == 1) {
      step.key();
    }
  }

  private Question askMultiplier(int row, int column, int target, int multiplier) {
    Sheet sheet = equations().sheet();
    String unknown = Formulas.unknown(column);
    Message label = Message.of("elimination.ask.subtract.label");
    Message reason = Message.of("elimination.ask.subtract.wrong", unknown, target + 1);
    return new Question.Numbers(
        Message.of("elimination.ask.subtract", row + 1, target + 1, unknown),
        List.of(
            equations().rowArea(Role.SOURCE, row),
            equations().rowArea(Role.FOCUS, target),
            sheet.area(Role.CHANGED, target, column, 1, 1),
            sheet.area(Role.PIVOT, row, column, 1, 1)),
        rule.modulus(),
        List.of(new Question.Field(label, multiplier, reason)));
  }

  @Override
  public void columnCleared(int row, int column) {
    Equations matrix = atWork(row);
    int cleared = subtractions - subtractionsAtLastPivot;
    subtractionsAtLastPivot = subtractions;
    matrix.sheet().show(Role.FOCUS, row + 1, column, matrix.size() - row - 1, 1);
    matrix.sheet().show(Role.PIVOT, row, column);
    String unknown = Formulas.unknown(column);
    String variant = row == matrix.size() - 1 ? "last" : cleared == 0 ? "clear" : "cleared";
    Recorder.Draft step =
        recorder
            .step("pivot", "elimination.pivot." + variant, unknown, row + 1, cleared)
            .at("pivot");
    if (cleared > 0 && matrix.size() <= LARGEST_WORKED_ON_PAPER) {
      // One behind, since the last such matrix is all but the finished one.
      putLastPivotOnPaper.run();
      putLastPivotOnPaper = () -> step.onPaper(matrix.sheet(), "elimination.paper.pivot", unknown);
    }
    if (row == 0 && matrix.size() > 1) {
      Message prompt = Message.of("elimination.ask.cleared", unknown);
      step.key().asking(Aloud.ask(prompt, matrix.columnArea(Role.FOCUS, 0, column)));
    }
  }

  @Override
  public void eliminated(int rank) {
    Equations matrix = atWork(0);
    int size = matrix.size();
    matrix.sheet().show(Role.FOCUS, rank, 0, size - rank, size + 1);
    for (int row = 0, column = 0; row < rank; column++) {
      if (!free.contains(column)) {
        matrix.sheet().show(Role.DONE, row, 0, 1, column);
        matrix.sheet().show(Role.PIVOT, row++, column);
      }
    }
    String variant = rank == size ? "unique" : rank == 0 ? "empty" : "singular";
    recorder
        .step("staircase", "elimination.staircase." + variant, rank, size - rank)
        .at("staircase")
        .key()
        .askingAloud("elimination.ask.staircase")
        .onPaper(matrix.sheet(), "elimination.paper.staircase");
  }

  @Override
  public void contradicted(int row) {
    Equations matrix = atWork(equations().size() - free.size());
    matrix.sheet().showRow(Role.CLASH, row);
    recorder
        .step(
            "contradiction",
            "elimination.contradiction",
            row + 1,
            matrix.text(row),
            matrix.origin(row),
            matrix.get(row, matrix.size()))
        .at("contradiction")
        .key()
        .asking(
            Aloud.ask(
                Message.of("elimination.ask.contradiction", row + 1),
                matrix.rowArea(Role.FOCUS, row)));
  }

  @Override
  public void freeZeroed() {
    if (!free.isEmpty()) {
      substitution().freeZeroed(free);
    }
  }

  @Override
  public void substituted(int row, int column, int[] values) {
    substitution().substituted(row, column, values);
  }

  /** The matrix, with the rows above {@code row} faded as finished. */
  private Equations atWork(int row) {
    recorder.phase("elimination.phase.eliminate");
    Equations matrix = equations();
    matrix.sheet().show(Role.DONE, 0, 0, row, matrix.size() + 1);
    return matrix;
  }
}
