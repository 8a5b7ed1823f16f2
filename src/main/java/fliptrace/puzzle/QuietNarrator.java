package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link QuietSearch}: the patterns, some of the tries, and the winner. */
final class QuietNarrator implements QuietSearch.Events {
  /** A search with no more answers than this shows them all. */
  private static final int FEW_ANSWERS = 9;

  private static final int FIRST_TRIES = 3;
  private static final int MOST_IMPROVEMENTS = 10;

  private final Stage stage;
  private final Recorder recorder;
  private final Board first;
  private final List<Board> patterns;
  private final int p;
  private final int answers;
  private final Sheet answer;
  private final Sheet added;
  private int best;
  private long fewest;
  private int lastShown;
  private int improvements;

  private QuietNarrator(Board first, List<Board> patterns, Stage stage) {
    this.stage = stage;
    this.first = first;
    this.patterns = patterns;
    recorder = stage.recorder();
    p = stage.puzzle().rule().modulus();
    answers = QuietSearch.answers(patterns.size(), p);
    fewest = first.sum();
    answer = stage.answer(1).setAll(first);
    int freeSlot = answer.slot() == 1 ? 2 : 1;
    added = stage.boardShaped("quiet", Message.of("quiet.panel"), Look.COUNTS, freeSlot);
  }

  static Board tell(Board first, List<Board> patterns, Stage stage) {
    QuietNarrator narrator = new QuietNarrator(first, new ArrayList<>(patterns), stage);
    narrator.introduce();
    Board shortest = QuietSearch.shortest(first, narrator.patterns, narrator.p, narrator);
    narrator.conclude(shortest);
    return shortest;
  }

  static void tellUnproven(Message reason, Stage stage) {
    stage.recorder().phase("quiet.phase.shorten");
    stage.recorder().step("unproven", reason).key();
  }

  private void introduce() {
    recorder.phase("quiet.phase.shorten");
    recorder
        .step("quiet-start", "quiet.start", fewest, patterns.size(), p, Message.grouped(answers))
        .at("quiet-start")
        .key()
        .askingAloud("quiet.ask.start");
    for (int index = 0; index < patterns.size(); index++) {
      showPattern(index);
    }
  }

  /**
   * Shows why it is quiet at the cell that it touches most. A is symmetric, so that is a weight.
   */
  private void showPattern(int index) {
    Board pattern = patterns.get(index);
    Rule rule = stage.puzzle().rule();
    Move busiest = new Referee(rule).heaviestMove(pattern);
    Cell cell = busiest.cells().get(0);
    added.setAll(pattern);
    stage.showReach(added, Role.SOURCE, busiest);
    stage.board().show(Role.FOCUS, cell.row(), cell.column());
    String received = SpeltSum.ofMove(rule, busiest, pattern);
    Recorder.Draft step =
        recorder
            .step("quiet-pattern", "quiet.pattern", name(index), cell, received, p)
            .at("quiet-start");
    if (index == 0) {
      step.key().askingAloud("quiet.ask.pattern");
    }
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void grouped(int groups) {
    recorder
        .step("quiet-group", "quiet.group", Message.grouped(answers), first.shape().cells(), groups)
        .at("quiet-group");
  }

  @Override
  public void transformed() {
    recorder
        .step("quiet-transform", "quiet.transform", patterns.size(), Message.grouped(answers))
        .at("quiet-transform");
  }

  @Override
  public void tried(int combination, long moves, boolean leads) {
    boolean improves = moves < fewest;
    if (answers <= FEW_ANSWERS
        || combination <= FIRST_TRIES
        || (improves && ++improvements <= MOST_IMPROVEMENTS)) {
      showTry(combination, moves, leads);
    }
    if (leads) {
      best = combination;
      fewest = moves;
    }
  }

  private void showTry(int combination, long moves, boolean leads) {
    Board sum = show(combination);
    String verdict = moves > fewest ? "longer" : moves < fewest ? "shorter" : "tie-lost";
    Message caption =
        Message.of(
            "common.sentences",
            Message.of("quiet.try", formula(combination), p, moves),
            Message.of("quiet." + (leads && moves == fewest ? "tie-won" : verdict), fewest));
    Recorder.Draft step =
        recorder
            .step("quiet-try", afterSkipping(combination, caption))
            .at("quiet-try")
            .detail("count", Long.toString(moves));
    if (combination == 1 || moves < fewest) {
      step.key().asking(() -> askSum(combination, sum));
    }
    lastShown = combination;
  }

  private void conclude(Board shortest) {
    show(best);
    answer.setAll(shortest);
    String all = Message.grouped(answers);
    Message caption =
        best == 0
            ? Message.of("quiet.best-first", all, fewest)
            : Message.of("quiet.best", all, formula(best), fewest, first.sum());
    recorder
        .step("quiet-best", afterSkipping(answers, caption))
        .at("quiet-best")
        .key()
        .askingAloud("quiet.ask.best");
  }

  private Message afterSkipping(int combination, Message caption) {
    int skipped = combination - lastShown - 1;
    return skipped == 0
        ? caption
        : Message.of(
            "common.sentences", Message.of("quiet.skip", Message.grouped(skipped)), caption);
  }

  /** Shows a combination beside the answer that it gives, and returns the combination. */
  private Board show(int combination) {
    Board sum = new Grid(first.shape()).freeze();
    for (int index = 0, rest = combination; rest > 0; index++, rest /= p) {
      for (int times = rest % p; times > 0; times--) {
        sum = Odometer.plus(sum, patterns.get(index), p);
      }
    }
    added.setAll(sum);
    answer.setAll(Odometer.plus(first, sum, p));
    Stage.showNonZero(sum, Role.SOURCE, added);
    Stage.showNonZero(sum, Role.CHANGED, answer);
    return sum;
  }

  /** Asks about the cell with the largest total, where wrapping round is likeliest to show. */
  private Question askSum(int combination, Board sum) {
    Cell cell = new Cell(0, 0);
    int most = 0;
    for (int row = 0; row < sum.rows(); row++) {
      for (int column = 0; column < sum.columns(); column++) {
        int total = first.get(row, column) + sum.get(row, column);
        if (sum.get(row, column) != 0 && total > most) {
          most = total;
          cell = new Cell(row, column);
        }
      }
    }
    int more = sum.get(cell.row(), cell.column());
    return new Question.Numbers(
        Message.of("quiet.ask.sum", cell, most - more, formula(combination), more),
        List.of(answer.area(Role.FOCUS, cell.row(), cell.column(), 1, 1)),
        p,
        List.of(
            new Question.Field(
                Message.of("quiet.ask.sum.label"),
                most % p,
                Message.of("quiet.ask.sum.wrong", p))));
  }

  /** Such as {@code Q1 + 2·Q3}. */
  private String formula(int combination) {
    StringBuilder text = new StringBuilder();
    for (int index = 0, rest = combination; rest > 0; index++, rest /= p) {
      if (rest % p != 0) {
        text.append(text.length() == 0 ? "" : " + ");
        text.append(rest % p == 1 ? "" : rest % p + "·").append(name(index));
      }
    }
    return text.toString();
  }

  private static String name(int pattern) {
    return "Q" + (pattern + 1);
  }
}
