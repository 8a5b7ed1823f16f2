package fliptrace.puzzle.lights;

import fliptrace.algebra.Modular;
import fliptrace.trace.Look;

/** Gambler Bo (HDU 5755): a press adds 2 to its cell and 1 to each neighbour, mod 3. */
public final class GamblerBo extends PressPuzzle {
  public GamblerBo() {
    super(new PressRule(Modular.of(3), 2));
  }

  @Override
  public String id() {
    return "gambler-bo";
  }

  @Override
  public Look look() {
    return Look.TILES;
  }
}
