package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.List;

/** Shows why a board is impossible: no move changes its weighted sum, and that sum is not 0. */
final class ProofNarrator {
  private final Stage stage;
  private final Recorder recorder;
  private final Board board;
  private final Board weights;
  private final Sheet sheet;
  private final int modulus;
  private final long sum;
  private final int remainder;

  private ProofNarrator(Stage stage, Board board, Board weights) {
    this.stage = stage;
    this.board = board;
    this.weights = weights;
    recorder = stage.recorder();
    sheet = stage.boardShaped("weights", Message.of("stage.weights"), Look.COUNTS, 1);
    sheet.setAll(weights);
    modulus = stage.puzzle().rule().modulus();
    sum = Referee.weightedSum(board, weights);
    remainder = (int) (sum % modulus);
  }

  static void tell(Stage stage, Board board, Board weights) {
    stage.recorder().phase("stage.phase.proof");
    ProofNarrator narrator = new ProofNarrator(stage, board, weights);
    narrator.addUp();
    narrator.tryAMove();
    narrator.conclude();
  }

  private void addUp() {
    Stage.showNonZero(weights, Role.FOCUS, sheet);
    Stage.showNonZero(weights, Role.SOURCE, stage.board());
    boolean handles = stage.puzzle().look() == Look.HANDLES;
    Message caption = Message.of("stage.weighted-sum", sum, remainder, modulus);
    recorder
        .step(
            "weights",
            handles
                ? Message.of("common.sentences", caption, Message.of("stage.handle-values"))
                : caption)
        .key()
        .working(
            WeightedSum.terms(Message.of("stage.work.cell-by-weight"), board, weights, modulus)
                .sum(Message.of("stage.work.weighted-sum"), remainder));
  }

  private void tryAMove() {
    Referee referee = new Referee(stage.puzzle().rule());
    Move move = referee.heaviestMove(weights);
    int added = referee.weightOf(move, weights);
    Message noun = stage.moveNoun(1);
    List<Step.Highlight> reach = stage.reach(sheet, Role.FOCUS, move);
    stage.showReach(sheet, Role.FOCUS, move);
    Message heading = Message.of("stage.work.gain-by-weight");
    recorder
        .step("invariant", "stage.invariant", noun, move, added, modulus)
        .key()
        .working(
            WeightedSum.terms(heading, stage.effect(move), weights, modulus)
                .sum(Message.of("stage.work.sum-gains"), added % modulus))
        .asking(() -> new Question.Open(Message.of("stage.ask.invariant", noun, move), reach));
  }

  private void conclude() {
    Stage.showNonZero(weights, Role.CLASH, sheet, stage.board());
    recorder
        .step("impossible", "stage.impossible", remainder, modulus)
        .key()
        .working(
            Working.columns(List.of(Message.of("stage.work.weighted-sum")), modulus)
                .plus(Message.of("stage.work.at-start"), remainder)
                .plus(Message.of("stage.work.any-moves", stage.moveNoun(2)), 0)
                .sum(Message.of("stage.work.at-end"), remainder)
                .as(Role.CLASH)
                .given(Message.of("stage.work.goal"), 0))
        .askingAloud("stage.ask.impossible");
  }
}
