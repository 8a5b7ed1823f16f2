package fliptrace.linear;

import fliptrace.algebra.BitElimination;
import fliptrace.algebra.Solutions;

/** {@link Full} for a system mod 2, with each equation packed into words of 64 bits. */
final class Bits {
  interface Events extends Full.Events {
    /** These are the rows that the elimination will work on. */
    default void packed(long[][] rows) {}
  }

  private Bits() {}

  // begin listing
  static Solutions solve(LinearSystem system, Events events) {
    int unknowns = system.unknowns(); // step: start
    long[][] rows = new long[system.equations()][]; // step: unknowns
    events.unknownsNamed();
    for (int i = 0; i < rows.length; i++) {
      // A binary number: the coefficients, then the right-hand side as bit 0.
      rows[i] = system.bits(i); // step: equation
      events.count(1);
      events.equationWritten(i);
    }
    events.equationsWritten();
    events.packed(rows);
    return BitElimination.solve(rows, unknowns, events); // step: equations
  }
  // end listing
}
