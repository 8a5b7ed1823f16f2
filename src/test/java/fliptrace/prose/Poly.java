package fliptrace.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A polynomial in t mod 3, lowest term first. It shares nothing with the solver's polynomials. */
record Poly(List<Integer> terms) {
  static final Poly ZERO = of();
  static final Poly ONE = of(1);
  static final Poly T = of(0, 1);

  static Poly of(int... terms) {
    return of(terms.length, k -> terms[k]);
  }

  private static Poly of(int length, IntUnaryOperator term) {
    int used = length;
    while (used > 0 && term.applyAsInt(used - 1) % 3 == 0) {
      used--;
    }
    return new Poly(
        IntStream.range(0, used).mapToObj(k -> Math.floorMod(term.applyAsInt(k), 3)).toList());
  }

  /** Member k of the sequence 1, factor, …, where each is factor × the last − the one before. */
  static Poly member(Poly factor, int k) {
    Poly before = ZERO;
    Poly last = ONE;
    for (int i = 0; i < k; i++) {
      Poly next = factor.times(last).plus(-1, before);
      before = last;
      last = next;
    }
    return last;
  }

  int degree() {
    return terms.size() - 1;
  }

  private int term(int k) {
    return k >= 0 && k < terms.size() ? terms.get(k) : 0;
  }

  Poly plus(int times, Poly other) {
    return of(Math.max(degree(), other.degree()) + 1, k -> term(k) + times * other.term(k));
  }

  Poly times(Poly other) {
    return of(
        terms.size() + other.terms.size(),
        k -> IntStream.rangeClosed(0, k).map(i -> term(i) * other.term(k - i)).sum());
  }

  Poly mod(Poly divisor) {
    Poly rest = this;
    while (rest.degree() >= divisor.degree()) {
      int shift = rest.degree() - divisor.degree();
      Poly shifted = of(rest.terms.size(), k -> divisor.monic().term(k - shift));
      rest = rest.plus(-rest.term(rest.degree()), shifted);
    }
    return rest;
  }

  Poly gcd(Poly other) {
    return other.equals(ZERO) ? monic() : other.gcd(mod(other));
  }

  /** Mod 3, every non-zero number is its own inverse. */
  private Poly monic() {
    return times(of(term(degree())));
  }

  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    for (int k = degree(); k >= 0; k--) {
      String power = List.of("", "t", "t²", "t³", "t⁴").get(k);
      if (term(k) != 0) {
        parts.add(term(k) == 1 && k > 0 ? power : term(k) + power);
      }
    }
    return String.join(" + ", parts);
  }
}
