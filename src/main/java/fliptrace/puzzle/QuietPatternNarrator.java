package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.List;

/** Shows why a pattern is quiet, at the light that it adds most to. */
final class QuietPatternNarrator {
  private static final int MOST_LINES = 6;

  private final Stage stage;
  private final Scenery scenery;
  private final Rule rule;
  private final Shape shape;
  private final Board pattern;
  private final Cell light;

  /** What each button adds to that light. */
  private final Board amounts;

  QuietPatternNarrator(Stage stage, Board pattern) {
    this.stage = stage;
    this.pattern = pattern;
    scenery = stage.scenery();
    rule = stage.puzzle().rule();
    shape = stage.position().shape();
    light = busiest();
    amounts = amounts();
  }

  /** {@code sheet} holds the pattern. */
  Recorder.Draft tell(String name, int order, Sheet sheet) {
    int modulus = rule.modulus();
    int received = (int) Referee.weightedSum(pattern, amounts);
    if (received == 0) {
      Stage.showNonZero(pattern, Role.SOURCE, sheet);
      return step(Message.of(QuietNarrator.worded("quiet.pattern.idle", scenery), name), order);
    }
    for (Cell button : Stage.nonZero(amounts)) {
      sheet.show(Role.SOURCE, button.row(), button.column());
    }
    if (!scenery.isEquations()) {
      (scenery.isNetwork() ? stage.board() : sheet).show(Role.FOCUS, light.row(), light.column());
    }
    String key = QuietNarrator.worded("quiet.pattern", scenery);
    Object place = scenery.isNetwork() ? scenery.label(light) : light;
    Working.Builder terms =
        scenery.isNetwork() ? namedTerms() : WeightedSum.terms("", pattern, amounts, modulus);
    Message gains =
        Message.of(QuietNarrator.worded("quiet.work.gains", scenery), scenery.label(light));
    return step(Message.of(key, name, place, received, modulus, stage.moveNoun(2)), order)
        .working(terms.sum(gains, received % modulus).as(Role.FOCUS));
  }

  private Recorder.Draft step(Message caption, int order) {
    Message whole =
        order == rule.modulus()
            ? caption
            : Message.of("common.sentences", caption, Message.of("quiet.order", order));
    return stage.recorder().step("quiet-pattern", whole).at("quiet-start");
  }

  private Working.Builder namedTerms() {
    Working.Builder working = Working.columns(List.of(""), rule.modulus());
    List<Cell> buttons = Stage.nonZero(amounts);
    buttons.removeIf(button -> pattern.get(0, button.column()) == 0);
    int shown = buttons.size() > MOST_LINES ? MOST_LINES - 1 : buttons.size();
    int others = 0;
    for (int at = 0; at < buttons.size(); at++) {
      int button = buttons.get(at).column();
      int times = pattern.get(0, button);
      int amount = amounts.get(0, button);
      if (at < shown) {
        String name = rule.name(Move.at(0, button));
        working.plus(Message.of("stage.work.term", name, times, amount), times * amount);
      } else {
        others += times * amount;
      }
    }
    return others == 0 ? working : working.plus(Message.of("quiet.work.others"), others);
  }

  private Cell busiest() {
    int[] gains = new int[(int) shape.cells()];
    for (Cell button : Stage.nonZero(pattern)) {
      int times = pattern.get(button.row(), button.column());
      rule.effects(
          shape,
          Move.at(button.row(), button.column()),
          (row, column, amount) -> gains[row * shape.columns() + column] += times * amount);
    }
    int most = 0;
    for (int at = 1; at < gains.length; at++) {
      most = gains[at] > gains[most] ? at : most;
    }
    return new Cell(most / shape.columns(), most % shape.columns());
  }

  private Board amounts() {
    Grid added = new Grid(pattern.shape());
    rule.forEachMove(
        shape,
        move ->
            rule.effects(
                shape,
                move,
                (row, column, amount) -> {
                  if (row == light.row() && column == light.column()) {
                    added.set(move.cells().get(0).row(), move.cells().get(0).column(), amount);
                  }
                }));
    return added.freeze();
  }
}
