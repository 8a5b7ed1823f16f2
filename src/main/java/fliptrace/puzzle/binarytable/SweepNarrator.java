package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;

/** Tells the story of {@link Sweep}. */
final class SweepNarrator implements Sweep.Events {
  /** A larger table has thousands of moves, so each is told in fewer bytes. */
  private static final int MOST_CELLS_TOLD_IN_FULL = 900;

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
  private int movesAtLastRow;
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
    Move move = new Square(row, left).move(ell);
    boolean inFull = budget <= MOST_CELLS_TOLD_IN_FULL;
    board.show(Role.DONE, 0, 0, row, columns);
    board.show(Role.DONE, row, 0, 1, inFull ? column : 0);
    stage.play(move);
    board.show(Role.FOCUS, row, column);
    Message caption =
        inFull
            ? withCount(
                Message.of(
                    column == 0 ? "binary-table.sweep.edge" : "binary-table.sweep.down",
                    cell,
                    move.cells().get(1),
                    move.cells().get(2)))
            : Message.of("binary-table.sweep.brief", row + 1, column + 1, recorder.moves(), budget);
    Recorder.Draft step = recorder.step("move", caption).at("push-down");
    if (recorder.moves() <= ROW_MOVES_ASKED) {
      step.asking(() -> questions.inRow(cell));
    }
    if (recorder.moves() == 1) {
      step.key();
    }
  }

  @Override
  public void rowDone(int row) {
    int spent = recorder.moves() - movesAtLastRow;
    movesAtLastRow = recorder.moves();
    board.show(Role.DONE, 0, 0, row, columns);
    board.showRow(Role.FOCUS, row);
    boolean last = row == top - 1;
    Message caption =
        sentences(
            Message.of(
                spent == 0 ? "binary-table.sweep.row-empty" : "binary-table.sweep.row-done",
                row + 1,
                spent,
                recorder.moves(),
                (row + 1) * columns),
            Message.of(last ? "binary-table.sweep.stop" : "binary-table.sweep.stays"));
    Recorder.Draft step =
        recorder
            .step("row-done", caption)
            .at("next-row")
            .onPaper(board, "binary-table.paper.row", row + 1);
    if (last) {
      step.key().askingAloud("binary-table.ask.stop");
    } else if (row < KEY_ROWS) {
      step.key().askingAloud("binary-table.ask.row", row + 1);
    }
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
        .askingAloud("binary-table.ask.odd-column", columns);
  }

  @Override
  public void oddCellCleared(int row, int ell) {
    Cell cell = new Cell(row, 0);
    fadeUpTo(0);
    board.show(Role.DONE, top, 0, row - top, 1);
    stage.play(new Square(top, 0).move(ell));
    board.show(Role.FOCUS, row, 0);
    Message caption =
        Message.of("binary-table.sweep.right", cell, new Cell(top, 1), new Cell(top + 1, 1));
    recorder
        .step("move", withCount(caption))
        .at("push-right")
        .asking(() -> questions.inOddColumn(cell));
  }

  @Override
  public void oddColumnDone() {
    fadeUpTo(1);
    board.show(Role.SOURCE, top, 1, 2, columns - 1);
    int finished = top * columns + 2;
    recorder
        .step(
            "column-done",
            "binary-table.sweep.column-done",
            recorder.moves(),
            finished,
            columns / 2)
        .at("odd-column")
        .onPaper(board, "binary-table.paper.column");
  }

  @Override
  public void blockRead(int left, int pattern) {
    recorder.phase("binary-table.phase.blocks");
    blockPattern = pattern;
    fadeUpTo(left);
    board.show(Role.FOCUS, top, left, 2, 2);
    cases.show(Role.FOCUS, pattern);
    String picture = Square.picture(pattern);
    Recorder.Draft step =
        recorder
            .step(
                "block",
                pattern == 0 ? "binary-table.sweep.block-empty" : "binary-table.sweep.block",
                left + 1,
                left + 2,
                picture,
                Integer.bitCount(pattern),
                Square.ellsClearing(pattern).size())
            .at("block")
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
    stage.play(block.move(ell));
    cases.show(Role.SOURCE, before);
    cases.show(Role.FOCUS, blockPattern);
    Message caption =
        Message.of(
            blockPattern == 0 ? "binary-table.sweep.block-last" : "binary-table.sweep.block-move",
            Integer.bitCount(before & ell),
            Square.picture(before),
            Square.picture(blockPattern),
            Square.ellsClearing(blockPattern).size());
    Recorder.Draft step =
        recorder
            .step("move", withCount(caption))
            .at("block-move")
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

  private Message withCount(Message caption) {
    return sentences(caption, Message.of("binary-table.count", recorder.moves(), budget));
  }

  private static Message sentences(Message first, Message second) {
    return Message.of("common.sentences", first, second);
  }
}
