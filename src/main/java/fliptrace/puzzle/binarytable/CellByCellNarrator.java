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
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link CellByCell}. */
final class CellByCellNarrator implements CellByCell.Events {
  private static final List<String> NTH_FLIP = List.of("first", "second", "third");

  private final Stage stage;
  private final Recorder recorder;
  private final Sheet board;
  private final FourElls ells;
  private final List<Integer> unplayed = new ArrayList<>();
  private Cell cell = new Cell(0, 0);
  private Square square = new Square(0, 0);

  private CellByCellNarrator(Stage stage) {
    this.stage = stage;
    recorder = stage.recorder();
    board = stage.board();
    ells = new FourElls(recorder, 1);
  }

  static Outcome tell(Board board, Stage stage) {
    CellByCellNarrator narrator = new CellByCellNarrator(stage);
    stage.recorder().phase("binary-table.phase.cells");
    Stage.showNonZero(board, Role.FOCUS, stage.board());
    stage
        .recorder()
        .step("start", "binary-table.cells.start", board.sum(), 3 * board.sum(), stage.bound())
        .at("start")
        .key();
    return CellByCell.solve(board, narrator);
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void oneFound(int row, int column, int top, int left) {
    cell = new Cell(row, column);
    square = new Square(top, left);
    unplayed.addAll(Square.ellsClearing(Square.corner(row - top, column - left)));
    board.show(Role.DONE, 0, 0, top, board.columns());
    board.show(Role.SOURCE, top, left, 2, 2);
    board.show(Role.FOCUS, row, column);
    ells.light(unplayed);
    Working.Builder flips = square.columns().working(0);
    for (int ell : unplayed) {
      flips.plus(Message.of("binary-table.work.ell", Square.picture(ell)), Square.bits(ell));
      flips.as(Role.SOURCE);
    }
    flips.sum(
        Message.of("binary-table.work.flips"),
        square.columns().values(any -> any.equals(cell) ? 3 : 2));
    Recorder.Draft step =
        recorder.step("cell", "binary-table.cells.find", cell).at("find").working(flips);
    if (recorder.moves() == 0) {
      Message prompt = Message.of("binary-table.ask.alone", cell);
      step.key()
          .asking(
              () -> new Question.Open(prompt, List.of(board.area(Role.FOCUS, row, column, 1, 1))));
    }
  }

  @Override
  public void flipped(int ell) {
    List<Integer> choices = List.copyOf(unplayed);
    unplayed.remove(Integer.valueOf(ell));
    board.show(Role.DONE, 0, 0, square.top(), board.columns());
    Working.Builder working = stage.play(square.move(ell));
    ells.light(List.of(ell));
    board.show(Role.FOCUS, cell.row(), cell.column());
    String key = "binary-table.cells." + NTH_FLIP.get(2 - unplayed.size());
    Recorder.Draft step =
        recorder
            .step("move", key, cell, recorder.moves(), stage.bound())
            .at("flip")
            .working(working)
            .asking(() -> new EllQuestions(board).through(cell, square, choices));
    if (recorder.moves() == NTH_FLIP.size()) {
      step.key().onPaper(board, "binary-table.paper.cell", cell);
    }
  }
}
