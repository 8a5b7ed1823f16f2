package fliptrace.linear;

import fliptrace.algebra.BitElimination;
import fliptrace.algebra.Modular;
import fliptrace.algebra.Tableau;
import fliptrace.board.Board;
import fliptrace.board.Shape;
import fliptrace.puzzle.Rule;

/**
 * A board under a rule as A·x ≡ goal − start (mod M). A has a row for each light, in reading order,
 * and a column for each move, in the rule's order. It need be neither square nor symmetric.
 */
public final class LinearSystem {
  private final Modular mod;
  private final Places lights;
  private final Places buttons;
  private final SparseRows byLight;
  private final SparseRows byButton;
  private final byte[] needs;

  private LinearSystem(
      Modular mod,
      Places lights,
      Places buttons,
      SparseRows byLight,
      SparseRows byButton,
      byte[] needs) {
    this.mod = mod;
    this.lights = lights;
    this.buttons = buttons;
    this.byLight = byLight;
    this.byButton = byButton;
    this.needs = needs;
  }

  public static LinearSystem of(Rule rule, Board board) {
    Modular mod = Modular.of(rule.modulus());
    Shape shape = board.shape();
    Places lights = Places.of(shape, (row, column) -> !rule.isHole(row, column));
    SparseRows byButton = new SparseRows(lights.count(), lights.count(), 5 * lights.count());
    Rule.Effect note = (row, column, amount) -> byButton.add(lights.index(row, column), amount);
    rule.forEachMove(
        shape,
        move -> {
          byButton.startRow();
          rule.effects(shape, move, note);
        });
    byte[] needs = new byte[lights.count()];
    for (int light = 0; light < needs.length; light++) {
      int row = lights.row(light);
      int column = lights.column(light);
      needs[light] = (byte) mod.reduce(rule.goal(row, column) - board.get(row, column));
    }
    Shape pressed = rule.buttons(shape);
    boolean buttonOnEachLight =
        rule.cellsPerMove() == 1
            && pressed.rows() == shape.rows()
            && pressed.columns() == shape.columns();
    Places buttons =
        buttonOnEachLight ? lights : Places.of(new Shape(1, byButton.rows()), (i, j) -> true);
    return new LinearSystem(mod, lights, buttons, byButton.transposed(), byButton, needs);
  }

  public Modular mod() {
    return mod;
  }

  /** Where each equation's light lies. */
  public Places lights() {
    return lights;
  }

  /** Where each unknown is counted in a grid of presses. */
  public Places buttons() {
    return buttons;
  }

  public int equations() {
    return lights.count();
  }

  public int unknowns() {
    return buttons.count();
  }

  /** What the presses must add to a light. */
  public int need(int light) {
    return needs[light];
  }

  /** A light's coefficients, and then its {@link #need}. */
  public int[] equation(int light) {
    int[] equation = new int[unknowns() + 1];
    for (int term = byLight.start(light); term < byLight.end(light); term++) {
      equation[byLight.column(term)] = byLight.value(term);
    }
    equation[unknowns()] = need(light);
    return equation;
  }

  /** The same mod 2, as a row for {@link BitElimination}. */
  public long[] bits(int light) {
    long[] row = BitElimination.row(unknowns());
    for (int term = byLight.start(light); term < byLight.end(light); term++) {
      BitElimination.set(row, unknowns() - byLight.column(term));
    }
    row[0] |= need(light);
    return row;
  }

  /**
   * About how many multiply-adds it takes to eliminate the whole matrix. A row meets the pivots
   * from its first unknown to its own place, and one multiplier in M is 0.
   */
  long eliminationWork() {
    long work = 0;
    for (int light = 0; light < equations(); light++) {
      if (byLight.start(light) < byLight.end(light)) {
        long first = byLight.column(byLight.start(light));
        long pivots = Math.max(0, Math.min(light, unknowns()) - first);
        work += pivots * (unknowns() + 1 - first - pivots / 2);
      }
    }
    return work - work / mod.modulus();
  }

  public Tableau tableau() {
    Tableau tableau = new Tableau(mod, unknowns());
    for (int light = 0; light < equations(); light++) {
      tableau.add(equation(light));
    }
    return tableau;
  }

  /** Whether each button adds to a second's light what the second adds to its own. */
  public boolean isSymmetric() {
    return byLight.sameAs(byButton);
  }

  /** The equations w·A ≡ 0, which say that no press changes a sum with the weights w. */
  public LinearSystem forWeights() {
    return new LinearSystem(
        mod,
        /* lights= */ buttons,
        /* buttons= */ lights,
        /* byLight= */ byLight.transposed(),
        /* byButton= */ byLight,
        new byte[unknowns()]);
  }

  SparseRows byLight() {
    return byLight;
  }

  SparseRows byButton() {
    return byButton;
  }
}
