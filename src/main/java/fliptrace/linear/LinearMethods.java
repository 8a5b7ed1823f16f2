package fliptrace.linear;

import fliptrace.algebra.Solutions;
import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Growth;
import fliptrace.puzzle.Limit;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Rule;
import fliptrace.trace.Counter;
import java.util.List;
import java.util.function.BiFunction;

/** The methods that any rule gets. Each limit keeps a run to a few seconds. */
public final class LinearMethods {
  public static final String CHASE_SOURCE = "linear/Chase";
  public static final String ELIMINATION_SOURCE = "algebra/Elimination";
  public static final List<Integer> CHASE_SIZES = List.of(2, 4, 6, 8, 16, 30, 64);

  private static final int MOST_TRACED_IN_FULL = 40;
  private static final int MOST_TRACED_IN_NETWORK = 100;
  private static final int MOST_CHASED_UNKNOWNS = 3_000;
  private static final double MOST_CHASE_WORK = 1e10;

  private LinearMethods() {}

  public static Method chase(Rule rule) {
    BiFunction<Board, Counter, Outcome> solver =
        (board, counter) -> {
          LinearSystem system = LinearSystem.of(rule, board);
          return Outcomes.of(
              system, chase(system, counter), weights -> chase(weights, counter), counter);
        };
    return new Method(
        "chase",
        Limit.cells(1_000_000),
        Wording.networkOf(rule).isPresent() ? size(rule, MOST_TRACED_IN_NETWORK) : Limit.sides(40),
        solver,
        AnyChaseNarrator::tell,
        List.of(CHASE_SOURCE, ELIMINATION_SOURCE),
        Growth.power(3, CHASE_SIZES));
  }

  /** How many unknowns a chase needs is known only from its plan, which takes linear time. */
  static Solutions chase(LinearSystem system, Counter counter) {
    ChasePlan plan = ChasePlan.of(system);
    if (plan.unknowns() > MOST_CHASED_UNKNOWNS || plan.work() > MOST_CHASE_WORK) {
      throw new RefusalException(
          "linear.too-many-unknowns",
          Message.grouped(plan.unknowns()),
          Message.grouped((long) plan.work()),
          Message.grouped(MOST_CHASED_UNKNOWNS),
          Message.grouped((long) MOST_CHASE_WORK));
    }
    return Chase.solve(plan, counter::count);
  }

  /** It takes up to {@code most} lights, and as many buttons. */
  public static Method full(Rule rule, int most) {
    return new Method(
        "full",
        size(rule, most),
        size(rule, MOST_TRACED_IN_FULL),
        (board, counter) -> full(LinearSystem.of(rule, board), counter::count),
        (board, stage) -> FullNarrator.tell(LinearSystem.of(rule, board), stage),
        List.of("linear/Full", ELIMINATION_SOURCE),
        Growth.power(5, List.of(2, 4, 6, 8, 16, 30)));
  }

  static Outcome full(LinearSystem system, Full.Events events) {
    return Outcomes.of(
        system,
        Full.solve(system, events),
        weights -> Full.solve(weights, events::count),
        events::count);
  }

  private static Limit size(Rule rule, int most) {
    Limit cells = Limit.cells(most);
    return new Limit(
        cells.description(),
        (Shape shape) -> cells.allows(shape) && cells.allows(rule.buttons(shape)));
  }
}
