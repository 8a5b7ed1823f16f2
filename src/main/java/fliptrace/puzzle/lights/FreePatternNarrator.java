package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.function.Function;

/** Shows what a free unknown is on the board: presses that change nothing. */
final class FreePatternNarrator {
  private FreePatternNarrator() {}

  /**
   * Ends the story of an elimination that had free unknowns.
   *
   * @param onBoard the presses that values of the unknowns stand for on a clear board
   */
  static void tell(EliminationNarrator story, Outcome outcome, Function<int[], Board> onBoard) {
    if (outcome instanceof Outcome.Impossible impossible) {
      // The finale's weights take this panel's place, and hold the same numbers.
      story.recorder.phase("stage.phase.proof");
      step(story.stage, impossible.weights(), 1, Message.of("lights.quiet.proof"))
          .askingAloud("lights.ask.quiet.proof");
    } else if (!story.free().isEmpty()) {
      Board pattern = onBoard.apply(story.equations().firstNullVector(story.rule.field()));
      String unknown = Formulas.unknown(story.free().get(0));
      step(story.stage, pattern, 2, Message.of("lights.quiet.other", unknown))
          .askingAloud("lights.ask.quiet.other", unknown);
    }
  }

  private static Recorder.Draft step(Stage stage, Board pattern, int slot, Message caption) {
    Sheet sheet = stage.boardShaped("free-pattern", Message.of("lights.quiet"), Look.COUNTS, slot);
    Stage.showNonZero(pattern, Role.SOURCE, sheet.setAll(pattern));
    return stage.recorder().step("free-pattern", caption).key();
  }
}
