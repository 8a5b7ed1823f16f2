package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the story of {@link Sweep}. */
final class SweepNarrator implements Sweep.Events {
  /** Leaves some of the recorder's questions about moves for the later phases. */
  private static final int ROW_MOVES_ASKED = 18;

  private static final int KEY_ROWS = 4;
  private static final int KEY_BLOCKS = 3;

  private final Stage stage;
  private final Recorder recorder;
  private final Sheet board;
  private final Cases cases;
  private final EllQuestions questions;
  private final int columns;
  private final int top;
  private final int budget;
  private @Nullable FourElls ells;
  private int movesTallied;
  private int cellsTallied;
  private int blockPattern;
  private boolean blockMoveSeen;

  private SweepNarrator(Stage stage) {
    this.stage = stage;
    recorder = stage.recorder();
    board = stage.board();
    cases = new Cases(recorder, "cases");
    questions = new EllQuestions(board);
    columns = board.columns();
    top = board.rows() - 2;
    budget = board.rows() * columns;
  }

  static Outcome tell(Board board, Stage stage) {
    SweepNarrator narrator = new SweepNarrator(stage);
    narrator.start(board);
    return Sweep.solve(board, narrator);
  }

  private void start(Board start) {
    String phase = top > 0 ? "rows" : columns % 2 == 1 ? "odd-column" : "blocks";
    recorder.phase("binary-table.phase." + phase);
    board.show(Role.SOURCE, top, 0, top > 0 ? 2 : 0, columns);
    String key = top > 0 ? "binary-table.sweep.start" : "binary-table.sweep.start-flat";
    recorder.step("start", key, start.shape(), budget).at("start").key();
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void cellCleared(int row, int column, int left, int ell) {
    Cell cell = new Cell(row, column);
    board.show(Role.DONE, 0, 0, row, columns);
    board.show(Role.DONE, row, 0, 1, column);
    Working.Builder working = stage.play(new Square(row, left).move(ell));
    board.show(Role.FOCUS, row, column);
    String key = column == 0 ? "binary-table.sweep.edge" : "binary-table.sweep.down";
    Recorder.Draft step =
        recorder.step("move", key, cell, recorder.moves(), budget).at("push-down").working(working);
    if (recorder.moves() <= ROW_MOVES_ASKED) {
      step.asking(() -> questions.inRow(cell));
    }
    if (recorder.moves() == 1) {
      step.key();
    }
  }

  @Override
  public void rowDone(int row) {
    int spent = recorder.moves() - movesTallied;
    board.show(Role.DONE, 0, 0, row, columns);
    board.showRow(Role.FOCUS, row);
    boolean last = row == top - 1;
    Message caption =
        sentences(
            Message.of(
                spent == 0 ? "binary-table.sweep.row-empty" : "binary-table.sweep.row-done",
                row + 1,
                spent,
                columns),
            Message.of(last ? "binary-table.sweep.stop" : "binary-table.sweep.stays"));
    Recorder.Draft step =
        recorder
            .step("row-done", caption)
            .at("next-row")
            .working(tally(Message.of("stage.work.row", row + 1), columns, (row + 1) * columns))
            .onPaper(board, "binary-table.paper.row", row + 1);
    if (last) {
      step.key().asking(() -> askAbout(top, 2, Message.of("binary-table.ask.stop")));
    } else if (row < KEY_ROWS) {
      step.key().asking(() -> askAbout(row, 1, Message.of("binary-table.ask.row", row + 1)));
    }
  }

  private Question askAbout(int row, int rows, Message prompt) {
    return new Question.Open(prompt, List.of(board.area(Role.FOCUS, row, 0, rows, columns)));
  }

  /** Sets the moves beside the cells that they have finished, which they must not outnumber. */
  private Working.Builder tally(Message part, int cells, int finished) {
    List<Message> headings =
        List.of(Message.of("binary-table.work.moves"), Message.of("binary-table.work.cells"));
    Working.Builder working =
        Working.columns(headings, 0)
            .plus(Message.of("stage.work.before"), movesTallied, cellsTallied)
            .plus(part, recorder.moves() - movesTallied, cells)
            .as(Role.FOCUS)
            .sum(Message.of("binary-table.work.so-far"), recorder.moves(), finished);
    movesTallied = recorder.moves();
    cellsTallied = finished;
    return working;
  }

  @Override
  public void oddColumnMet() {
    recorder.phase("binary-table.phase.odd-column");
    fadeUpTo(0);
    board.show(Role.FOCUS, top, 0, 2, 1);
    recorder
        .step("odd-column", "binary-table.sweep.odd-column", columns)
        .at("odd-column")
        .key()
        .asking(questions::whichColumn);
  }

  @Override
  public void oddCellCleared(int row, int ell) {
    Cell cell = new Cell(row, 0);
    fadeUpTo(0);
    board.show(Role.DONE, top, 0, row - top, 1);
    Working.Builder working = stage.play(new Square(top, 0).move(ell));
    board.show(Role.FOCUS, row, 0);
    recorder
        .step("move", "binary-table.sweep.right", cell, recorder.moves(), budget)
        .at("push-right")
        .working(working)
        .asking(() -> questions.inOddColumn(cell));
  }

  @Override
  public void oddColumnDone() {
    fadeUpTo(0);
    board.show(Role.FOCUS, top, 0, 2, 1);
    board.show(Role.SOURCE, top, 1, 2, columns - 1);
    recorder
        .step("column-done", "binary-table.sweep.column-done", columns / 2)
        .at("odd-column")
        .working(tally(Message.of("binary-table.work.odd-column"), 2, top * columns + 2))
        .onPaper(board, "binary-table.paper.column");
  }

  @Override
  public void blockRead(int left, int pattern) {
    recorder.phase("binary-table.phase.blocks");
    blockPattern = pattern;
    fadeUpTo(left);
    board.show(Role.FOCUS, top, left, 2, 2);
    cases.show(Role.PIVOT, pattern);
    List<Integer> needed = Square.ellsClearing(pattern);
    ells().light(needed);
    String picture = Square.picture(pattern);
    String key = pattern == 0 ? "binary-table.sweep.block-empty" : "binary-table.sweep.block";
    Message caption = Message.of(key, picture, needed.size());
    Recorder.Draft step =
        recorder
            .step(
                "block",
                left < 2 ? sentences(Message.of("binary-table.sweep.cases"), caption) : caption)
            .at("block")
            .working(FourElls.covering(pattern))
            .detail("pattern", picture)
            .asking(() -> cases.ask(pattern, board.area(Role.FOCUS, top, left, 2, 2)));
    if (left / 2 < KEY_BLOCKS) {
      step.key();
    }
  }

  @Override
  public void blockFlipped(int left, int ell) {
    Square block = new Square(top, left);
    int before = blockPattern;
    blockPattern ^= ell;
    fadeUpTo(left);
    Working.Builder working = stage.play(block.move(ell));
    ells().light(List.of(ell));
    cases.show(Role.PIVOT, blockPattern);
    Recorder.Draft step =
        recorder
            .step(
                "move",
                blockPattern == 0
                    ? "binary-table.sweep.block-last"
                    : "binary-table.sweep.block-move",
                Integer.bitCount(before & ell),
                Square.picture(blockPattern),
                Square.moves(blockPattern),
                recorder.moves(),
                budget)
            .at("block-move")
            .working(working)
            .asking(() -> questions.inBlock(block, before));
    if (!blockMoveSeen) {
      step.key();
    }
    blockMoveSeen = true;
  }

  /** Fades the swept rows, and the last two rows left of this column. */
  private void fadeUpTo(int column) {
    board.show(Role.DONE, 0, 0, top, columns);
    board.show(Role.DONE, top, 0, 2, column);
  }

  /** Appears with the first block. */
  private FourElls ells() {
    if (ells == null) {
      ells = new FourElls(recorder, 2);
    }
    return ells;
  }

  private static Message sentences(Message first, Message second) {
    return Message.of("common.sentences", first, second);
  }
}
