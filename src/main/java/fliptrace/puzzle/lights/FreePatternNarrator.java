package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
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
      step(story, impossible.weights(), 1, Message.of("lights.quiet.proof"))
          .askingAloud("lights.ask.quiet.proof");
    } else if (!story.free().isEmpty()) {
      Board pattern = onBoard.apply(story.equations().firstNullVector());
      String unknown = Formulas.unknown(story.free().get(0));
      Cell cell = story.equations().cellOfUnknown(story.free().get(0));
      Sheet answer = story.stage.answer(1);
      Step.Highlight chosen = answer.area(Role.SOURCE, cell.row(), cell.column(), 1, 1);
      answer.show(Role.SOURCE, cell.row(), cell.column());
      step(story, pattern, 2, Message.of("lights.quiet.other", unknown))
          .asking(Aloud.ask(Message.of("lights.ask.quiet.other", unknown), chosen));
    }
  }

  private static Recorder.Draft step(
      EliminationNarrator story, Board pattern, int slot, Message caption) {
    Message title = Message.of("lights.quiet");
    Sheet sheet = story.stage.boardShaped("free-pattern", title, Look.COUNTS, slot);
    Stage.showNonZero(pattern, Role.FOCUS, sheet.setAll(pattern));
    // A chase clears the other rows by itself, so the bottom one is the one to check.
    RowWorking last = new RowWorking(story.rule, pattern.shape(), pattern.rows() - 1);
    Working.Builder gains =
        last.addPresses(last.blank(), pattern::get)
            .sum(Message.of("lights.line.gain", pattern.rows()), new int[pattern.columns()]);
    return story.recorder.step("free-pattern", caption).working(gains).key();
  }
}
