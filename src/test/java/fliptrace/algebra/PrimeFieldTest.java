package fliptrace.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class PrimeFieldTest {
  @Test
  void exactlyThePrimesMakeAFieldAndEveryInverseIsRight() {
    for (int number = 0; number <= PrimeField.MAX_MODULUS + 4; number++) {
      int p = number;
      if (p > PrimeField.MAX_MODULUS || !BigInteger.valueOf(p).isProbablePrime(30)) {
        assertThatThrownBy(() -> new PrimeField(p)).isInstanceOf(IllegalArgumentException.class);
        continue;
      }
      PrimeField field = new PrimeField(p);
      for (int value = 1; value < p; value++) {
        assertThat(field.inverse(value))
            .isEqualTo(BigInteger.valueOf(value).modInverse(BigInteger.valueOf(p)).intValue());
        assertThat(field.negate(value)).isEqualTo(Math.floorMod(-value, p));
      }
    }
  }

  @Test
  void negativeNumbersReduceToRemainders() {
    PrimeField field = new PrimeField(7);
    for (int value : new int[] {Integer.MIN_VALUE, -14, -1, 0, 6, 7, Integer.MAX_VALUE}) {
      assertThat(field.reduce(value)).isEqualTo(Math.floorMod(value, 7));
    }
  }

  @Test
  void zeroHasNoInverse() {
    assertThatThrownBy(() -> new PrimeField(5).inverse(0)).isInstanceOf(ArithmeticException.class);
  }
}
