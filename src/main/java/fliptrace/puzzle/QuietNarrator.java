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
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells the story of {@link QuietSearch}: the patterns, some of the tries, and the winner. Each try
 * has panels of its own, so that it starts from the first answer and not from the try before it.
 */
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
  private final int patternSlot;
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
    patternSlot = stage.answer(1).setAll(first).slot() == 1 ? 2 : 1;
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
    Stage.showNonZero(first, Role.FOCUS, stage.answer(1));
    Message noun = stage.moveNoun(2);
    String all = Message.grouped(answers);
    recorder
        .step("quiet-start", "quiet.start", stage.moves(fewest), noun, patterns.size(), p, all)
        .at("quiet-start")
        .key()
        .askingAloud("quiet.ask.start", noun);
    for (int index = 0; index < patterns.size(); index++) {
      showPattern(index);
    }
  }

  /**
   * Shows why it is quiet at the cell that it touches most. A is symmetric, so that is a weight.
   */
  private void showPattern(int index) {
    Board pattern = patterns.get(index);
    Referee referee = new Referee(stage.puzzle().rule());
    Move busiest = referee.heaviestMove(pattern);
    Cell cell = busiest.cells().get(0);
    int received = referee.weightOf(busiest, pattern);
    Sheet sheet = patternPanel("quiet-" + (index + 1), name(index), pattern);
    stage.showReach(sheet, Role.SOURCE, busiest);
    sheet.show(Role.FOCUS, cell.row(), cell.column());
    Message noun = stage.moveNoun(2);
    Recorder.Draft step =
        recorder
            .step("quiet-pattern", "quiet.pattern", name(index), cell, received, p, noun)
            .at("quiet-start")
            .working(
                WeightedSum.terms("", pattern, stage.effect(busiest), p)
                    .sum(Message.of("quiet.work.gains", CellColumns.name(cell)), received % p)
                    .as(Role.FOCUS));
    if (index == 0) {
      step.key().askingAloud("quiet.ask.pattern", noun);
    }
  }

  private Sheet patternPanel(String id, String name, Board pattern) {
    Message title = name.isEmpty() ? Message.of("quiet.nothing") : Message.of("quiet.panel", name);
    return stage.boardShaped(id, title, Look.COUNTS, patternSlot).setAll(pattern);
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
    Try shown = new Try("try-" + combination, combination);
    String verdict = moves > fewest ? "longer" : moves < fewest ? "shorter" : "tie-lost";
    Message caption =
        Message.of(
            "common.sentences",
            Message.of("quiet.try", shown.name, stage.moves(moves)),
            Message.of("quiet." + (leads && moves == fewest ? "tie-won" : verdict), fewest));
    Recorder.Draft step =
        recorder
            .step("quiet-try", afterSkipping(combination, caption))
            .at("quiet-try")
            .working(shown.working(moves))
            .detail("count", Long.toString(moves));
    if (combination == 1 || moves < fewest) {
      step.key().asking(shown::ask);
    }
    lastShown = combination;
  }

  private void conclude(Board shortest) {
    Try shown = new Try("shortest", best);
    String all = Message.grouped(answers);
    Message caption =
        best == 0
            ? Message.of("quiet.best-first", all, stage.moves(fewest))
            : Message.of("quiet.best", all, shown.name, stage.moves(fewest), first.sum());
    recorder
        .step("quiet-best", afterSkipping(answers, caption))
        .at("quiet-best")
        .working(shown.working(shortest.sum()))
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

  /** A combination in one panel, added to the first answer in another. */
  private final class Try {
    private final String name;
    private final Board added;
    private final Board result;
    private final Sheet pattern;
    private final Sheet answer;

    Try(String id, int combination) {
      Board sum = new Grid(first.shape()).freeze();
      for (int index = 0, rest = combination; rest > 0; index++, rest /= p) {
        for (int times = rest % p; times > 0; times--) {
          sum = Odometer.plus(sum, patterns.get(index), p);
        }
      }
      name = formula(combination);
      added = sum;
      result = Odometer.plus(first, added, p);
      pattern = patternPanel("quiet-" + id, name, added);
      answer = stage.answerAgain("answer-" + id, first).setAll(result);
      Stage.showNonZero(added, Role.SOURCE, pattern);
      Stage.showNonZero(added, Role.CHANGED, answer);
      if (combination == 0) {
        Stage.showNonZero(first, Role.FOCUS, answer);
      }
    }

    /** The sum in each cell that changes or, if those are too many, their totals. */
    Working.Builder working(long moves) {
      CellColumns changed = new CellColumns(Stage.nonZero(added));
      if (!added.isClear() && changed.cells().size() <= CellColumns.MOST) {
        return changed
            .working(p)
            .plus(Message.of("quiet.work.first"), changed.on(first))
            .plus(Message.of("common.text", name), changed.on(added))
            .as(Role.SOURCE)
            .sum(Message.of("quiet.work.new"), changed.on(result))
            .as(Role.CHANGED);
      }
      return Working.single(0)
          .plus(Message.of("quiet.work.first"), (int) first.sum())
          .minus(Message.of("quiet.work.had"), total(changed.on(first)))
          .plus(Message.of("quiet.work.have"), total(changed.on(result)))
          .as(Role.CHANGED)
          .sum(Message.of("quiet.work.new"), (int) moves);
    }

    /** Asks about the cell with the largest total, where wrapping round is likeliest to show. */
    Question ask() {
      Cell cell = new Cell(0, 0);
      int most = 0;
      for (Cell next : Stage.nonZero(added)) {
        int total = first.get(next.row(), next.column()) + added.get(next.row(), next.column());
        if (total > most) {
          most = total;
          cell = next;
        }
      }
      return new Question.Numbers(
          Message.of("quiet.ask.sum", name, cell),
          List.of(
              pattern.area(Role.SOURCE, cell.row(), cell.column(), 1, 1),
              answer.area(Role.FOCUS, cell.row(), cell.column(), 1, 1)),
          p,
          List.of(
              new Question.Field(
                  Message.of("quiet.ask.sum.label", stage.moveNoun(2)),
                  result.get(cell.row(), cell.column()),
                  Message.of("quiet.ask.sum.wrong", p, stage.moves(p)))));
    }
  }

  private static int total(int[] values) {
    int total = 0;
    for (int value : values) {
      total += value;
    }
    return total;
  }
}
