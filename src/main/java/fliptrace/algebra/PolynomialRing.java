package fliptrace.algebra;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Schoolbook arithmetic on polynomials mod a prime. Sums are reduced once, at the end, so degrees
 * must stay below the 100,000 products that {@link Modular#MAX_MODULUS} leaves room for.
 */
public final class PolynomialRing {
  /** The dividend is quotient · divisor + remainder. */
  public record Division(Polynomial quotient, Polynomial remainder) {}

  private final Modular mod;
  private final IntConsumer counter;

  /** The counter hears of each multiply-add. */
  public PolynomialRing(Modular mod, IntConsumer counter) {
    this.mod = mod;
    this.counter = counter;
  }

  /** a·b. */
  public Polynomial times(Polynomial a, Polynomial b) {
    return combine(a, b, 0, Polynomial.ZERO);
  }

  /** a·b + c. */
  public Polynomial timesPlus(Polynomial a, Polynomial b, Polynomial c) {
    return combine(a, b, 1, c);
  }

  /** a·b − c. */
  public Polynomial timesMinus(Polynomial a, Polynomial b, Polynomial c) {
    return combine(a, b, mod.negate(1), c);
  }

  public Polynomial negate(Polynomial a) {
    return times(Polynomial.of(mod.negate(1)), a);
  }

  /** The constant that scales a polynomial other than zero to a leading coefficient of 1. */
  public Polynomial normalizer(Polynomial a) {
    return Polynomial.of(mod.inverse(a.coefficient(a.degree())));
  }

  public Division divide(Polynomial dividend, Polynomial divisor) {
    int degree = divisor.degree();
    if (degree < 0) {
      throw new ArithmeticException("Division by the zero polynomial");
    }
    if (dividend.degree() < degree) {
      return new Division(Polynomial.ZERO, dividend);
    }
    int inverse = mod.inverse(divisor.coefficient(degree));
    int[] rest = Arrays.copyOf(dividend.coefficients, dividend.degree() + 1);
    int[] quotient = new int[rest.length - degree];
    for (int shift = quotient.length - 1; shift >= 0; shift--) {
      quotient[shift] = mod.multiply(mod.reduce(rest[shift + degree]), inverse);
      addMultiple(rest, mod.negate(quotient[shift]), shift, divisor);
    }
    return new Division(new Polynomial(quotient), reduced(rest));
  }

  public Polynomial remainder(Polynomial dividend, Polynomial divisor) {
    return divide(dividend, divisor).remainder();
  }

  public Polynomial quotient(Polynomial dividend, Polynomial divisor) {
    return divide(dividend, divisor).quotient();
  }

  /** a·b + factor·c, quickest where a is the shorter. */
  private Polynomial combine(Polynomial a, Polynomial b, int factor, Polynomial c) {
    int[] sum = new int[Math.max(a.degree() + b.degree(), c.degree()) + 1];
    addMultiple(sum, factor, 0, c);
    for (int shift = 0; shift <= a.degree(); shift++) {
      addMultiple(sum, a.coefficients[shift], shift, b);
    }
    return reduced(sum);
  }

  /** Adds factor · t^shift · term. */
  private void addMultiple(int[] sum, int factor, int shift, Polynomial term) {
    if (factor == 0) {
      return;
    }
    int[] coefficients = term.coefficients;
    int length = term.degree() + 1;
    for (int power = 0; power < length; power++) {
      sum[shift + power] += factor * coefficients[power];
    }
    counter.accept(length);
  }

  private Polynomial reduced(int[] sums) {
    for (int power = 0; power < sums.length; power++) {
      sums[power] = mod.reduce(sums[power]);
    }
    return new Polynomial(sums);
  }
}
