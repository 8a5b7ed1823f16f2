package fliptrace.puzzle.lights;

import fliptrace.algebra.PrimeField;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.trace.Look;
import java.util.ArrayList;
import java.util.List;

/** Lights Out: a press adds 1 to its cell and to each neighbour, modulo a prime. */
public final class LightsOut extends PressPuzzle {
  private static final int MAX_MODULUS = 97;

  /** The classic game, mod 2. */
  public LightsOut() {
    this(2);
  }

  private LightsOut(int modulus) {
    super(new PressRule(new PrimeField(modulus), 1));
  }

  @Override
  public String id() {
    return "lights-out";
  }

  @Override
  public Look look() {
    return Look.LAMPS;
  }

  @Override
  public List<Integer> moduli() {
    List<Integer> primes = new ArrayList<>();
    for (int number = 2; number <= MAX_MODULUS; number++) {
      if (PrimeField.smallestFactor(number) == number) {
        primes.add(number);
      }
    }
    return primes;
  }

  @Override
  public Puzzle withModulus(int modulus) {
    if (modulus < 2 || modulus > MAX_MODULUS) {
      throw new RefusalException("lights-out.modulus.range", modulus, MAX_MODULUS);
    }
    int factor = PrimeField.smallestFactor(modulus);
    if (factor != modulus) {
      throw new RefusalException(
          "lights-out.modulus.composite", modulus, factor, modulus / factor, MAX_MODULUS);
    }
    return new LightsOut(modulus);
  }
}
