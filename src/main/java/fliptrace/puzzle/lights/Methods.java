package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.linear.Chase;
import fliptrace.linear.ChasePlan;
import fliptrace.linear.LinearMethods;
import fliptrace.linear.LinearSystem;
import fliptrace.linear.Outcomes;
import fliptrace.message.Message;
import fliptrace.puzzle.Growth;
import fliptrace.puzzle.Limit;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Variant;
import fliptrace.trace.Counter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The methods that Gambler Bo and Lights Out share. Each limit keeps a run to a few seconds. */
final class Methods {
  /** The chase turns a wider board on its side. */
  private static final int WIDEST_CHASE = 600;

  private static final int MOST_IN_FULL = 1_600;
  private static final Limit MILLION_CELLS = Limit.cells(1_000_000);
  private static final Limit TRACED = Limit.sides(40);
  private static final String NUMBER_CHASE = "puzzle/lights/NumberChase";

  private Methods() {}

  static List<Method> of(PressRule rule) {
    List<Method> methods = new ArrayList<>(forAnyModulus(rule));
    if (rule.modulus() == 2) {
      methods.add(LinearMethods.bits(rule));
    }
    return List.copyOf(methods);
  }

  private static List<Method> forAnyModulus(PressRule rule) {
    Method full = LinearMethods.full(rule, MOST_IN_FULL);
    if (!rule.isClassic()) {
      return List.of(LinearMethods.chaseReaching(rule, rule.reach()), full);
    }
    return rule.mod().isPrime()
        ? List.of(chase(rule), polynomial(rule), full, enumerate(rule))
        : List.of(chase(rule), full, enumerate(rule));
  }

  /** Both methods that start from a first row need the classic rule, and Euclid needs a field. */
  static Optional<Message> whyNot(PressRule rule, String methodId) {
    if (!methodId.equals("polynomial") && !methodId.equals("enumerate")) {
      return Optional.empty();
    }
    if (rule.isClassic()) {
      return Optional.of(Message.of("lights.refuse.composite", rule.modulus()));
    }
    Variant variant = rule.variant();
    String difference;
    if (variant.press().isPresent()) {
      difference = "press";
    } else if (variant.wrap() != Variant.Wrap.NONE) {
      difference = "wrap";
    } else {
      difference = rule.wiring().isPresent() ? "holes" : "goal";
    }
    return Optional.of(Message.of("lights.refuse." + difference, methodId));
  }

  /** The polynomial method turns the boards that the chase does, unless that makes them wider. */
  static int widest(Shape shape) {
    return Math.max(WIDEST_CHASE, shape.rows());
  }

  private static Method chase(PressRule rule) {
    Limit narrow =
        new Limit(
            Message.of("lights.limit.shorter-side", WIDEST_CHASE),
            shape -> Math.min(shape.rows(), shape.columns()) <= WIDEST_CHASE);
    return new Method(
        "chase",
        narrow.and(MILLION_CELLS),
        TRACED,
        (board, counter) ->
            Sideways.ifWiderThan(
                WIDEST_CHASE, board, upright -> chase(rule, upright, counter::count, counter)),
        (board, stage) -> ChaseNarrator.tell(rule, board, stage),
        List.of(LinearMethods.CHASE_SOURCE, LinearMethods.ELIMINATION_SOURCE),
        Growth.power(3, LinearMethods.CHASE_SIZES));
  }

  /** The chase from the first row. */
  static Outcome chase(PressRule rule, Board board, Chase.Events events) {
    return chase(rule, board, events, Counter.NONE);
  }

  private static Outcome chase(PressRule rule, Board board, Chase.Events events, Counter progress) {
    LinearSystem system = LinearSystem.of(rule, board);
    ChasePlan plan = ChasePlan.fromFirstRow(system);
    progress.expect((long) plan.work());
    return Outcomes.of(
        system,
        Chase.solve(plan, events),
        weights -> Chase.solve(ChasePlan.fromFirstRow(weights), events::count),
        events::count);
  }

  private static Method polynomial(PressRule rule) {
    return new Method(
        "polynomial",
        Limit.cells(Shape.MAX_CELLS),
        TRACED,
        (board, counter) ->
            Sideways.ifWiderThan(
                widest(board.shape()),
                board,
                upright ->
                    new PolynomialSolver(rule, upright.shape(), counter::count).solve(upright)),
        (board, stage) -> PolynomialNarrator.tell(rule, board, stage),
        List.of("puzzle/lights/PolynomialSolver", NUMBER_CHASE),
        Growth.power(2, LinearMethods.CHASE_SIZES));
  }

  private static Method enumerate(PressRule rule) {
    int p = rule.modulus();
    List<Integer> sizes = new ArrayList<>();
    for (int n : List.of(2, 3, 4, 6, 8, 10)) {
      if (cellsChased(p, new Shape(n, n)) <= 500_000) {
        sizes.add(n);
      }
    }
    if (sizes.size() < 2) {
      sizes.add(0, 1);
    }
    return new Method(
        "enumerate",
        chasing(p, 100_000_000).and(MILLION_CELLS),
        chasing(p, 2_000_000).and(TRACED),
        (board, counter) -> new Enumerate(rule, board, counter::count).solve(),
        (board, stage) -> EnumerateNarrator.tell(rule, board, stage),
        List.of("puzzle/lights/Enumerate", NUMBER_CHASE),
        new Growth(p + "ⁿ·n²", n -> Math.pow(p, n) * n * n, true, List.copyOf(sizes)));
  }

  private static Limit chasing(int p, int most) {
    return new Limit(
        Message.of("lights.limit.tries", p, Message.grouped(most)),
        shape -> cellsChased(p, shape) <= most);
  }

  private static double cellsChased(int p, Shape shape) {
    return Math.pow(p, shape.columns()) * shape.rows() * shape.columns();
  }
}
