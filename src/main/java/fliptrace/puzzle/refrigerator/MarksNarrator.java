package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.CellColumns;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Panel;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link Marks}. */
final class MarksNarrator implements Marks.Events {
  private final Board board;
  private final Stage stage;
  private final Recorder recorder;
  private final Sheet marks;
  private final Sheet turns;
  private final int crossSize;
  private int crosses;

  private MarksNarrator(Board board, Stage stage) {
    this.board = board;
    this.stage = stage;
    recorder = stage.recorder();
    marks = stage.boardShaped("marks", Message.of("refrigerator.marks"), Look.COUNTS, 1);
    marks.setAll(new Grid(board.shape()).freeze());
    turns = stage.answer(2);
    crossSize = board.rows() + board.columns() - 1;
  }

  static Outcome tell(Board board, Stage stage) {
    MarksNarrator narrator = new MarksNarrator(board, stage);
    stage.recorder().phase("refrigerator.phase.mark");
    Stage.showNonZero(board, Role.FOCUS, stage.board());
    stage
        .recorder()
        .step("start", "refrigerator.marks.start", board.sum(), narrator.crossSize)
        .at("start")
        .key();
    return Marks.solve(board, narrator);
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void crossMarked(int row, int column, int[][] counts) {
    Move centre = Move.at(row, column);
    List<Cell> cross = Stage.nonZero(stage.effect(centre));
    CellColumns shown = CellColumns.around(new Cell(row, column), cross);
    int[] before = shown.on(marks);
    int cancelling = 0;
    for (Cell cell : cross) {
      int count = counts[cell.row()][cell.column()];
      marks.set(cell.row(), cell.column(), count);
      cancelling += count % 2 == 0 ? 1 : 0;
    }
    stage.showReach(marks, Role.CHANGED, centre);
    marks.show(Role.FOCUS, row, column);
    stage.board().show(Role.SOURCE, row, column);
    Message caption = Message.of("refrigerator.marks.mark", centre, crossSize);
    if (cancelling > 0) {
      Message pairs = Message.of("refrigerator.marks.pairs", cancelling);
      caption = Message.of("common.sentences", caption, pairs);
    }
    Recorder.Draft step =
        recorder
            .step("mark", caption)
            .at("mark")
            .working(
                shown
                    .working(0)
                    .plus(Message.of("refrigerator.work.marks-before"), before)
                    .plus(Message.of("refrigerator.work.cross"), shown.values(cell -> 1))
                    .sum(Message.of("refrigerator.work.marks-after"), shown.on(marks))
                    .as(Role.CHANGED))
            .asking(() -> askCross(row, column, cross));
    if (++crosses == 1 || crosses == board.sum()) {
      step.key();
    }
  }

  private Question askCross(int row, int column, List<Cell> cross) {
    Message stray = Message.of("refrigerator.ask.cross.stray", row + 1, column + 1);
    return new Question.Pick(
        Message.of("refrigerator.ask.cross", new Cell(row, column)),
        List.of((isHeatMap() ? marks : stage.board()).area(Role.FOCUS, row, column, 1, 1)),
        marks.index(),
        List.of(cross),
        List.of(new Question.Objection(0, 0, board.rows(), board.columns(), stray)),
        Message.of("refrigerator.ask.cross.missing", row + 1, column + 1, crossSize));
  }

  @Override
  public void oddKept(Grid kept) {
    recorder.phase("refrigerator.phase.cancel");
    List<Cell> odd = new ArrayList<>();
    int paired = 0;
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        turns.set(row, column, kept.get(row, column));
        paired += Integer.parseInt(marks.get(row, column)) / 2 * 2;
        if (kept.get(row, column) == 1) {
          odd.add(new Cell(row, column));
          marks.show(Role.FOCUS, row, column);
          turns.show(Role.CHANGED, row, column);
        } else {
          marks.show(Role.DONE, row, column);
        }
      }
    }
    recorder
        .step("keep-odd", "refrigerator.marks.keep-odd", odd.size())
        .at("keep-odd")
        .working(
            Working.single(0)
                .plus(
                    Message.of("refrigerator.work.all-marks", crosses, crossSize),
                    crosses * crossSize)
                .minus(Message.of("refrigerator.work.paired"), paired)
                .sum(Message.of("refrigerator.work.turns"), odd.size())
                .as(Role.CHANGED))
        .key()
        .onPaper(marks, "refrigerator.marks")
        .asking(() -> askOdd(odd));
  }

  private Question askOdd(List<Cell> odd) {
    Message even = Message.of("refrigerator.ask.odd.even");
    return new Question.Pick(
        Message.of("refrigerator.ask.odd"),
        isHeatMap()
            ? List.of(marks.area(Role.SOURCE, 0, 0, board.rows(), board.columns()))
            : List.of(),
        marks.index(),
        List.of(odd),
        List.of(new Question.Objection(0, 0, board.rows(), board.columns(), even)),
        Message.of("refrigerator.ask.odd.missing"));
  }

  /** Then a question must point at the marks, to bring them into the close-up. */
  private boolean isHeatMap() {
    return Panel.isHeatMap(board.rows(), board.columns());
  }
}
