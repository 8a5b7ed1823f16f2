package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.CellColumns;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link Search}: a few tries, how many were skipped, and the outcome. */
final class SearchNarrator implements Search.Events {
  private static final int TRIES_SHOWN = 4;

  private final Board board;
  private final Stage stage;
  private final Shape shape;
  private final Recorder recorder;
  private final Sheet turns;
  private final Sheet result;
  private int tries;
  private int skipped;
  private int lastTurns;
  private int lastClosed;

  private SearchNarrator(Board board, Stage stage) {
    this.board = board;
    this.stage = stage;
    shape = board.shape();
    recorder = stage.recorder();
    turns = stage.answer(1).drawnAfresh();
    result = stage.boardShaped("result", Message.of("refrigerator.result"), Look.HANDLES, 2);
    result.drawnAfresh().setAll(board);
  }

  static Outcome tell(Board board, Stage stage) {
    SearchNarrator narrator = new SearchNarrator(board, stage);
    long handles = board.shape().cells();
    stage.recorder().phase("refrigerator.phase.try");
    Stage.showNonZero(board, Role.FOCUS, stage.board());
    stage
        .recorder()
        .step("start", "refrigerator.search.start", handles, Message.grouped(1 << handles))
        .at("next-size")
        .key();
    return Search.solve(board, narrator);
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void tried(int set, int closed) {
    tries++;
    lastTurns = set;
    lastClosed = closed;
    int size = Integer.bitCount(set);
    if (closed == 0) {
      Working.Builder working = showLastTry();
      String count = Message.grouped(tries);
      recorder
          .step("found", "refrigerator.search.found", count, size, Message.grouped(skipped))
          .at("found")
          .working(working)
          .key();
    } else if (tries <= TRIES_SHOWN) {
      Working.Builder working = showLastTry();
      String key = size == 0 ? "refrigerator.search.nothing" : "refrigerator.search.try";
      recorder.step("try", key, tries, Integer.bitCount(closed)).at("try").working(working);
    } else {
      skipped++;
    }
  }

  @Override
  public void sizeFailed(int size) {
    boolean last = size == shape.cells();
    if (skipped > 0 || last) {
      Working.Builder working = showLastTry();
      String key = last ? "refrigerator.search.exhausted" : "refrigerator.search.skip";
      recorder
          .step("skip", key, Message.grouped(skipped), size, Message.grouped(tries))
          .at("next-size")
          .working(working)
          .key();
      skipped = 0;
    }
  }

  /** Works out one row of the result: that of a handle left closed, or else of one opened. */
  private Working.Builder showLastTry() {
    Board set = Search.board(shape, lastTurns);
    Board left = Search.board(shape, lastClosed);
    turns.setAll(set);
    result.setAll(left);
    Stage.showNonZero(set, Role.FOCUS, turns);
    Stage.showNonZero(left, Role.CLASH, result);
    List<Cell> closed = Stage.nonZero(left.isClear() ? board : left);
    Cell witness = closed.isEmpty() ? new Cell(0, 0) : closed.get(0);
    List<Cell> row = new ArrayList<>();
    for (int column = 0; column < shape.columns(); column++) {
      row.add(new Cell(witness.row(), column));
    }
    CellColumns shown = CellColumns.around(witness, row);
    shown.cells().forEach(cell -> stage.board().show(Role.SOURCE, cell.row(), cell.column()));
    return shown
        .working(2)
        .plus(Message.of("refrigerator.work.is-closed"), shown.on(board))
        .as(Role.SOURCE)
        .plus(Message.of("refrigerator.work.in-cross"), shown.values(cell -> inCross(set, cell)))
        .as(Role.FOCUS)
        .sum(Message.of("refrigerator.work.ends-closed"), shown.on(left));
  }

  private static int inCross(Board set, Cell centre) {
    int turns = 0;
    for (Cell turn : Stage.nonZero(set)) {
      turns += turn.row() == centre.row() || turn.column() == centre.column() ? 1 : 0;
    }
    return turns;
  }
}
