package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link Parity}, on a copy of the board with the parities in its margins. */
final class ParityNarrator implements Parity.Events {
  private final Board board;
  private final Stage stage;
  private final Recorder recorder;
  private final Sheet parities;
  private final int n;
  private final int m;

  private ParityNarrator(Board board, Stage stage) {
    this.board = board;
    this.stage = stage;
    recorder = stage.recorder();
    n = board.rows();
    m = board.columns();
    parities =
        recorder
            .panel("parities", Message.of("refrigerator.parities"), Look.COUNTS, 1, n + 1, m + 1)
            .rowLabels(withMargin(n))
            .columnLabels(withMargin(m))
            .aligned()
            .setAll(board);
  }

  static Outcome tell(Board board, Stage stage) {
    ParityNarrator narrator = new ParityNarrator(board, stage);
    stage.recorder().phase("refrigerator.phase.sum");
    stage.recorder().step("start", "refrigerator.parity.start").at("start").key();
    return Parity.solve(board, narrator);
  }

  private static List<String> withMargin(int lines) {
    List<String> labels = new ArrayList<>();
    for (int line = 1; line <= lines; line++) {
      labels.add(Integer.toString(line));
    }
    labels.add("Σ");
    return labels;
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void rowSummed(int row, int parity) {
    parities.set(row, m, parity);
    parities.show(Role.FOCUS, row, m);
    summed("sum-row", line(false, row), parity, row, 0, 1, m);
  }

  @Override
  public void columnSummed(int column, int parity) {
    parities.set(n, column, parity);
    parities.show(Role.FOCUS, n, column);
    Recorder.Draft step = summed("sum-column", line(true, column), parity, 0, column, n, 1);
    if (column == m - 1) {
      step.key().onPaper(parities, "refrigerator.parities");
    }
  }

  private Recorder.Draft summed(
      String kind, Message line, int parity, int top, int left, int rows, int columns) {
    int closed = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
      closed += board.get(top + cell / columns, left + cell % columns);
    }
    stage.board().show(Role.SOURCE, top, left, rows, columns);
    parities.show(Role.SOURCE, top, left, rows, columns);
    Step.Highlight pointer = stage.board().area(Role.SOURCE, top, left, rows, columns);
    return recorder
        .step(kind, "refrigerator.parity.sum", line, closed, parity)
        .at(kind)
        .asking(() -> askBit(Message.of("refrigerator.ask.sum", line), pointer, "sum", parity));
  }

  @Override
  public void linesCompared(boolean columns, int other) {
    recorder.phase("refrigerator.phase.compare");
    Message why = Message.of("refrigerator.parity.odd-" + lines(columns), columns ? n : m);
    Message finding;
    if (other < 0) {
      parities.show(Role.FOCUS, columns ? n : 0, columns ? 0 : m, columns ? 1 : n, columns ? m : 1);
      finding = Message.of("refrigerator.parity.agree");
    } else {
      parities.show(Role.CLASH, columns ? n : 0, columns ? 0 : m);
      parities.show(Role.CLASH, columns ? n : other, columns ? other : m);
      finding = Message.of("refrigerator.parity.differ", line(columns, 0), line(columns, other));
    }
    recorder
        .step("compare", "common.sentences", why, finding)
        .at("compare-" + lines(columns))
        .key()
        .askingAloud("refrigerator.ask.compare-" + lines(columns));
  }

  @Override
  public void decided(int row, int column, int turn) {
    recorder.phase("refrigerator.phase.decide");
    Cell cell = new Cell(row, column);
    Sheet turns = stage.answer(2).started();
    turns.set(row, column, turn);
    turns.show(Role.FOCUS, row, column);
    parities.show(Role.FOCUS, row, column);
    parities.show(Role.SOURCE, row, m);
    parities.show(Role.SOURCE, n, column);
    Step.Highlight pointer = parities.area(Role.FOCUS, row, column, 1, 1);
    Recorder.Draft step =
        recorder
            .step(
                "decide",
                turn == 1 ? "refrigerator.parity.turn" : "refrigerator.parity.leave",
                cell,
                board.get(row, column),
                parities.get(row, m),
                parities.get(n, column))
            .at("decide")
            .asking(
                () -> askBit(Message.of("refrigerator.ask.decide", cell), pointer, "decide", turn));
    if (row == n - 1 && column == m - 1) {
      step.key();
    }
  }

  @Override
  public void lineAdded(boolean column, Grid turns) {
    stage
        .answer(2)
        .setAll(turns.toBoard())
        .show(Role.CHANGED, 0, 0, column ? n : 1, column ? 1 : m);
    String kind = column ? "add-column" : "add-row";
    recorder.step(kind, "refrigerator.parity." + kind, column ? n : m).at(kind).key();
  }

  private static Question askBit(Message prompt, Step.Highlight pointer, String name, int bit) {
    Message label = Message.of("refrigerator.ask." + name + ".label");
    Message reason = Message.of("refrigerator.ask." + name + ".wrong");
    return new Question.Numbers(
        prompt, List.of(pointer), 2, List.of(new Question.Field(label, bit, reason)));
  }

  private static Message line(boolean column, int index) {
    return Message.of(column ? "refrigerator.column" : "refrigerator.row", index + 1);
  }

  private static String lines(boolean columns) {
    return columns ? "columns" : "rows";
  }
}
