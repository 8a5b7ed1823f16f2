package fliptrace.linear;

import fliptrace.TraceAudit;
import fliptrace.linear.RandomRules.Sample;
import fliptrace.puzzle.Solver;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnyRuleTraceTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 6, 7, 9})
  void everyRuleIsTracedFromStartToEnd(int modulus) {
    Random random = new Random(modulus);
    for (int round = 0; round < 30; round++) {
      Sample sample =
          round % 2 == 0 ? RandomRules.grid(modulus, random) : RandomRules.network(modulus, random);
      if (!sample.puzzle().id().equals("system")) {
        TraceAudit.check(Solver.of(sample.puzzle()).using("chase"), sample.board());
      }
    }
  }
}
