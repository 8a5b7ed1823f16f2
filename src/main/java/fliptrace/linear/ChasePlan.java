package fliptrace.linear;

import fliptrace.board.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The order in which a chase settles the presses, found in linear time from the rule alone.
 *
 * <p>A light that only one unsettled button still reaches forces that button, if the amount has an
 * inverse. Where no light does, the next button is named as an unknown. The lights that force
 * nothing are left over, and become the equations.
 */
public final class ChasePlan {
  private static final int NAMED = -1;
  private static final int UNSETTLED = -2;

  private final LinearSystem system;
  private final int[] order;
  private final int[] forcedBy;
  private final int[] unsettledAt;
  private final int[] ready;
  private final boolean[] forcing;
  private int settled;
  private int unknowns;
  private int readyCount;
  private int nextReady;

  private ChasePlan(LinearSystem system) {
    this.system = system;
    order = new int[system.unknowns()];
    forcedBy = new int[system.unknowns()];
    Arrays.fill(forcedBy, UNSETTLED);
    unsettledAt = new int[system.equations()];
    ready = new int[system.equations()];
    forcing = new boolean[system.equations()];
    for (int light = 0; light < unsettledAt.length; light++) {
      unsettledAt[light] = system.byLight().end(light) - system.byLight().start(light);
      noteIfReady(light);
    }
  }

  /** Names buttons row by row, or column by column if that takes fewer unknowns. */
  public static ChasePlan of(LinearSystem system) {
    ChasePlan byRows = new ChasePlan(system).finish(false);
    Shape shape = system.buttons().shape();
    if (shape.rows() == 1 || shape.columns() == 1) {
      return byRows;
    }
    ChasePlan byColumns = new ChasePlan(system).finish(true);
    return byColumns.unknowns < byRows.unknowns ? byColumns : byRows;
  }

  /** Names the whole first row before it forces anything, as one does by hand on a plain grid. */
  public static ChasePlan fromFirstRow(LinearSystem system) {
    ChasePlan plan = new ChasePlan(system);
    int button = 0;
    while (button < system.unknowns() && system.buttons().row(button) == 0) {
      plan.settle(button++, NAMED);
    }
    return plan.finish(false);
  }

  public LinearSystem system() {
    return system;
  }

  /** How many buttons are named. */
  public int unknowns() {
    return unknowns;
  }

  /** The button that is settled in this turn, counted from 0. */
  public int button(int turn) {
    return order[turn];
  }

  /** Every button, in the order of the turns. Not a copy. */
  int[] order() {
    return order;
  }

  public boolean isNamed(int button) {
    return forcedBy[button] == NAMED;
  }

  /** The light that forces a button which is not named. */
  public int forcedBy(int button) {
    return forcedBy[button];
  }

  /** The lights that force nothing, in reading order. */
  public List<Integer> leftOver() {
    List<Integer> lights = new ArrayList<>();
    for (int light = 0; light < forcing.length; light++) {
      if (!forcing[light]) {
        lights.add(light);
      }
    }
    return lights;
  }

  /** About how many multiply-adds the chase and its elimination take. */
  public double work() {
    int forced = order.length - unknowns;
    double equations = system.equations() - forced;
    return (unknowns + 1.0) * (system.byLight().terms() - forced + equations * unknowns / 3);
  }

  private ChasePlan finish(boolean byColumns) {
    Places buttons = system.buttons();
    int rows = buttons.shape().rows();
    int columns = buttons.shape().columns();
    for (int place = 0; settled < order.length; place++) {
      forceAll();
      int button =
          byColumns
              ? buttons.index(place % rows, place / rows)
              : buttons.index(place / columns, place % columns);
      if (button >= 0 && forcedBy[button] == UNSETTLED) {
        settle(button, NAMED);
      }
    }
    return this;
  }

  private void forceAll() {
    SparseRows terms = system.byLight();
    while (nextReady < readyCount) {
      int light = ready[nextReady++];
      for (int term = terms.start(light); term < terms.end(light); term++) {
        if (forcedBy[terms.column(term)] == UNSETTLED
            && system.mod().hasInverse(terms.value(term))) {
          forcing[light] = true;
          settle(terms.column(term), light);
        }
      }
    }
  }

  private void settle(int button, int cause) {
    order[settled++] = button;
    forcedBy[button] = cause;
    unknowns += cause == NAMED ? 1 : 0;
    int readyBefore = readyCount;
    SparseRows terms = system.byButton();
    for (int term = terms.start(button); term < terms.end(button); term++) {
      unsettledAt[terms.column(term)]--;
      noteIfReady(terms.column(term));
    }
    // Lights that become ready together take their turns in reading order.
    Arrays.sort(ready, readyBefore, readyCount);
  }

  private void noteIfReady(int light) {
    if (unsettledAt[light] == 1) {
      ready[readyCount++] = light;
    }
  }
}
