package fliptrace.linear;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.TraceAudit;
import fliptrace.board.Cell;
import fliptrace.linear.RandomRules.Sample;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearnersPivotsTest {
  /** A learner who always takes the lowest right pivot, as "Your turn" would ask the engine. */
  @ParameterizedTest
  @CsvSource({"2, full", "2, bits", "3, chase", "4, full", "5, full", "6, full"})
  void theTraceGoesOnFromEachChoiceToARightOutcome(int modulus, String method) {
    Random random = new Random(modulus);
    int followed = 0;
    for (int round = 0; round < 25; round++) {
      Sample sample =
          method.equals("chase")
              ? RandomRules.grid(modulus, random)
              : RandomRules.network(modulus, random);
      Solver solver = Solver.of(sample.puzzle()).using(method);
      Map<Integer, Integer> pivots = new TreeMap<>();
      Solver.Told told = solver.tell(sample.board());
      for (int index = 0; index < told.trace().steps().size(); index++) {
        Step step = told.trace().steps().get(index);
        if (step.kind().equals("choose-pivot")
            && step.question().orElse(null) instanceof Question.Pick pick
            && pick.answers().size() > 1) {
          Cell lowest = pick.answers().get(pick.answers().size() - 1).get(0);
          List<String> past = kinds(told, index + 1);
          pivots.put(lowest.column(), lowest.row());
          told = solver.tell(sample.board(), pivots);
          assertThat(kinds(told, index + 1)).isEqualTo(past);
          assertThat(told.trace().steps().get(index).highlights())
              .filteredOn(area -> area.role() == Role.PIVOT)
              .map(area -> new Cell(area.row(), area.column()))
              .containsExactly(lowest);
          followed++;
        }
      }
      TraceAudit.checkWordsAndSums(told.trace(), sample.toString());
      Referee referee = new Referee(sample.puzzle().on(sample.board()).rule());
      assertThat(referee.verifies(sample.board(), told.outcome())).as("%s", sample).isTrue();
    }
    assertThat(followed).isPositive();
  }

  private static List<String> kinds(Solver.Told told, int count) {
    return told.trace().steps().stream().limit(count).map(Step::kind).toList();
  }
}
