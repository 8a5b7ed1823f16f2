package fliptrace.algebra;

/**
 * Arithmetic modulo a prime, where every value but 0 has an inverse. Results lie from 0 to the
 * modulus − 1; so must arguments, except that {@link #reduce} takes any {@code int}.
 */
public final class PrimeField {
  /** Values fit a {@code byte}, and a sum of 100,000 products still fits an {@code int}. */
  public static final int MAX_MODULUS = 127;

  private final int modulus;
  private final int[] inverses;

  public PrimeField(int modulus) {
    if (modulus < 2 || modulus > MAX_MODULUS || smallestFactor(modulus) != modulus) {
      throw new IllegalArgumentException(modulus + " is not a prime up to " + MAX_MODULUS);
    }
    this.modulus = modulus;
    inverses = new int[modulus];
    inverses[1] = 1;
    for (int value = 2; value < modulus; value++) {
      // From modulus = quotient · value + remainder ≡ 0, and the remainder's inverse is known.
      inverses[value] = reduce(-(modulus / value) * inverses[modulus % value]);
    }
  }

  /** The least factor above 1 of a number above 1: the number itself exactly when it is prime. */
  public static int smallestFactor(int number) {
    for (int factor = 2; factor <= number / factor; factor++) {
      if (number % factor == 0) {
        return factor;
      }
    }
    return number;
  }

  public int modulus() {
    return modulus;
  }

  public int reduce(int value) {
    int remainder = value % modulus;
    return remainder < 0 ? remainder + modulus : remainder;
  }

  public int negate(int value) {
    return value == 0 ? 0 : modulus - value;
  }

  public int multiply(int left, int right) {
    return left * right % modulus;
  }

  public int inverse(int value) {
    if (value == 0) {
      throw new ArithmeticException("0 has no inverse");
    }
    return inverses[value];
  }
}
