package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.CellColumns;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link Parity}, on a copy of the board with the parities in its margins. */
final class ParityNarrator implements Parity.Events {
  private static final int LINES_COMPARED = 3;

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
    Stage.showNonZero(board, Role.SOURCE, stage.board(), narrator.parities);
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
    summed("sum-row", LinePairs.name(false, row), parity, row, 0, 1, m);
  }

  @Override
  public void columnSummed(int column, int parity) {
    parities.set(n, column, parity);
    parities.show(Role.FOCUS, n, column);
    Recorder.Draft step =
        summed("sum-column", LinePairs.name(true, column), parity, 0, column, n, 1);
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
    parities.show(Role.SOURCE, top, left, rows, columns);
    List<Step.Highlight> pointers = List.of(parities.area(Role.SOURCE, top, left, rows, columns));
    return recorder
        .step(kind, "refrigerator.parity.sum", line, closed, parity)
        .at(kind)
        .working(
            Working.single(0)
                .plus(Message.of("refrigerator.work.ones", line), closed)
                .as(Role.SOURCE)
                .minus(Message.of("refrigerator.work.paired"), closed / 2 * 2)
                .sum(Message.of("refrigerator.work.parity"), parity)
                .as(Role.FOCUS))
        .asking(() -> askBit(Message.of("refrigerator.ask.sum", line), pointers, "sum", parity));
  }

  @Override
  public void linesCompared(boolean columns, int other) {
    recorder.phase("refrigerator.phase.compare");
    Message why = Message.of("refrigerator.parity.odd-" + lines(columns), columns ? n : m);
    Step.Highlight margin =
        columns ? parities.area(Role.FOCUS, n, 0, 1, m) : parities.area(Role.FOCUS, 0, m, n, 1);
    List<Integer> compared = new ArrayList<>();
    Message finding;
    if (other < 0) {
      parities.show(Role.FOCUS, margin.row(), margin.column(), margin.rows(), margin.columns());
      for (int line = 0; line < Math.min(columns ? m : n, LINES_COMPARED); line++) {
        compared.add(line);
      }
      finding = Message.of("refrigerator.parity.agree");
    } else {
      compared.addAll(List.of(0, other));
      compared.forEach(line -> parities.show(Role.CLASH, columns ? n : line, columns ? line : m));
      finding =
          Message.of(
              "refrigerator.parity.differ",
              LinePairs.name(columns, 0),
              LinePairs.name(columns, other));
    }
    Message prompt = Message.of("refrigerator.ask.compare-" + lines(columns));
    recorder
        .step("compare", "common.sentences", why, finding)
        .at("compare-" + lines(columns))
        .key()
        .working(afterATurn(columns, compared, other < 0 ? Role.FOCUS : Role.CLASH))
        .asking(() -> new Question.Open(prompt, List.of(margin)));
  }

  /** What turning the top left handle would do to these lines' parities. */
  private Working.Builder afterATurn(boolean columns, List<Integer> lines, Role role) {
    List<Message> names = new ArrayList<>();
    int[] now = new int[lines.size()];
    int[] flipped = new int[now.length];
    int[] then = new int[now.length];
    for (int at = 0; at < now.length; at++) {
      int line = lines.get(at);
      names.add(LinePairs.name(columns, line));
      now[at] = Integer.parseInt(columns ? parities.get(n, line) : parities.get(line, m));
      flipped[at] = line > 0 ? 1 : columns ? n : m;
      then[at] = 1 - now[at];
    }
    return Working.columns(names, 2)
        .plus(Message.of("refrigerator.work.parity"), now)
        .as(role)
        .plus(Message.of("refrigerator.work.if-turned"), flipped)
        .sum(Message.of("refrigerator.work.parity-then"), then);
  }

  @Override
  public void decided(int row, int column, int turn) {
    recorder.phase("refrigerator.phase.decide");
    Cell cell = new Cell(row, column);
    Sheet turns = stage.answer(2).started();
    turns.set(row, column, turn);
    turns.show(Role.CHANGED, row, column);
    parities.show(Role.FOCUS, row, column);
    parities.show(Role.SOURCE, row, m);
    parities.show(Role.SOURCE, n, column);
    List<Step.Highlight> pointers =
        List.of(
            parities.area(Role.SOURCE, row, m, 1, 1),
            parities.area(Role.SOURCE, n, column, 1, 1),
            parities.area(Role.FOCUS, row, column, 1, 1));
    Recorder.Draft step =
        recorder
            .step(
                "decide",
                turn == 1 ? "refrigerator.parity.turn" : "refrigerator.parity.leave",
                cell)
            .at("decide")
            .working(
                Working.single(2)
                    .plus(Message.of("refrigerator.work.handle"), board.get(row, column))
                    .as(Role.FOCUS)
                    .plus(LinePairs.name(false, row), Integer.parseInt(parities.get(row, m)))
                    .as(Role.SOURCE)
                    .plus(LinePairs.name(true, column), Integer.parseInt(parities.get(n, column)))
                    .as(Role.SOURCE)
                    .sum(Message.of("refrigerator.work.turns"), turn)
                    .as(Role.CHANGED))
            .asking(
                () ->
                    askBit(Message.of("refrigerator.ask.decide", cell), pointers, "decide", turn));
    if (row == n - 1 && column == m - 1) {
      step.key();
    }
  }

  @Override
  public void lineAdded(boolean column, Grid turns) {
    Sheet answer = stage.answer(2);
    List<Cell> cells = new ArrayList<>();
    for (int place = 0; place < (column ? n : m); place++) {
      cells.add(column ? new Cell(place, 0) : new Cell(0, place));
    }
    CellColumns shown = CellColumns.around(cells.get(0), cells);
    int[] before = shown.on(answer);
    answer.setAll(turns.toBoard()).show(Role.CHANGED, 0, 0, column ? n : 1, column ? 1 : m);
    String kind = column ? "add-column" : "add-row";
    recorder
        .step(kind, "refrigerator.parity." + kind, column ? n : m)
        .at(kind)
        .key()
        .working(
            shown
                .working(2)
                .plus(Message.of("refrigerator.work.turns-before"), before)
                .plus(LinePairs.name(column, 0), shown.values(cell -> 1))
                .sum(Message.of("refrigerator.work.turns-after"), shown.on(answer))
                .as(Role.CHANGED));
  }

  private static Question askBit(
      Message prompt, List<Step.Highlight> pointers, String name, int bit) {
    Message label = Message.of("refrigerator.ask." + name + ".label");
    Message reason = Message.of("refrigerator.ask." + name + ".wrong");
    return new Question.Numbers(
        prompt, pointers, 2, List.of(new Question.Field(label, bit, reason)));
  }

  private static String lines(boolean columns) {
    return columns ? "columns" : "rows";
  }
}
