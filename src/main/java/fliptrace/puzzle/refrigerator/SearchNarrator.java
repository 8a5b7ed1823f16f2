package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;

/** Tells the story of {@link Search}: a few tries, how many were skipped, and the outcome. */
final class SearchNarrator implements Search.Events {
  private static final int TRIES_SHOWN = 4;

  private final Shape shape;
  private final Recorder recorder;
  private final Sheet turns;
  private final Sheet result;
  private int tries;
  private int skipped;
  private int lastTurns;
  private int lastClosed;

  private SearchNarrator(Board board, Stage stage) {
    shape = board.shape();
    recorder = stage.recorder();
    turns = stage.answer(1);
    result = stage.boardShaped("result", Message.of("refrigerator.result"), Look.HANDLES, 2);
    result.setAll(board);
  }

  static Outcome tell(Board board, Stage stage) {
    SearchNarrator narrator = new SearchNarrator(board, stage);
    long handles = board.shape().cells();
    stage.recorder().phase("refrigerator.phase.try");
    stage
        .recorder()
        .step("start", "refrigerator.search.start", handles, Message.grouped(1 << handles))
        .at("next-size")
        .key();
    return Search.solve(board, narrator);
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void tried(int set, int closed) {
    tries++;
    lastTurns = set;
    lastClosed = closed;
    int size = Integer.bitCount(set);
    if (closed == 0) {
      showLastTry();
      String count = Message.grouped(tries);
      recorder
          .step("found", "refrigerator.search.found", count, size, Message.grouped(skipped))
          .at("found")
          .key();
    } else if (tries <= TRIES_SHOWN) {
      showLastTry();
      String key = size == 0 ? "refrigerator.search.nothing" : "refrigerator.search.try";
      recorder.step("try", key, tries, Integer.bitCount(closed)).at("try");
    } else {
      skipped++;
    }
  }

  @Override
  public void sizeFailed(int size) {
    boolean last = size == shape.cells();
    if (skipped > 0 || last) {
      showLastTry();
      String key = last ? "refrigerator.search.exhausted" : "refrigerator.search.skip";
      recorder
          .step("skip", key, Message.grouped(skipped), size, Message.grouped(tries))
          .at("next-size")
          .key();
      skipped = 0;
    }
  }

  private void showLastTry() {
    turns.setAll(Search.board(shape, lastTurns));
    result.setAll(Search.board(shape, lastClosed));
    for (int handle = 0; handle < shape.cells(); handle++) {
      if (((lastTurns >> handle) & 1) == 1) {
        turns.show(Role.FOCUS, handle / shape.columns(), handle % shape.columns());
      }
    }
  }
}
