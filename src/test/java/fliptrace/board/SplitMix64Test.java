package fliptrace.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SplitMix64Test {
  @Test
  void itIsTheSequenceOfTheJdksSplittableRandom() {
    SplitMix64 ours = new SplitMix64(7);
    SplittableRandom theirs = new SplittableRandom(7);
    for (int draw = 0; draw < 100; draw++) {
      assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
    }
  }
}
