package fliptrace.linear;

import fliptrace.algebra.Modular;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.message.Message;
import fliptrace.puzzle.Rule;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * What a chase adds up at a light: its value, and every press that reaches it but the {@code last},
 * which must then bring it to its goal. Each press is an expression, or just a constant.
 */
public final class LightSums {
  /** As {@code last}, for a light that no press is left for. */
  static final int NO_PRESS = -1;

  /** The king's move; a larger press has the rest on one line. */
  private static final int MOST_TERMS = 8;

  private final Stage stage;
  private final Rule rule;
  private final Board board;
  private final LinearSystem system;
  private final Wording wording;
  private final Modular mod;

  public LightSums(Stage stage, Board board) {
    this.stage = stage;
    this.board = board;
    rule = stage.puzzle().rule();
    system = LinearSystem.of(rule, board);
    wording = new Wording(rule, system);
    mod = system.mod();
  }

  /** Where the presses stand that have reached the light. */
  public List<Cell> presses(int light, int last) {
    List<Cell> cells = new ArrayList<>();
    terms(light, last).forEach(term -> cells.add(system.buttons().cell(term.button())));
    return cells;
  }

  /**
   * The sum, and the last press that cancels it.
   *
   * @param headings the unknowns, and then the constant
   * @param found what the solver found for the last press
   * @param label names that press
   */
  public Working.Builder working(
      int light,
      int last,
      List<String> headings,
      IntFunction<int[]> press,
      int[] found,
      Message label) {
    List<int[]> expressions = new ArrayList<>();
    terms(light, last).forEach(term -> expressions.add(press.apply(term.button())));
    return working(light, last, Columns.of(headings, expressions), press, found, label);
  }

  Working.Builder working(
      int light, int last, Columns columns, IntFunction<int[]> press, int[] found, Message label) {
    List<Term> terms = terms(light, last);
    Working.Builder working = columns.working(mod.modulus());
    if (found.length > 1) {
      working.bar();
    }
    working.plus(wording.light(light), columns.pick(constant(value(light), found))).as(Role.SOURCE);
    int[] others = new int[found.length];
    for (int at = 0; at < terms.size(); at++) {
      Term term = terms.get(at);
      if (terms.size() <= MOST_TERMS || at < MOST_TERMS - 1) {
        working
            .plus(label(term), columns.pick(term.amount(), press.apply(term.button())))
            .as(Role.SOURCE);
      } else {
        for (int column = 0; column < others.length; column++) {
          others[column] += term.amount() * press.apply(term.button())[column];
        }
      }
    }
    if (terms.size() > MOST_TERMS) {
      working
          .plus(
              Message.of("chase.line.others", terms.size() - MOST_TERMS + 1), columns.pick(others))
          .as(Role.SOURCE);
    }
    if (!stage.scenery().goal().isClear()) {
      working
          .minus(Message.of("chase.line.goal"), columns.pick(constant(goal(light), found)))
          .as(Role.SOURCE);
    }
    int amount = amount(light, last);
    working.sum(Message.of("lights.line.sum"), columns.pick(times(-amount, found)));
    if (amount == 1) {
      return working.product(label, -1, columns.pick(found)).as(Role.FOCUS);
    }
    int inverse = mod.inverse(amount);
    return working
        .product(Message.of("chase.line.lack"), -1, columns.pick(times(amount, found)))
        .product(label, inverse, columns.pick(found))
        .as(Role.FOCUS);
  }

  /** What those presses add, in words: "2 × 0 from its own press, 1 from the left". */
  public Message inWords(int light, int last, IntUnaryOperator press) {
    List<Message> parts = new ArrayList<>();
    for (Term term : terms(light, last)) {
      String added =
          (term.amount() == 1 ? "" : term.amount() + " × ") + press.applyAsInt(term.button());
      parts.add(
          stage.scenery().isPlain()
              ? Message.of("lights.from." + term.side().id(), added)
              : Message.of("chase.from", added, press(term.button())));
    }
    return Message.list(parts);
  }

  /** The light, its goal, and where the rule's panel says what reaches it. */
  List<Step.Highlight> areas(int light) {
    Cell cell = system.lights().cell(light);
    List<Step.Highlight> areas = stage.scenery().lightAndGoal(Role.SOURCE, cell);
    for (Cell button : presses(light, NO_PRESS)) {
      areas.addAll(stage.scenery().link(Role.SOURCE, button, cell));
    }
    return areas;
  }

  List<Term> terms(int light, int last) {
    List<Term> terms = Term.of(system, wording, light);
    terms.removeIf(term -> term.button() == last);
    return terms;
  }

  /** On a plain grid a press goes by its side, and elsewhere by its name. */
  Message label(Term term) {
    if (stage.scenery().isPlain()) {
      return term.label(wording);
    }
    Message press = press(term.button());
    return term.amount() == 1 ? press : Message.of("elimination.line.times", term.amount(), press);
  }

  /** "press (1, 2)" or "button A". */
  Message press(int button) {
    Cell cell = system.buttons().cell(button);
    String name = rule.name(Move.at(cell.row(), cell.column()));
    return wording.isGrid() ? Message.of("chase.press", name) : wording.button(button);
  }

  /** What the button adds to the light; 1 if it is none of the light's. */
  int amount(int light, int button) {
    for (Term term : terms(light, NO_PRESS)) {
      if (term.button() == button) {
        return term.amount();
      }
    }
    return 1;
  }

  int value(int light) {
    return board.get(system.lights().row(light), system.lights().column(light));
  }

  int goal(int light) {
    return rule.goal(system.lights().row(light), system.lights().column(light));
  }

  LinearSystem system() {
    return system;
  }

  Wording wording() {
    return wording;
  }

  private int[] times(int factor, int[] expression) {
    int[] product = new int[expression.length];
    for (int at = 0; at < product.length; at++) {
      product[at] = mod.reduce(factor * expression[at]);
    }
    return product;
  }

  private static int[] constant(int value, int[] asLongAs) {
    int[] expression = new int[asLongAs.length];
    expression[expression.length - 1] = value;
    return expression;
  }
}
