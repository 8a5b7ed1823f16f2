package fliptrace.algebra;

import java.util.Arrays;

/** An immutable polynomial in t. {@link PolynomialRing} does the arithmetic. */
public final class Polynomial {
  public static final Polynomial ZERO = of();
  public static final Polynomial ONE = of(1);
  public static final Polynomial T = of(0, 1);

  /** From the constant up. Zeros may follow the degree: cutting them off would cost a copy. */
  final int[] coefficients;

  private final int degree;

  Polynomial(int[] coefficients) {
    int top = coefficients.length - 1;
    while (top >= 0 && coefficients[top] == 0) {
      top--;
    }
    this.coefficients = coefficients;
    degree = top;
  }

  /** From the constant up, each already reduced. */
  public static Polynomial of(int... coefficients) {
    return new Polynomial(Arrays.copyOf(coefficients, coefficients.length));
  }

  /** The highest power of t, or −1 for zero. */
  public int degree() {
    return degree;
  }

  public boolean isZero() {
    return degree < 0;
  }

  public int coefficient(int power) {
    return power <= degree ? coefficients[power] : 0;
  }

  /** Such as {@code t¹²}, {@code t} or {@code 1}. */
  public static String power(int exponent) {
    if (exponent < 2) {
      return exponent == 0 ? "1" : "t";
    }
    StringBuilder text = new StringBuilder("t");
    for (int rest = exponent; rest > 0; rest /= 10) {
      text.insert(1, "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(rest % 10));
    }
    return text.toString();
  }

  /** Such as {@code 2t³ + t + 1}; beyond {@code mostTerms}, the middle ones give way to "…". */
  public String toText(int mostTerms) {
    int terms = 0;
    for (int power = 0; power <= degree; power++) {
      terms += coefficients[power] == 0 ? 0 : 1;
    }
    StringBuilder text = new StringBuilder(isZero() ? "0" : "");
    for (int power = degree, term = 0; power >= 0; power--) {
      int coefficient = coefficients[power];
      if (coefficient == 0) {
        continue;
      }
      term++;
      if (terms <= mostTerms || term == 1 || term == terms) {
        text.append(term == 1 ? "" : terms <= mostTerms ? " + " : " + … + ");
        text.append(coefficient == 1 && power > 0 ? "" : Integer.toString(coefficient));
        text.append(power == 0 ? "" : power(power));
      }
    }
    return text.toString();
  }

  @Override
  public String toString() {
    return toText(Integer.MAX_VALUE);
  }
}
