package fliptrace.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.board.SplitMix64;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PolynomialRingTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 97, 127})
  void productsAndDivisionsHoldAtEveryPoint(int p) {
    PolynomialRing ring = new PolynomialRing(Modular.of(p), operations -> {});
    SplitMix64 random = new SplitMix64(p);
    for (int round = 0; round < 100; round++) {
      Polynomial a = draw(random, p);
      Polynomial b = draw(random, p);
      Polynomial c = draw(random, p);
      for (int t = 0; t < p; t += 1 + p / 10) {
        int product = at(a, t, p) * at(b, t, p);
        assertThat(at(ring.timesPlus(a, b, c), t, p)).isEqualTo((product + at(c, t, p)) % p);
        assertThat(at(ring.timesMinus(a, b, c), t, p)).isEqualTo((product + p - at(c, t, p)) % p);
      }
      if (!b.isZero()) {
        PolynomialRing.Division division = ring.divide(a, b);
        assertThat(division.remainder().degree()).isLessThan(b.degree());
        assertThat(ring.timesPlus(division.quotient(), b, division.remainder()))
            .hasToString(a.toString());
      }
    }
  }

  @Test
  void nothingDividesByZero() {
    PolynomialRing ring = new PolynomialRing(Modular.of(3), operations -> {});
    assertThatThrownBy(() -> ring.divide(Polynomial.T, Polynomial.of(0, 0)))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void textRunsFromTheHighestPowerAndAbridgesTheMiddle() {
    Polynomial polynomial = Polynomial.of(1, 2, 0, 1, 0, 0, 0, 0, 0, 0, 12, 0);

    assertThat(polynomial).hasToString("12t¹⁰ + t³ + 2t + 1");
    assertThat(polynomial.toText(3)).isEqualTo("12t¹⁰ + … + 1");
    assertThat(Polynomial.ZERO).hasToString("0");
  }

  private static Polynomial draw(SplitMix64 random, int p) {
    return Polynomial.of(
        IntStream.generate(() -> random.nextInt(p)).limit(random.nextInt(12)).toArray());
  }

  private static int at(Polynomial polynomial, int t, int p) {
    int value = 0;
    for (int power = polynomial.degree(); power >= 0; power--) {
      value = (value * t + polynomial.coefficient(power)) % p;
    }
    return value;
  }
}
