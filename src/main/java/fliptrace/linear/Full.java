package fliptrace.linear;

import fliptrace.algebra.Elimination;
import fliptrace.algebra.Solutions;
import fliptrace.algebra.Tableau;

/**
 * Solves a system with an unknown for every button and an equation for every light.
 *
 * <p>That takes at most O(N³) for N of each. On a plain grid with m columns a light's equation
 * names only unknowns within m places of its own, so about m rows lie under a pivot with a
 * multiplier other than 0, and the work on an n×n square grows near n⁵.
 */
public final class Full {
  public interface Events extends Elimination.Events {
    default void unknownsNamed() {}

    default void equationWritten(int light) {}

    default void equationsWritten() {}
  }

  private Full() {}

  // begin listing
  public static Solutions solve(LinearSystem system, Events events) {
    int unknowns = system.unknowns(); // step: start
    Tableau tableau = new Tableau(system.mod(), unknowns); // step: unknowns
    events.unknownsNamed();
    for (int i = 0; i < system.equations(); i++) {
      // A coefficient for each unknown, then what they must add up to.
      tableau.add(system.equation(i)); // step: equation
      events.count(1);
      events.equationWritten(i);
    }
    events.equationsWritten();
    return Elimination.solve(tableau, events); // step: equations
  }
  // end listing
}
