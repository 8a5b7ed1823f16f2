package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.RuleNarrator;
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

  /** The judge must be {@link Judge#on on} the board. */
  static Trace of(Judge judge, Board board, Verdict verdict) {
    Stage stage = new Stage(judge.puzzle(), board, judge.bound(board.shape()));
    Recorder recorder = stage.recorder();
    RuleNarrator.tell(stage);
    recorder.phase("judge.phase.replay");
    if (judge.wantsValues()) {
      new Substitution(stage, (Network) board.wiring().orElseThrow()).tell(verdict.played());
    } else {
      play(judge, stage, verdict);
    }

    recorder.phase("judge.phase.verdict");
    if (verdict.played().count() == verdict.legal()) {
      showFault(stage, verdict);
    }
    String key = verdict.correct() ? "judge.replay.right" : "judge.replay.wrong";
    recorder.step("verdict", Message.of(key, verdict.message())).key();
    return stage.finish("replay", List.of());
  }

  private static void play(Judge judge, Stage stage, Verdict verdict) {
    Recorder recorder = stage.recorder();
    long total = verdict.legal();
    boolean cutShort =
        verdict.kind() == Verdict.Kind.ILLEGAL_MOVE || verdict.kind() == Verdict.Kind.MALFORMED;
    String start = cutShort ? "judge.replay.until" : "judge.replay.start";
    String none = judge.form().isNumber() ? "judge.replay.count" : "judge.replay.none";
    recorder.step("start", total == 0 ? none : start, total).key();
    boolean named = !judge.names().isEmpty();
    for (Move move : verdict.played()) {
      stage.play(move);
      if (move.cells().size() == 1 && !named) {
        stage.board().show(Role.FOCUS, move.cells().get(0).row(), move.cells().get(0).column());
      }
      String key = named ? "judge.replay.button" : "judge.replay.move";
      recorder.step("move", key, recorder.moves(), total, judge.puzzle().rule().name(move));
    }
    long shown = verdict.played().count();
    if (shown < total) {
      recorder.step("skip", "judge.replay.skip", total - shown).key();
    }
  }

  private static void showFault(Stage stage, Verdict verdict) {
    Board position = stage.position();
    for (Cell cell : verdict.illegal().map(Move::cells).orElse(List.of())) {
      if (position.shape().contains(cell.row(), cell.column())) {
        stage.board().show(Role.CLASH, cell.row(), cell.column());
      }
    }
    if (verdict.kind() == Verdict.Kind.CELLS_LEFT) {
      for (Cell cell : Stage.nonZero(new Referee(stage.puzzle().rule()).beyondGoal(position))) {
        stage.recorder().show(stage.scenery().lightAndGoal(Role.CLASH, cell));
      }
    }
  }
}
