package fliptrace.puzzle.lights;

import fliptrace.algebra.Modular;
import fliptrace.board.Board;
import fliptrace.board.Holes;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.linear.Moduli;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Variant;
import fliptrace.trace.Look;
import java.util.List;
import java.util.Optional;

/** Lights Out, with any modulus, press, joined edges, goal and holes. */
public final class LightsOut extends PressPuzzle {
  private static final int WIDEST_PRESS = 9;

  /** The classic game, mod 2. */
  public LightsOut() {
    this(new PressRule(Modular.of(2), 1));
  }

  private LightsOut(PressRule rule) {
    super(rule);
  }

  @Override
  public String id() {
    return "lights-out";
  }

  @Override
  public Look look() {
    return Look.LAMPS;
  }

  @Override
  public Notation notation() {
    return Notation.usual(rule().modulus(), Notation.Content.CELLS_AND_HOLES);
  }

  @Override
  public List<Integer> moduli() {
    return Moduli.all();
  }

  @Override
  public Puzzle withModulus(int modulus) {
    return new LightsOut(new PressRule(Modular.of(Moduli.require(modulus)), 1))
        .withVariant(variant());
  }

  @Override
  public Variant variant() {
    return rule().variant();
  }

  @Override
  public Puzzle withVariant(Variant variant) {
    variant.press().ifPresent(this::requirePress);
    variant.goal().ifPresent(goal -> requireValues("goal", goal));
    // Defaults that are spelt out are dropped, so that the classic game is always recognised.
    Optional<Board> press = variant.press().filter(given -> !given.equals(PressRule.cross(1)));
    Optional<Board> goal =
        variant.goal().filter(given -> given.shape().cells() > 1 || !given.isClear());
    return new LightsOut(rule().with(new Variant(press, variant.wrap(), goal)));
  }

  @Override
  public Puzzle on(Board board) {
    Shape goal = variant().goal().map(Board::shape).orElse(new Shape(1, 1));
    if (goal.cells() > 1 && !goal.equals(board.shape())) {
      throw new RefusalException("lights-out.goal.shape", goal, board.shape());
    }
    return board.wiring().orElse(null) instanceof Holes holes
        ? new LightsOut(rule().with(holes))
        : super.on(board);
  }

  @Override
  public Message statement() {
    if (rule().isClassic()) {
      return super.statement();
    }
    int modulus = rule().modulus();
    Message said =
        variant()
            .press()
            .map(press -> phrase("rule.picture", press.toLine(modulus), modulus))
            .orElse(phrase("rule.cross", modulus));
    if (variant().wrap() != Variant.Wrap.NONE) {
      said = Message.of("common.sentences", said, variant().wrap().statement());
    }
    if (rule().wiring().isPresent()) {
      said = Message.of("common.sentences", said, Message.of("stage.rule.holes"));
    }
    Message goal =
        variant()
            .goal()
            .map(
                wanted ->
                    wanted.shape().cells() == 1
                        ? phrase("rule.value", wanted.get(0, 0))
                        : phrase("rule.board"))
            .orElse(phrase("rule.off"));
    return Message.of("common.sentences", said, goal);
  }

  private void requirePress(Board press) {
    if (press.rows() % 2 == 0 || press.columns() % 2 == 0) {
      throw new RefusalException("lights-out.press.even", press.shape());
    }
    if (Math.max(press.rows(), press.columns()) > WIDEST_PRESS) {
      throw new RefusalException("lights-out.press.large", press.shape(), WIDEST_PRESS);
    }
    if (press.isClear()) {
      throw new RefusalException("lights-out.press.empty");
    }
    requireValues("press", press);
  }

  private void requireValues(String option, Board values) {
    for (int row = 0; row < values.rows(); row++) {
      for (int column = 0; column < values.columns(); column++) {
        if (values.get(row, column) >= rule().modulus()) {
          throw new RefusalException(
              "lights-out." + option + ".value", values.get(row, column), rule().modulus());
        }
      }
    }
  }
}
