package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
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

/** Shows why a board is impossible: no move changes its weighted sum, and the goal's differs. */
final class ProofNarrator {
  private final Stage stage;
  private final Recorder recorder;
  private final Board board;
  private final Board weights;
  private final Sheet sheet;
  private final int modulus;
  private final long sum;
  private final int remainder;
  private final Scenery scenery;
  private final long goalSum;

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
    scenery = stage.scenery();
    goalSum = Referee.weightedSum(scenery.goal(), weights);
  }

  static void tell(Stage stage, Board board, Board weights) {
    stage.recorder().phase("stage.phase.proof");
    ProofNarrator narrator = new ProofNarrator(stage, board, weights);
    narrator.addUp();
    narrator.tryAMove();
    narrator.weighGoal();
    narrator.conclude();
  }

  private void addUp() {
    Stage.showNonZero(weights, Role.FOCUS, sheet);
    Stage.showNonZero(weights, Role.SOURCE, stage.board());
    boolean handles = stage.puzzle().look() == Look.HANDLES;
    Message caption = Message.of(worded("stage.weighted-sum"), sum, remainder, modulus);
    recorder
        .step(
            "weights",
            handles
                ? Message.of("common.sentences", caption, Message.of("stage.handle-values"))
                : caption)
        .key()
        .working(
            terms(worded("stage.work.cell-by-weight"), board)
                .sum(Message.of("stage.work.weighted-sum"), remainder));
  }

  private void tryAMove() {
    Referee referee = new Referee(stage.puzzle().rule());
    Move move = referee.heaviestMove(weights);
    int added = referee.weightOf(move, weights);
    Message noun = stage.moveNoun(1);
    List<Step.Highlight> reach = stage.reach(sheet, Role.FOCUS, move);
    stage.showReach(sheet, Role.FOCUS, move);
    String name = stage.puzzle().rule().name(move);
    for (Cell light : Stage.nonZero(stage.effect(move))) {
      recorder.show(scenery.link(Role.SOURCE, move.cells().get(0), light));
    }
    recorder
        .step("invariant", worded("stage.invariant"), noun, name, added, modulus)
        .key()
        .working(
            terms("stage.work.gain-by-weight", stage.effect(move))
                .sum(Message.of("stage.work.sum-gains"), added % modulus))
        .asking(
            () -> new Question.Open(Message.of(worded("stage.ask.invariant"), noun, name), reach));
  }

  private void weighGoal() {
    if (scenery.goal().isClear()) {
      return;
    }
    Stage.showNonZero(weights, Role.FOCUS, sheet);
    scenery.goalSheet().ifPresent(goal -> Stage.showNonZero(weights, Role.SOURCE, goal));
    int left = (int) (goalSum % modulus);
    Message caption =
        scenery
            .sharedGoal()
            .map(value -> Message.of("stage.goal-sum.value", goalSum, left, modulus, value))
            .orElse(Message.of("stage.goal-sum.panel", goalSum, left, modulus));
    recorder
        .step("goal-sum", caption)
        .key()
        .working(
            terms("stage.work.goal-by-weight", scenery.goal())
                .sum(Message.of("stage.work.weighted-sum"), left));
  }

  private void conclude() {
    boolean clear = scenery.goal().isClear();
    int wanted = (int) (goalSum % modulus);
    Stage.showNonZero(weights, Role.CLASH, sheet, stage.board());
    recorder
        .step(
            "impossible",
            clear
                ? Message.of("stage.impossible", remainder, modulus)
                : Message.of("stage.impossible.goal", remainder, modulus, wanted))
        .key()
        .working(
            Working.columns(List.of(Message.of("stage.work.weighted-sum")), modulus)
                .plus(Message.of("stage.work.at-start"), remainder)
                .plus(Message.of("stage.work.any-moves", stage.moveNoun(2)), 0)
                .sum(Message.of("stage.work.at-end"), remainder)
                .as(Role.CLASH)
                .given(Message.of(clear ? "stage.work.goal" : "stage.work.the-goal"), wanted))
        .askingAloud(clear ? "stage.ask.impossible" : "stage.ask.impossible.goal");
  }

  private Working.Builder terms(String headingKey, Board values) {
    return scenery.isNetwork()
        ? WeightedSum.numberedTerms(Message.of(headingKey), values, weights, modulus)
        : WeightedSum.terms(Message.of(headingKey), values, weights, modulus);
  }

  private String worded(String key) {
    return scenery.isNetwork() ? key + ".network" : key;
  }
}
