package fliptrace.linear;

import fliptrace.algebra.Elimination;
import fliptrace.algebra.Modular;
import fliptrace.algebra.Solutions;
import fliptrace.algebra.Tableau;
import java.util.function.IntUnaryOperator;

/**
 * Solves a system with few unknowns, where most presses are forced. With k unknowns it takes O(k)
 * for each term of A, and O(k³) to eliminate: on a plain n×m grid, O(nm² + m³).
 *
 * <p>Each forced press is a linear expression in the named ones. Every answer obeys those
 * expressions, so the answers are exactly the values that also satisfy the lights left over.
 */
public final class Chase {
  /** An array that an event passes is good only during the call. */
  public interface Events extends Elimination.Events {
    default void named(int button, int unknown) {}

    default void forced(int button, int light, int[] expression) {}

    /** What the light still lacks after every press, which must be 0. */
    default void leftOver(int light, int[] expression) {}

    default void equationsWritten(Tableau tableau) {}

    /** The chase with numbers has reached this button. */
    default void pressed(int button, int[] presses) {}
  }

  private static final int NONE = -1;

  private final ChasePlan plan;
  private final LinearSystem system;
  private final SparseRows terms;
  private final Modular mod;
  private final Events events;
  private final Expressions expressions;
  private final int k;

  private Chase(ChasePlan plan, Events events) {
    this.plan = plan;
    this.events = events;
    system = plan.system();
    terms = system.byLight();
    mod = system.mod();
    expressions = new Expressions(plan);
    k = plan.unknowns();
  }

  /** The solutions give a value for each button. */
  public static Solutions solve(ChasePlan plan, Events events) {
    Chase chase = new Chase(plan, events);
    Solutions named = chase.solveNamed();
    return new Solutions(
        named.first().map(values -> chase.chaseNumbers(values, chase.system::need, events)),
        named.orders(),
        index -> chase.chaseNumbers(named.nullVector().apply(index), light -> 0, events::count));
  }

  /** The presses that these values of the unknowns force where no light needs anything. */
  static int[] quiet(ChasePlan plan, int[] values) {
    Events silent = operations -> {};
    return new Chase(plan, silent).chaseNumbers(values, light -> 0, silent);
  }

  // begin listing
  // An expression is k coefficients and then a constant.
  private Solutions solveNamed() {
    int unknown = 0; // step: start
    for (int turn = 0; turn < system.unknowns(); turn++) {
      int button = plan.button(turn); // step: chase-row
      int[] press = expressions.zero();
      if (plan.isNamed(button)) {
        press[unknown++] = 1; // step: unknowns
        events.named(button, unknown - 1);
      } else {
        supplyLack(press, plan.forcedBy(button), button); // step: chase-cell
        events.forced(button, plan.forcedBy(button), press);
      }
      expressions.put(button, press);
    }
    Tableau tableau = new Tableau(mod, k);
    for (int light : plan.leftOver()) { // No press is left, so the lack must be 0.
      int[] lack = new int[k + 1];
      supplyLack(lack, light, NONE); // step: left-over
      events.leftOver(light, lack);
      lack[k] = mod.negate(lack[k]); // step: equations
      tableau.add(lack);
    }
    events.count(tableau.rows());
    events.equationsWritten(tableau);
    return Elimination.solve(tableau, events);
  }

  // The last press to reach a light must add what all the others leave lacking.
  private void supplyLack(int[] press, int light, int last) {
    press[k] = system.need(light);
    for (int term = terms.start(light); term < terms.end(light); term++) {
      if (terms.column(term) != last) {
        subtract(press, terms.value(term), expressions.use(terms.column(term)));
      }
    }
    divide(press, amount(light, last));
  }

  // The same walk, with a number in place of each expression.
  private int[] chaseNumbers(int[] values, IntUnaryOperator need, Events events) {
    int[] presses = new int[system.unknowns()];
    for (int turn = 0, unknown = 0; turn < presses.length; turn++) {
      int button = plan.button(turn);
      if (plan.isNamed(button)) {
        presses[button] = values[unknown++]; // step: first-row
      } else {
        int light = plan.forcedBy(button);
        int lack = mod.reduce(need.applyAsInt(light) - added(presses, light));
        presses[button] = mod.multiply(lack, mod.inverse(amount(light, button))); // step: fill-row
      }
      events.pressed(button, presses);
    }
    return presses;
  }

  // end listing

  /** What the button adds to the light; 1 for {@link #NONE}. */
  private int amount(int light, int button) {
    for (int term = terms.start(light); term < terms.end(light); term++) {
      if (terms.column(term) == button) {
        return terms.value(term);
      }
    }
    return 1;
  }

  private int added(int[] presses, int light) {
    int sum = 0;
    for (int term = terms.start(light); term < terms.end(light); term++) {
      sum += terms.value(term) * presses[terms.column(term)];
    }
    events.count(terms.end(light) - terms.start(light) - 1);
    return sum;
  }

  private void subtract(int[] expression, int times, int[] other) {
    for (int at = 0; at <= k; at++) {
      expression[at] -= times * other[at];
    }
    events.count(k + 1);
  }

  private void divide(int[] expression, int amount) {
    for (int at = 0; at <= k; at++) {
      expression[at] = mod.reduce(expression[at]);
    }
    events.count(1);
    if (amount != 1) {
      int inverse = mod.inverse(amount);
      for (int at = 0; at <= k; at++) {
        expression[at] = mod.multiply(expression[at], inverse);
      }
      events.count(k + 1);
    }
  }
}
