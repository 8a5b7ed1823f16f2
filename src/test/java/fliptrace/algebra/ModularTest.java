package fliptrace.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ModularTest {
  @Test
  void agreesWithBigIntegerForEveryModulus() {
    for (int m = 2; m <= Modular.MAX_MODULUS; m++) {
      Modular mod = Modular.of(m);
      BigInteger big = BigInteger.valueOf(m);
      assertThat(mod.isPrime()).isEqualTo(big.isProbablePrime(30));
      for (int value = 1; value < m; value++) {
        int gcd = big.gcd(BigInteger.valueOf(value)).intValue();
        int factor = mod.towardsGcd(value);
        assertThat(mod.gcd(value)).isEqualTo(gcd);
        assertThat(factor * value % m).isEqualTo(gcd);
        assertThat(mod.inverse(factor))
            .isEqualTo(BigInteger.valueOf(factor).modInverse(big).intValue());
        assertThat(mod.negate(value)).isEqualTo(Math.floorMod(-value, m));
      }
    }
  }

  @Test
  void negativeNumbersReduceToRemainders() {
    Modular field = Modular.of(7);
    for (int value : new int[] {Integer.MIN_VALUE, -14, -1, 0, 6, 7, Integer.MAX_VALUE}) {
      assertThat(field.reduce(value)).isEqualTo(Math.floorMod(value, 7));
    }
  }

  @Test
  void zeroHasNoInverse() {
    assertThatThrownBy(() -> Modular.of(5).inverse(0)).isInstanceOf(ArithmeticException.class);
  }

  @Test
  void subtractingRowsIsExactForEveryProductOfEveryModulus() {
    for (int modulus = 2; modulus <= Modular.MAX_MODULUS; modulus++) {
      int[] source = IntStream.range(0, modulus).toArray();
      for (int times = -1; times < modulus; times++) {
        for (int start : new int[] {0, 1, modulus - 1}) {
          int[] target = new int[modulus];
          int[] expected = new int[modulus];
          for (int at = 0; at < modulus; at++) {
            target[at] = start;
            expected[at] = Math.floorMod(start - times * at, modulus);
          }
          Modular.of(modulus).subtract(target, times, source, 0);
          assertThat(target).isEqualTo(expected);
        }
      }
    }
  }
}
