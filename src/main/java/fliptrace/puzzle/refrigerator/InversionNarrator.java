package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link Inversion}, one line a step. */
final class InversionNarrator implements Inversion.Events {
  private final Recorder recorder;
  private final Sheet answer;
  private final boolean columns;
  private Board turns;
  private int inverted;
  private boolean savingSeen;

  private InversionNarrator(Board first, Stage stage) {
    recorder = stage.recorder();
    answer = stage.answer(1).setAll(first);
    columns = new OddLines(first).areColumns();
    turns = first;
  }

  static Outcome tell(Board first, Stage stage) {
    InversionNarrator narrator = new InversionNarrator(first, stage);
    Recorder recorder = stage.recorder();
    recorder.phase("quiet.phase.shorten");
    Stage.showNonZero(first, Role.FOCUS, narrator.answer);
    recorder
        .step("lines-start", "refrigerator.lines.start", first.sum())
        .at("lines-start")
        .key()
        .askingAloud("refrigerator.ask.lines");
    Outcome.Solved solved = Inversion.shorten(first, narrator);
    String proof = Inversion.isExact(first) ? "exact" : solved.minimal() ? "thin" : "found";
    Stage.showNonZero(narrator.turns, Role.FOCUS, narrator.answer);
    Message count = Message.of("refrigerator.lines.best", narrator.turns.sum(), first.sum());
    recorder
        .step("lines-best", "common.sentences", count, Message.of("refrigerator.lines." + proof))
        .key();
    return solved;
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void crossingsChosen(boolean[] crossings, boolean exact) {
    List<Integer> chosen = new ArrayList<>();
    for (int place = 0; place < crossings.length; place++) {
      if (crossings[place]) {
        chosen.add(place + 1);
        show(area(Role.FOCUS, !columns, place));
      }
    }
    recorder
        .step(
            "lines-choose",
            exact ? "refrigerator.lines.every-set" : "refrigerator.lines.some-sets",
            kind(!columns),
            kind(columns),
            Message.list(chosen))
        .at("lines-choose")
        .key();
  }

  @Override
  public void crossingInverted(int place, OddLines lines) {
    invert("lines-cross", !columns, place, lines.toBoard());
  }

  @Override
  public void lineInverted(int line, OddLines lines) {
    Recorder.Draft step = invert("lines-invert", columns, line, lines.toBoard());
    if (!savingSeen) {
      Message prompt = Message.of("refrigerator.ask.line", LinePairs.name(columns, line));
      step.key().asking(() -> new Question.Open(prompt, List.of(area(Role.FOCUS, columns, line))));
    }
    savingSeen = true;
  }

  @Override
  public void evenedUp(int line, OddLines lines) {
    invert("lines-even", columns, line, lines.toBoard()).key();
  }

  private Recorder.Draft invert(String kind, boolean column, int line, Board after) {
    int length = column ? after.rows() : after.columns();
    int had = turnsIn(turns, column, line);
    Working.Builder working =
        Working.single(0)
            .plus(Message.of("refrigerator.work.turns-before"), (int) turns.sum())
            .minus(Message.of("refrigerator.work.line-had"), had)
            .plus(Message.of("refrigerator.work.line-has", length, had), length - had)
            .as(Role.CHANGED)
            .sum(Message.of("refrigerator.work.turns-after"), (int) after.sum());
    turns = after;
    answer.setAll(after);
    show(area(Role.CHANGED, column, line));
    String key = "refrigerator." + kind.replace('-', '.');
    return recorder
        .step(kind, key, LinePairs.name(column, line), had, length, inverted++)
        .at(kind)
        .working(working);
  }

  private static int turnsIn(Board turns, boolean column, int line) {
    int sum = 0;
    for (int place = 0; place < (column ? turns.rows() : turns.columns()); place++) {
      sum += column ? turns.get(place, line) : turns.get(line, place);
    }
    return sum;
  }

  private Step.Highlight area(Role role, boolean column, int line) {
    return column
        ? answer.area(role, 0, line, answer.rows(), 1)
        : answer.area(role, line, 0, 1, answer.columns());
  }

  private void show(Step.Highlight area) {
    answer.show(area.role(), area.row(), area.column(), area.rows(), area.columns());
  }

  private static Message kind(boolean columns) {
    return Message.of(columns ? "refrigerator.columns" : "refrigerator.rows");
  }
}
