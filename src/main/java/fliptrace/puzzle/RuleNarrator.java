package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.trace.Role;
import java.util.ArrayList;
import java.util.List;

/** The first step where the rule is not the puzzle's own: one press as an example, and the goal. */
public final class RuleNarrator {
  private final Stage stage;
  private final Scenery scenery;
  private final Rule rule;
  private final Variant variant;
  private final Shape shape;

  private RuleNarrator(Stage stage) {
    this.stage = stage;
    scenery = stage.scenery();
    rule = stage.puzzle().rule();
    variant = stage.puzzle().variant();
    shape = scenery.goal().shape();
  }

  /** Equations are their own rule. */
  public static void tell(Stage stage) {
    if (!stage.scenery().isPlain() && !stage.scenery().isEquations()) {
      new RuleNarrator(stage).tell();
    }
  }

  private void tell() {
    scenery.build();
    List<Move> moves = new ArrayList<>();
    rule.forEachMove(shape, moves::add);
    Message caption = goal();
    if (!moves.isEmpty()) {
      Move example = moves.get(0);
      for (Move move : moves) {
        example = interest(move) > interest(example) ? move : example;
      }
      caption = Message.of("common.sentences", press(example), caption);
    }
    stage.recorder().phase("stage.phase.rule");
    stage.recorder().step("rule", caption).key();
  }

  private Message press(Move move) {
    Cell button = move.cells().get(0);
    stage.showReach(stage.board(), Role.SOURCE, move);
    for (Cell light : Stage.nonZero(stage.effect(move))) {
      stage.recorder().show(scenery.link(Role.SOURCE, button, light));
    }
    if (scenery.isNetwork()) {
      Message how =
          Message.of(scenery.isListed() ? "stage.rule.lists" : "stage.rule.table", rule.name(move));
      return Math.min(shape.rows(), shape.columns()) > 1
          ? Message.of("common.sentences", Message.of("stage.rule.numbers"), how)
          : how;
    }
    stage.board().show(Role.FOCUS, button.row(), button.column());
    scenery.showCentre(Role.FOCUS);
    Message said =
        Message.of(variant.press().isPresent() ? "stage.rule.picture" : "stage.rule.cross", button);
    if (variant.wrap() != Variant.Wrap.NONE) {
      said = Message.of("common.sentences", said, variant.wrap().statement());
    }
    if (meetsItself()) {
      said = Message.of("common.sentences", said, Message.of("stage.rule.overlap"));
    }
    return rule.wiring().isPresent()
        ? Message.of("common.sentences", said, Message.of("stage.rule.holes"))
        : said;
  }

  /** Round a short enough ring, two parts of a press land on one cell. */
  private boolean meetsItself() {
    Shape press = variant.press().map(Board::shape).orElse(new Shape(3, 3));
    return (variant.wrap().joinsEnds() && shape.rows() < press.rows())
        || (variant.wrap().joinsSides() && shape.columns() < press.columns());
  }

  /** The best example crosses a joined edge or loses a part to a hole, and reaches many lights. */
  private int interest(Move move) {
    Cell button = move.cells().get(0);
    int down = variant.press().map(Board::rows).orElse(3) / 2;
    int across = variant.press().map(Board::columns).orElse(3) / 2;
    int[] score = {0};
    rule.effects(
        shape,
        move,
        (row, column, amount) -> {
          boolean far =
              Math.abs(row - button.row()) > down || Math.abs(column - button.column()) > across;
          score[0] += far && !scenery.isNetwork() ? 3 : 2;
        });
    for (int side = -1; side <= 1 && score[0] > 0; side += 2) {
      score[0] += isHole(button.row() + side, button.column()) ? 3 : 0;
      score[0] += isHole(button.row(), button.column() + side) ? 3 : 0;
    }
    return score[0];
  }

  private boolean isHole(int row, int column) {
    return shape.contains(row, column) && rule.isHole(row, column);
  }

  private Message goal() {
    scenery
        .goalSheet()
        .ifPresent(sheet -> sheet.show(Role.SOURCE, 0, 0, shape.rows(), shape.columns()));
    return scenery
        .sharedGoal()
        .map(value -> Message.of("stage.rule.goal.value", value, rule.modulus()))
        .orElse(Message.of("stage.rule.goal.panel", rule.modulus()));
  }
}
