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
      String before = stage.board().get(first.row(), first.column());
      int times = runs.map(counts -> counts.get(first.row(), first.column())).orElse(1);
      Working.Builder working =
          puzzle.look() == Look.HANDLES ? turn(move) : stage.play(move, times);
      answer.ifPresent(
          sheet -> {
            sheet.show(Role.DONE, 0, 0, first.row(), sheet.columns());
            sheet.show(Role.DONE, first.row(), 0, 1, first.column());
            sheet.show(Role.SOURCE, first.row(), first.column());
            stage.board().show(Role.FOCUS, first.row(), first.column());
          });
      String after = stage.board().get(first.row(), first.column());
      int row = first.row() + 1;
      int column = first.column() + 1;
      recorder
          .step(
              "move",
              times == 1
                  ? puzzle.phrase(
                      "play", seen, total, move, row, column, before, after, modulus - 1)
                  : puzzle.phrase(
                      "play-run",
                      seen,
                      recorder.moves(),
                      total,
                      move,
                      times,
                      before,
                      after,
                      modulus))
          .working(working);
    }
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
    } else if (puzzle.wantsFewest() || count > stage.bound()) {
      verdict = Message.of("stage.unproven");
    } else if (stage.bound() > puzzle.bound(board.shape())) {
      verdict = Message.of("stage.within-easy", stage.bound(), puzzle.bound(board.shape()));
    } else {
      verdict = Message.of("stage.within", puzzle.bound(board.shape()));
    }
    Message caption =
        count == 0
            ? Message.of("stage.already-clear")
            : Message.of("common.sentences", puzzle.phrase("solved", count), verdict);
    recorder.step("solved", caption).key();
  }
}
