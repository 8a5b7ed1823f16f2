package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.message.Message;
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

  static Trace of(Judge judge, Board board, Verdict verdict) {
    Stage stage = new Stage(judge.puzzle(), board, judge.bound(board.shape()));
    Recorder recorder = stage.recorder();
    long total = verdict.played().count();
    long shown = Math.min(total, Math.max(FEWEST_SHOWN, BOUNDS_SHOWN * stage.bound()));

    recorder.phase("judge.phase.replay");
    boolean cutShort = verdict.illegal().isPresent() || verdict.kind() == Verdict.Kind.MALFORMED;
    String start = cutShort ? "judge.replay.until" : "judge.replay.start";
    recorder.step("start", total == 0 ? "judge.replay.none" : start, total).key();
    for (Move move : verdict.played()) {
      if (recorder.moves() == shown) {
        recorder.step("skip", "judge.replay.skip", total - shown).key();
        break;
      }
      stage.play(move);
      if (move.cells().size() == 1) {
        stage.board().show(Role.FOCUS, move.cells().get(0).row(), move.cells().get(0).column());
      }
      recorder.step("move", "judge.replay.move", recorder.moves(), total, move);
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
