package fliptrace.linear;

import fliptrace.algebra.Modular;
import fliptrace.algebra.RowOperation;
import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.trace.Panel;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;

/** Tells how each column gets its pivot or stays free, and what is left once it is cleared. */
final class PivotNarrator {
  /** A worksheet has room for the matrices between the pivots up to this many equations. */
  private static final int LARGEST_WORKED_ON_PAPER = 4;

  private final Recorder recorder;
  private final Equations matrix;
  private final Sheet sheet;
  private final Modular mod;
  private final Wording wording;
  private final Firsts firsts = new Firsts();
  private Runnable putLastPivotOnPaper = () -> {};
  private int subtractions;
  private boolean derived;

  PivotNarrator(Recorder recorder, Equations matrix, Wording wording) {
    this.recorder = recorder;
    this.matrix = matrix;
    this.wording = wording;
    sheet = matrix.sheet();
    mod = matrix.mod();
  }

  void free(int row, int column) {
    matrix.showColumn(Role.FOCUS, row, column);
    String unknown = matrix.name(column);
    String variant = row < matrix.rows() ? "free" : "free.no-row";
    Recorder.Draft step = recorder.step("free", wording.say(variant, unknown)).at("free");
    if (firsts.is("free")) {
      Message prompt = Message.of("elimination.ask.free", unknown);
      step.key().asking(Aloud.ask(prompt, matrix.columnArea(Role.FOCUS, row, column)));
    }
  }

  void chosen(int row, int column, int found, boolean byLearner) {
    subtractions = 0;
    derived = false;
    matrix.showColumn(Role.SOURCE, row, column);
    sheet.show(Role.PIVOT, found, column);
    int topmost = row;
    while (matrix.get(topmost, column) == 0) {
      topmost++;
    }
    int pivot = matrix.get(found, column);
    int passed = matrix.get(topmost, column);
    boolean alone = row == matrix.rows() - 1;
    String variant;
    if (byLearner) {
      variant = "yours";
    } else if (!mod.hasInverse(pivot)) {
      variant = alone ? "shared.last" : "shared";
    } else if (topmost != found) {
      variant = "unit";
    } else {
      variant = alone ? "last" : row > 0 ? "next" : mod.isPrime() ? "first" : "first.unit";
    }
    Message caption =
        Message.of(
            "elimination.choose." + variant,
            matrix.name(column),
            found + 1,
            pivot,
            mod.modulus(),
            mod.gcd(pivot),
            passed);
    Recorder.Draft step = recorder.step("choose-pivot", caption).at("choose-pivot");
    boolean novel = false;
    if (!byLearner && !mod.hasInverse(passed)) {
      step.working(matrix.workings().multiples(mod.hasInverse(pivot) ? passed : pivot));
      novel = firsts.is(mod.hasInverse(pivot) ? "unit" : "shared");
    }
    if (!alone) {
      step.asking(() -> askPivot(row, column, mod.gcd(pivot)));
      novel |= (found != row && firsts.is("swap")) || row == 0;
    } else if (novel) {
      Message prompt = Message.of("elimination.ask.inverse", pivot, mod.modulus());
      step.asking(Aloud.ask(prompt, sheet.area(Role.PIVOT, found, column, 1, 1)));
    }
    if (novel) {
      step.key();
    }
  }

  /** Any number that shares as little with the modulus as the solver's pivot is as good. */
  private Question askPivot(int row, int column, int least) {
    int rows = matrix.rows();
    String unknown = matrix.name(column);
    List<List<Cell>> answers = new ArrayList<>();
    List<Question.Objection> objections = new ArrayList<>();
    for (int candidate = row; candidate < rows; candidate++) {
      int value = matrix.get(candidate, column);
      if (mod.gcd(value) == least) {
        answers.add(List.of(new Cell(candidate, column)));
      } else if (value != 0) {
        Message reason =
            Message.of("elimination.ask.pivot.shares", value, mod.gcd(value), mod.modulus());
        objections.add(new Question.Objection(candidate, column, 1, 1, reason));
      }
    }
    String prompt = objections.isEmpty() && least == 1 ? "pivot" : "best-pivot";
    objections.add(new Question.Objection(row, column, rows - row, 1, wrongPivot("zero", unknown)));
    if (row > 0) {
      objections.add(new Question.Objection(0, column, row, 1, wrongPivot("used", unknown)));
    }
    objections.add(
        new Question.Objection(0, 0, rows, sheet.columns(), wrongPivot("column", unknown)));
    // Finding the column is part of the question, unless the close-up has to be brought to it.
    List<Step.Highlight> pointers =
        Panel.isHeatMap(sheet.rows(), sheet.columns())
            ? List.of(matrix.columnArea(Role.SOURCE, row, column))
            : List.of();
    return new Question.Pick(
        Message.of("elimination.ask." + prompt, unknown, mod.modulus()),
        pointers,
        sheet.index(),
        answers,
        objections,
        wrongPivot("one", unknown));
  }

  private static Message wrongPivot(String fault, String unknown) {
    return Message.of("elimination.ask.pivot." + fault, unknown);
  }

  /** Hears of each operation between a pivot's choice and its cleared column. */
  void served(RowOperation operation) {
    subtractions += operation instanceof RowOperation.Subtract ? 1 : 0;
    derived |= operation instanceof RowOperation.Derive;
  }

  void cleared(int row, int column) {
    sheet.show(Role.FOCUS, row + 1, column, matrix.rows() - row - 1, 1);
    sheet.show(Role.PIVOT, row, column);
    String unknown = matrix.name(column);
    String variant = subtractions == 0 ? "clear" : "cleared";
    if (row == matrix.rows() - 1) {
      variant = column == matrix.unknowns() - 1 ? "last" : "bottom";
    }
    Message caption = Message.of("elimination.pivot." + variant, unknown, row + 1, subtractions);
    int factor = mod.modulus() / matrix.get(row, column);
    boolean vanishes = factor < mod.modulus() && !derived;
    if (vanishes) {
      caption =
          Message.of("common.sentences", caption, Message.of("elimination.derive.nothing", factor));
    }
    Recorder.Draft step = recorder.step("pivot", caption).at("pivot");
    if (vanishes) {
      int[] equation = matrix.row(row);
      step.working(
          matrix.workings().multiplication(row, equation, factor, new int[equation.length]));
    }
    if (subtractions > 0 && sheet.rows() <= LARGEST_WORKED_ON_PAPER) {
      // One behind, since the last such matrix is all but the finished one.
      putLastPivotOnPaper.run();
      putLastPivotOnPaper = () -> step.onPaper(sheet, "elimination.paper.pivot", unknown);
    }
    if (row == 0 && matrix.rows() > 1) {
      Message prompt = Message.of("elimination.ask.cleared", unknown);
      step.key().asking(Aloud.ask(prompt, matrix.columnArea(Role.FOCUS, 0, column)));
    }
  }
}
