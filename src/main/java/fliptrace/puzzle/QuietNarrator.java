package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.message.Message;
import fliptrace.shortest.Odometer;
import fliptrace.shortest.QuietPatterns;
import fliptrace.shortest.QuietSearch;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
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
  private final QuietPatterns patterns;
  private final int p;
  private final int answers;
  private final int patternSlot;
  private int best;
  private long fewest;
  private int lastShown;
  private int improvements;

  private QuietNarrator(Board first, QuietPatterns patterns, Stage stage) {
    this.stage = stage;
    this.first = first;
    this.patterns = patterns;
    recorder = stage.recorder();
    p = stage.puzzle().rule().modulus();
    answers = patterns.answers().intValue();
    fewest = first.sum();
    patternSlot = stage.answer(1).setAll(first).slot() == 1 ? 2 : 1;
  }

  static Board tell(Board first, QuietPatterns patterns, Stage stage) {
    QuietNarrator narrator = new QuietNarrator(first, patterns.kept(), stage);
    narrator.introduce();
    Board shortest = QuietSearch.shortest(first, narrator.patterns, narrator);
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
    Message caption =
        patterns.areFree()
            ? say("quiet.start", length(fewest), noun, patterns.size(), p, all)
            : say("quiet.start.orders", length(fewest), noun, patterns.size(), orders(), all);
    recorder
        .step("quiet-start", caption)
        .at("quiet-start")
        .key()
        .askingAloud(worded("quiet.ask.start", stage.scenery()), noun);
    for (int index = 0; index < patterns.size(); index++) {
      showPattern(index);
    }
  }

  private void showPattern(int index) {
    Board pattern = patterns.get(index);
    Sheet sheet = patternPanel("quiet-" + (index + 1), name(index), pattern);
    Recorder.Draft step =
        new QuietPatternNarrator(stage, pattern)
            .tell(name(index), patterns.orders().get(index), sheet);
    if (index == 0) {
      step.key().askingAloud(worded("quiet.ask.pattern", stage.scenery()), stage.moveNoun(2));
    }
  }

  /** The key of a phrase that speaks of cells, or of its twin for switches or for equations. */
  static String worded(String key, Scenery scenery) {
    return key + (scenery.isEquations() ? ".system" : scenery.isNetwork() ? ".network" : "");
  }

  private Message say(String key, Object... arguments) {
    return Message.of(worded(key, stage.scenery()), arguments);
  }

  /** Such as {@code 4 × 2}. */
  private String orders() {
    return String.join(" × ", patterns.orders().stream().map(String::valueOf).toList());
  }

  private Sheet patternPanel(String id, String name, Board pattern) {
    Message title = name.isEmpty() ? Message.of("quiet.nothing") : say("quiet.panel", name);
    return stage.buttonShaped(id, title, Look.COUNTS, patternSlot).setAll(pattern);
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void grouped(int groups) {
    recorder
        .step(
            "quiet-group",
            say("quiet.group", Message.grouped(answers), first.shape().cells(), groups))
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
    Message verdict =
        moves == fewest
            ? say(leads ? "quiet.tie-won" : "quiet.tie-lost", fewest)
            : Message.of(moves > fewest ? "quiet.longer" : "quiet.shorter", fewest);
    Message caption =
        Message.of("common.sentences", say("quiet.try", shown.name, length(moves)), verdict);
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
            ? Message.of("quiet.best-first", all, length(fewest))
            : Message.of("quiet.best", all, shown.name, length(fewest), first.sum());
    recorder
        .step("quiet-best", afterSkipping(answers, caption))
        .at("quiet-best")
        .working(shown.working(shortest.sum()))
        .key()
        .askingAloud("quiet.ask.best");
  }

  private Message length(long moves) {
    return stage.scenery().isEquations() ? Message.of("quiet.total", moves) : stage.moves(moves);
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
    int[] digits = QuietSearch.digits(combination, patterns);
    for (int index = 0; index < digits.length; index++) {
      if (digits[index] != 0) {
        text.append(text.length() == 0 ? "" : " + ");
        text.append(digits[index] == 1 ? "" : digits[index] + "·").append(name(index));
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
      int[] digits = QuietSearch.digits(combination, patterns);
      for (int index = 0; index < digits.length; index++) {
        for (int times = digits[index]; times > 0; times--) {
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
        return Working.columns(changed.cells().stream().map(this::heading).toList(), p)
            .plus(Message.of("quiet.work.first"), changed.on(first))
            .plus(Message.of("common.text", name), changed.on(added))
            .as(Role.SOURCE)
            .sum(Message.of("quiet.work.new"), changed.on(result))
            .as(Role.CHANGED);
      }
      return Working.single(0)
          .plus(Message.of("quiet.work.first"), (int) first.sum())
          .minus(say("quiet.work.had"), total(changed.on(first)))
          .plus(Message.of("quiet.work.have"), total(changed.on(result)))
          .as(Role.CHANGED)
          .sum(Message.of("quiet.work.new"), (int) moves);
    }

    private String heading(Cell button) {
      return stage.scenery().isNetwork()
          ? stage.puzzle().rule().name(Move.at(button.row(), button.column()))
          : CellColumns.name(button);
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
          say("quiet.ask.sum", name, stage.scenery().isNetwork() ? heading(cell) : cell),
          List.of(
              pattern.area(Role.SOURCE, cell.row(), cell.column(), 1, 1),
              answer.area(Role.FOCUS, cell.row(), cell.column(), 1, 1)),
          p,
          List.of(
              new Question.Field(
                  say("quiet.ask.sum.label", stage.moveNoun(2)),
                  result.get(cell.row(), cell.column()),
                  say("quiet.ask.sum.wrong", p, stage.moves(p)))));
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
