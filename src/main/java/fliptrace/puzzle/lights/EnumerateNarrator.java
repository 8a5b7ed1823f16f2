package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.linear.Formulas;
import fliptrace.linear.Opening;
import fliptrace.linear.RowWorking;
import fliptrace.message.Message;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import org.jspecify.annotations.Nullable;

/**
 * Tells the story of {@link Enumerate}: the first try row by row, a few more, the first answers,
 * how many tries were skipped between them, and the outcome.
 */
final class EnumerateNarrator implements Enumerate.Events {
  private static final int TRIES_SHOWN = 3;
  private static final int ANSWERS_SHOWN = 4;

  private final PressRule rule;
  private final Board board;
  private final Recorder recorder;
  private final NumberChaseNarrator numbers;
  private final Sheet presses;
  private final Sheet result;
  private int tries;
  private int answers;
  private int skipped;
  private int answersSkipped;
  private @Nullable Grid lastSkipped;

  /** The present try's operations, held back so that a skip before it does not show them. */
  private int pending;

  private EnumerateNarrator(PressRule rule, Board board, Stage stage) {
    this.rule = rule;
    this.board = board;
    recorder = stage.recorder();
    numbers = new NumberChaseNarrator(rule, board, stage);
    presses = stage.answer(1).drawnAfresh();
    result = stage.boardShaped("result", Message.of("lights.result"), stage.puzzle().look(), 2);
    result.drawnAfresh().setAll(board);
  }

  static Outcome tell(PressRule rule, Board board, Stage stage) {
    EnumerateNarrator narrator = new EnumerateNarrator(rule, board, stage);
    stage.recorder().phase("lights.phase.try");
    String firstRows = Formulas.power(rule.modulus(), board.columns());
    Opening.tell(rule, stage, Message.of("lights.enumerate.start", firstRows));
    Outcome outcome = new Enumerate(rule, board, narrator).solve();
    narrator.countPending();
    return outcome;
  }

  @Override
  public void count(int operations) {
    pending += operations;
  }

  @Override
  public void firstRowSet(Grid tried) {
    if (tries == 0) {
      numbers.firstRowSet(tried, Message.of("lights.enumerate.first-row"));
    }
  }

  @Override
  public void rowFilled(int row, Grid tried) {
    if (tries == 0) {
      countPending();
      showResult(tried.toBoard());
      numbers.rowFilled(row, tried);
    }
  }

  @Override
  public void tried(Grid tried, int cellsLeft) {
    boolean works = cellsLeft == 0;
    answers += works ? 1 : 0;
    if (tries >= TRIES_SHOWN && !(works && answers <= ANSWERS_SHOWN)) {
      tries++;
      skipped++;
      answersSkipped += works ? 1 : 0;
      lastSkipped = tried;
      countPending();
      return;
    }
    tellSkipped();
    tries++;
    countPending();
    Board shown = show(tried.toBoard());
    String number = Message.grouped(tries);
    if (works) {
      Recorder.Draft step =
          recorder
              .step("found", "lights.enumerate.found", number, shown.sum())
              .working(bottomRow(shown))
              .at("found");
      if (answers == 1) {
        step.key().askingAloud("lights.ask.enumerate.found");
      }
    } else {
      recorder
          .step("try", "lights.enumerate.try", number, cellsLeft)
          .working(bottomRow(shown))
          .at("try");
    }
  }

  @Override
  public void kept(Board best, int count) {
    tellSkipped();
    show(best);
    String key = count == 1 ? "lights.enumerate.only" : "lights.enumerate.best";
    recorder
        .step("best", key, Message.grouped(tries), best.sum(), Message.grouped(count))
        .working(bottomRow(best))
        .at("best")
        .key()
        .askingAloud("lights.ask.enumerate.best");
  }

  @Override
  public void exhausted() {
    tellSkipped();
    result.showRow(Role.CLASH, board.rows() - 1);
    recorder
        .step("exhausted", "lights.enumerate.exhausted", Message.grouped(tries))
        .at("exhausted")
        .key()
        .askingAloud("lights.ask.enumerate.exhausted");
  }

  private void tellSkipped() {
    if (lastSkipped == null) {
      return;
    }
    Board shown = show(lastSkipped.toBoard());
    recorder
        .step(
            "skip",
            answersSkipped == 0 ? "lights.enumerate.skip" : "lights.enumerate.skip.answers",
            Message.grouped(skipped),
            Message.grouped(tries),
            Message.grouped(answersSkipped))
        .working(bottomRow(shown))
        .at("skip");
    lastSkipped = null;
    skipped = 0;
    answersSkipped = 0;
  }

  /** Shows a whole try, and marks the cells that it fails to clear. */
  private Board show(Board tried) {
    presses.setAll(tried).showRow(Role.FOCUS, 0);
    Board after = showResult(tried);
    int last = board.rows() - 1;
    for (int column = 0; column < board.columns(); column++) {
      if (after.get(last, column) != 0) {
        result.show(Role.CLASH, last, column);
      }
    }
    return tried;
  }

  /** The chase has cleared the other rows, so this one decides a try. */
  private Working.Builder bottomRow(Board tried) {
    RowWorking last = new RowWorking(numbers.sums(), board.rows() - 1);
    int[] left = last.each(column -> Integer.parseInt(result.get(last.row(), column)));
    return last.after(tried::get).sum(Message.of("lights.line.left-over"), left);
  }

  private Board showResult(Board tried) {
    Board after = new Referee(rule).replay(board, Moves.counted(tried));
    result.setAll(after);
    return after;
  }

  private void countPending() {
    recorder.count(pending);
    pending = 0;
  }
}
