package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Trace;
import java.util.List;

/** Tells someone's answer as a walkthrough: the board, each legal move, then the verdict. */
final class Replay {
  /** An answer may be far over the bound; its page need not be. */
  private static final int BOUNDS_SHOWN = 3;

  private static final int FEWEST_SHOWN = 1000;

  private Replay() {}

  /** How many moves a replay may need; none where no method traces the board. */
  static long mostShown(Judge judge, Shape shape) {
    for (Method method : judge.puzzle().methods()) {
      if (method.traces().allows(shape)) {
        return Math.max(FEWEST_SHOWN, BOUNDS_SHOWN * judge.bound(shape));
      }
    }
    return 0;
  }

  static Trace of(Judge judge, Board board, Verdict verdict) {
    Stage stage = new Stage(judge.puzzle(), board, judge.bound(board.shape()));
    Recorder recorder = stage.recorder();
    long total = verdict.legal();
    long shown = verdict.played().count();

    recorder.phase("judge.phase.replay");
    boolean cutShort = verdict.illegal().isPresent() || verdict.kind() == Verdict.Kind.MALFORMED;
    String start = cutShort ? "judge.replay.until" : "judge.replay.start";
    String none = judge.form() == Form.COUNT ? "judge.replay.count" : "judge.replay.none";
    recorder.step("start", total == 0 ? none : start, total).key();
    for (Move move : verdict.played()) {
      stage.play(move);
      if (move.cells().size() == 1) {
        stage.board().show(Role.FOCUS, move.cells().get(0).row(), move.cells().get(0).column());
      }
      recorder.step("move", "judge.replay.move", recorder.moves(), total, move);
    }
    if (shown < total) {
      recorder.step("skip", "judge.replay.skip", total - shown).key();
    }

    recorder.phase("judge.phase.verdict");
    if (shown == total) {
      showFault(stage, verdict);
    }
    String key = verdict.correct() ? "judge.replay.right" : "judge.replay.wrong";
    recorder.step("verdict", Message.of(key, verdict.message())).key();
    return stage.finish("replay", List.of());
  }

  private static void showFault(Stage stage, Verdict verdict) {
    Board position = stage.position();
    for (Cell cell : verdict.illegal().map(Move::cells).orElse(List.of())) {
      if (position.shape().contains(cell.row(), cell.column())) {
        stage.board().show(Role.CLASH, cell.row(), cell.column());
      }
    }
    if (verdict.kind() == Verdict.Kind.CELLS_LEFT) {
      for (int row = 0; row < position.rows(); row++) {
        for (int column = 0; column < position.columns(); column++) {
          if (position.get(row, column) != 0) {
            stage.board().show(Role.CLASH, row, column);
          }
        }
      }
    }
  }
}
