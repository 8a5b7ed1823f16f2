package fliptrace.algebra;

/**
 * Arithmetic mod M. Results lie from 0 to M − 1; so must arguments, except that {@link #reduce}
 * takes any {@code int}. A value has an inverse exactly when it shares no factor with M, so mod a
 * prime every value but 0 has one.
 */
public final class Modular {
  /** Values fit a {@code byte}, and a sum of 100,000 products still fits an {@code int}. */
  public static final int MAX_MODULUS = 127;

  /** Any thread may fill a place: an instance has only final fields. */
  private static final Modular[] MADE = new Modular[MAX_MODULUS + 1];

  private final int modulus;
  private final int[] gcds;
  private final int[] towardsGcd;

  /** Of each value from −reach to reach, since looking one up is far quicker than dividing. */
  private final byte[] remainders;

  private final int reach;

  /** A value below 2¹⁵, times the reciprocal and shifted, is its quotient by M. */
  private final int reciprocal;

  private final int shift;

  public static Modular of(int modulus) {
    if (modulus < 2 || modulus > MAX_MODULUS) {
      throw new IllegalArgumentException(modulus + " is no modulus from 2 to " + MAX_MODULUS);
    }
    Modular made = MADE[modulus];
    if (made == null) {
      made = new Modular(modulus);
      MADE[modulus] = made;
    }
    return made;
  }

  private Modular(int modulus) {
    this.modulus = modulus;
    shift = 16 + Integer.SIZE - Integer.numberOfLeadingZeros(modulus - 1);
    reciprocal = ((1 << shift) + modulus - 1) / modulus;
    reach = modulus * (modulus + 100);
    remainders = new byte[2 * reach + 1];
    for (int at = 0; at < remainders.length; at++) {
      remainders[at] = (byte) (at % modulus);
    }
    gcds = new int[modulus];
    for (int divisor = 1; divisor <= modulus; divisor++) {
      for (int value = 0; modulus % divisor == 0 && value < modulus; value += divisor) {
        gcds[value] = divisor;
      }
    }
    towardsGcd = new int[modulus];
    for (int value = 1; value < modulus; value++) {
      int factor = 1;
      while (gcds[factor] != 1 || multiply(value, factor) != gcds[value]) {
        factor++;
      }
      towardsGcd[value] = factor;
    }
  }

  public int modulus() {
    return modulus;
  }

  public boolean isPrime() {
    for (int value = 2; value < modulus; value++) {
      if (!hasInverse(value)) {
        return false;
      }
    }
    return true;
  }

  public int reduce(int value) {
    int at = value + reach;
    return at >= 0 && at < remainders.length ? remainders[at] : Math.floorMod(value, modulus);
  }

  public int negate(int value) {
    return value == 0 ? 0 : modulus - value;
  }

  public int multiply(int left, int right) {
    return reduce(left * right);
  }

  /**
   * Takes {@code times} × the source from the target, from this place on. With no division and no
   * look-up, the processor can do several places at once.
   */
  public void subtract(int[] target, int times, int[] source, int from) {
    int complement = reduce(-times);
    for (int at = from; at < target.length; at++) {
      int sum = target[at] + complement * source[at];
      target[at] = sum - modulus * ((sum * reciprocal) >>> shift);
    }
  }

  /** The greatest common divisor of the value and M, which for 0 is M. */
  public int gcd(int value) {
    return gcds[value];
  }

  public boolean hasInverse(int value) {
    return gcds[value] == 1;
  }

  public int inverse(int value) {
    if (!hasInverse(value)) {
      throw new ArithmeticException(value + " has no inverse mod " + modulus);
    }
    return towardsGcd[value];
  }

  /**
   * The least factor that has an inverse and turns a value other than 0 into its {@link #gcd}. That
   * is the value's own inverse where it has one.
   */
  public int towardsGcd(int value) {
    return towardsGcd[value];
  }
}
