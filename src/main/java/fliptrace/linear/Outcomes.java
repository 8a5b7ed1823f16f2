package fliptrace.linear;

import fliptrace.algebra.Solutions;
import fliptrace.board.Board;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** The two ends of every method that solves equations: an answer, or a proof that none exists. */
public final class Outcomes {
  private Outcomes() {}

  /** Mod a prime. */
  public static Outcome solved(Board presses, int prime, int nullity) {
    return solved(presses, OptionalInt.of(nullity), BigInteger.valueOf(prime).pow(nullity));
  }

  /** An answer is proven shortest if it is the only one, or empty. */
  private static Outcome solved(Board presses, OptionalInt nullity, BigInteger answers) {
    boolean minimal = answers.equals(BigInteger.ONE) || presses.isClear();
    return new Outcome.Solved(Moves.counted(presses), minimal, nullity, Optional.of(answers));
  }

  /**
   * The first solution as presses, or else a proof.
   *
   * @param method solves the equations for a proof's weights, if these solutions do not give them
   */
  public static Outcome of(
      LinearSystem system,
      Solutions solutions,
      Function<LinearSystem, Solutions> method,
      Counter counter) {
    OptionalInt nullity =
        system.mod().isPrime() ? OptionalInt.of(solutions.orders().size()) : OptionalInt.empty();
    if (solutions.first().isEmpty()) {
      Solutions steady = system.isSymmetric() ? solutions : method.apply(system.forWeights());
      return new Outcome.Impossible(proof(system, steady, counter), nullity);
    }
    Board presses = system.buttons().grid(solutions.first().get());
    BigInteger answers = BigInteger.ONE;
    for (int order : solutions.orders()) {
      answers = answers.multiply(BigInteger.valueOf(order));
    }
    return solved(presses, nullity, answers);
  }

  /**
   * Elimination reaches a contradiction by adding up multiples of the equations, so some weights
   * cancel every press but not the needs. They are a sum of these null vectors, one of which must
   * therefore do the same.
   */
  private static Board proof(LinearSystem system, Solutions steady, Counter counter) {
    for (int index = 0; index < steady.orders().size(); index++) {
      int[] weights = steady.nullVector().apply(index);
      long sum = 0;
      for (int light = 0; light < weights.length; light++) {
        sum += (long) weights[light] * system.need(light);
      }
      counter.count(weights.length);
      if (sum % system.mod().modulus() != 0) {
        return system.lights().grid(weights);
      }
    }
    throw new IllegalStateException("No weights rule out an impossible system");
  }
}
