package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How every walkthrough ends: the answer is played on the board, or the proof is shown on it. */
final class Finale {
  /** Above this modulus a cell's moves share a step: mod 97 they would take up to 96. */
  private static final int LARGEST_PLAYED_SINGLY = 5;

  private final Stage stage;
  private final Puzzle puzzle;
  private final Recorder recorder;

  Finale(Stage stage) {
    this.stage = stage;
    this.puzzle = stage.puzzle();
    this.recorder = stage.recorder();
  }

  void tell(Board board, Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      if (recorder.moves() == 0) {
        recorder.phase(puzzle.id() + ".phase.play");
        play(solved.moves());
      }
      conclude(board, solved);
    } else {
      ProofNarrator.tell(stage, board, ((Outcome.Impossible) outcome).weights());
    }
  }

  private void play(Moves moves) {
    Optional<Sheet> answer = moves.counts().map(counts -> stage.answer(1).setAll(counts));
    long total = moves.count();
    int modulus = puzzle.rule().modulus();
    Optional<Board> runs = moves.counts().filter(counts -> modulus > LARGEST_PLAYED_SINGLY);
    long seen = 0;
    for (Move move : moves) {
      if (seen++ < recorder.moves()) {
        continue; // It was played with the rest of its run.
      }
      Cell first = move.cells().get(0);
      play(
          move,
          runs.map(counts -> counts.get(first.row(), first.column())).orElse(1),
          total,
          answer);
    }
  }

  private void play(Move move, int times, long total, Optional<Sheet> answer) {
    Cell first = move.cells().get(0);
    boolean apart = stage.scenery().isNetwork();
    int number = recorder.moves() + 1;
    String before = apart ? "" : stage.board().get(first.row(), first.column());
    Working.Builder working = puzzle.look() == Look.HANDLES ? turn(move) : stage.play(move, times);
    answer.ifPresent(
        sheet -> {
          sheet.show(Role.DONE, 0, 0, first.row(), sheet.columns());
          sheet.show(Role.DONE, first.row(), 0, 1, first.column());
          sheet.show(apart ? Role.FOCUS : Role.SOURCE, first.row(), first.column());
          if (!apart) {
            stage.board().show(Role.FOCUS, first.row(), first.column());
          }
        });
    Variant variant = puzzle.variant();
    Message caption;
    if (apart || variant.press().isPresent() || variant.wrap() != Variant.Wrap.NONE) {
      caption = anyPress(move, number, times, total);
    } else {
      String after = stage.board().get(first.row(), first.column());
      int modulus = puzzle.rule().modulus();
      int row = first.row() + 1;
      int column = first.column() + 1;
      caption =
          times == 1
              ? puzzle.phrase("play", number, total, move, row, column, before, after, modulus - 1)
              : puzzle.phrase(
                  "play-run", number, recorder.moves(), total, move, times, before, after, modulus);
    }
    recorder.step("move", caption).working(working);
  }

  /** Names what the press reaches, which need be neither its own cell nor its neighbours. */
  private Message anyPress(Move move, int number, int times, long total) {
    Scenery scenery = stage.scenery();
    List<Cell> reached = Stage.nonZero(stage.effect(move));
    Message what;
    if (scenery.isNetwork()) {
      List<String> lights = new ArrayList<>();
      reached.forEach(light -> lights.add(scenery.label(light)));
      String key =
          lights.size() > CellColumns.MOST ? "stage.play.button.many" : "stage.play.button";
      what = Message.of(key, puzzle.rule().name(move), lights.size(), Message.list(lights));
    } else {
      scenery.showCentre(Role.FOCUS);
      what = Message.of("stage.play.cell", move, reached.size());
    }
    return times == 1
        ? Message.of("stage.play", number, total, what)
        : Message.of("stage.play-run", number, recorder.moves(), total, what, times);
  }

  /** Handles show no numbers to add, and a cross may be long, so this counts the closed ones. */
  private Working.Builder turn(Move move) {
    Board before = stage.position();
    Board cross = stage.effect(move);
    int closed = (int) Referee.weightedSum(before, cross);
    stage.play(move);
    return Working.single(0)
        .plus(Message.of("stage.work.closed-before"), (int) before.sum())
        .minus(Message.of("stage.work.opened"), closed)
        .as(Role.CHANGED)
        .plus(Message.of("stage.work.closed"), (int) cross.sum() - closed)
        .as(Role.CHANGED)
        .sum(Message.of("stage.work.closed-after"), (int) stage.position().sum());
  }

  private void conclude(Board board, Outcome.Solved solved) {
    long count = solved.moves().count();
    Message verdict;
    if (solved.minimal()) {
      verdict = Message.of("stage.shortest");
    } else if (puzzle.wantsFewest() || count > stage.bound() || !hasJudge()) {
      verdict = Message.of("stage.unproven");
    } else if (stage.bound() > puzzle.bound(board.shape())) {
      verdict = Message.of("stage.within-easy", stage.bound(), puzzle.bound(board.shape()));
    } else {
      verdict = Message.of("stage.within", puzzle.bound(board.shape()));
    }
    Scenery scenery = stage.scenery();
    boolean clear = scenery.goal().isClear();
    scenery
        .goalSheet()
        .ifPresent(sheet -> sheet.show(Role.SOURCE, 0, 0, sheet.rows(), sheet.columns()));
    Message reached =
        scenery
            .sharedGoal()
            .map(
                value ->
                    clear
                        ? puzzle.phrase("solved", count)
                        : Message.of("stage.reached.value", stage.moves(count), value))
            .orElse(Message.of("stage.reached.panel", stage.moves(count)));
    Message caption =
        count == 0
            ? Message.of(clear ? "stage.already-clear" : "stage.already-there")
            : Message.of("common.sentences", reached, verdict);
    recorder.step("solved", caption).key();
  }

  /** No judge sets another rule, or a modulus of the user's choice. */
  private boolean hasJudge() {
    return stage.scenery().isPlain() && puzzle.rule().modulus() == puzzle.moduli().get(0);
  }
}
