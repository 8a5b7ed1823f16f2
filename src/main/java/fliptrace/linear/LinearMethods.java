package fliptrace.linear;

import fliptrace.algebra.Solutions;
import fliptrace.board.Board;
import fliptrace.board.Network;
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

  /** A 9×9 board, whose rows take two words. */
  private static final int MOST_TRACED_IN_BITS = 81;

  private static final int MOST_CHASED_CELLS = 1_000_000;

  /** The matrix is stored, twice, before its plan can be refused. */
  private static final int MOST_CHASED_TERMS = 10_000_000;

  private static final int MOST_CHASED_UNKNOWNS = 3_000;
  private static final double MOST_CHASE_WORK = 1e10;

  private LinearMethods() {}

  public static Method chase(Rule rule) {
    return chase(rule, MOST_CHASED_CELLS);
  }

  /** For a rule whose presses each reach up to {@code reach} cells. */
  public static Method chaseReaching(Rule rule, int reach) {
    return chase(rule, Math.min(MOST_CHASED_CELLS, MOST_CHASED_TERMS / reach));
  }

  private static Method chase(Rule rule, int mostCells) {
    BiFunction<Board, Counter, Outcome> solver =
        (board, counter) -> {
          LinearSystem system = LinearSystem.of(rule, board);
          return Outcomes.of(
              system, chase(system, counter), weights -> chase(weights, counter), counter);
        };
    return new Method(
        "chase",
        Limit.cells(mostCells),
        Wording.networkOf(rule).isPresent() ? size(rule, MOST_TRACED_IN_NETWORK) : Limit.sides(40),
        solver,
        AnyChaseNarrator::tell,
        List.of(CHASE_SOURCE, ELIMINATION_SOURCE),
        Growth.power(3, CHASE_SIZES));
  }

  /** By the chase, unless it saves too little on a system that elimination takes whole. */
  static Solutions solutions(LinearSystem system) {
    boolean whole = Math.max(system.equations(), system.unknowns()) <= Network.MOST;
    return whole && isBeyondChase(ChasePlan.of(system))
        ? Full.solve(system, operations -> {})
        : chase(system, Counter.NONE);
  }

  private static boolean isBeyondChase(ChasePlan plan) {
    return plan.unknowns() > MOST_CHASED_UNKNOWNS || plan.work() > MOST_CHASE_WORK;
  }

  /** How many unknowns a chase needs is known only from its plan, which takes linear time. */
  static Solutions chase(LinearSystem system, Counter counter) {
    ChasePlan plan = ChasePlan.of(system);
    if (isBeyondChase(plan)) {
      throw new RefusalException(
          "linear.too-many-unknowns",
          Message.grouped(plan.unknowns()),
          Message.grouped((long) plan.work()),
          Message.grouped(MOST_CHASED_UNKNOWNS),
          Message.grouped((long) MOST_CHASE_WORK));
    }
    counter.expect((long) plan.work());
    return Chase.solve(plan, counter::count);
  }

  /** It takes up to {@code most} lights, and as many buttons. */
  public static Method full(Rule rule, int most) {
    return new Method(
        "full",
        size(rule, most),
        size(rule, MOST_TRACED_IN_FULL),
        (board, counter) -> {
          LinearSystem system = LinearSystem.of(rule, board);
          return Outcomes.of(
              system, eliminate(system, counter), weights -> eliminate(weights, counter), counter);
        },
        (board, stage) -> FullNarrator.tell(LinearSystem.of(rule, board), stage),
        List.of("linear/Full", ELIMINATION_SOURCE),
        Growth.power(5, List.of(2, 4, 6, 8, 16, 30)));
  }

  private static Solutions eliminate(LinearSystem system, Counter counter) {
    counter.expect(system.eliminationWork());
    return Full.solve(system, counter::count);
  }

  static Outcome full(LinearSystem system, Full.Events events) {
    return Outcomes.of(
        system,
        Full.solve(system, events),
        weights -> Full.solve(weights, events::count),
        events::count);
  }

  /** For a rule mod 2. */
  public static Method bits(Rule rule) {
    return new Method(
        "bits",
        size(rule, Network.MOST),
        size(rule, MOST_TRACED_IN_BITS),
        (board, counter) -> bits(LinearSystem.of(rule, board), counter::count),
        (board, stage) -> BitsNarrator.tell(LinearSystem.of(rule, board), stage),
        List.of("linear/Bits", "algebra/BitElimination"),
        // About n³ XORs of rows, which average n² ÷ 128 words beyond their first.
        new Growth(
            "n³ + n⁵/128",
            n -> Math.pow(n, 3) + Math.pow(n, 5) / 128,
            false,
            List.of(2, 4, 6, 8, 16, 30, 50)));
  }

  static Outcome bits(LinearSystem system, Bits.Events events) {
    return Outcomes.of(
        system,
        Bits.solve(system, events),
        weights -> Bits.solve(weights, events::count),
        events::count);
  }

  private static Limit size(Rule rule, int most) {
    Limit cells = Limit.cells(most);
    Message description =
        Wording.networkOf(rule)
            .map(wires -> wires.kind() == Network.Kind.EQUATIONS ? "limit.system" : "limit.network")
            .map(key -> Message.of(key, Message.grouped(most)))
            .orElse(cells.description());
    return new Limit(
        description, (Shape shape) -> cells.allows(shape) && cells.allows(rule.buttons(shape)));
  }
}
