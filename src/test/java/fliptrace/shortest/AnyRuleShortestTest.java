package fliptrace.shortest;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.catalog.Catalog;
import fliptrace.linear.RandomRules;
import fliptrace.linear.RandomRules.Sample;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Step;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnyRuleShortestTest {
  private static final Comparator<int[]> SHORTER =
      Comparator.<int[]>comparingInt(x -> Arrays.stream(x).sum()).thenComparing(Arrays::compare);

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 6, 8, 9, 12, 36})
  void bothSearchesFindWhatTryingEveryGridFinds(int modulus) {
    Random random = new Random(modulus);
    int searched = 0;
    for (int round = 0; round < 150; round++) {
      Sample sample =
          round % 2 == 0 ? RandomRules.grid(modulus, random) : RandomRules.network(modulus, random);
      List<int[]> answers = sample.answers();
      if (answers.size() < 2) {
        continue;
      }
      searched++;
      int[] shortest = answers.stream().min(SHORTER).orElseThrow();
      Puzzle puzzle = sample.puzzle().on(sample.board());
      for (Method method : puzzle.methods()) {
        if (method.solves().allows(sample.board().shape())) {
          Outcome.Solved solved =
              (Outcome.Solved) Solver.of(puzzle).using(method.id()).minimal().solve(sample.board());
          assertThat(flat(solved)).as("%s by %s", sample, method.id()).isEqualTo(shortest);
          assertThat(solved.minimal()).isTrue();
        }
      }
      Outcome.Solved first = (Outcome.Solved) Solver.of(puzzle).solve(sample.board());
      QuietPatterns patterns = puzzle.quietPatterns(sample.board().shape()).cyclic();
      Board counted =
          FourierCount.shortest(first.moves().counts().orElseThrow(), patterns, operations -> {});
      assertThat(RandomRules.flat(counted)).as("%s", sample).isEqualTo(shortest);
      assertThat(patterns.answers()).isEqualTo(answers.size());

      Solver.Told told = Solver.of(puzzle).minimal().tell(sample.board());
      assertThat(flat((Outcome.Solved) told.outcome())).isEqualTo(shortest);
      assertThat(((Outcome.Solved) told.outcome()).answers())
          .contains(BigInteger.valueOf(answers.size()));
      for (Step step : told.trace().steps()) {
        for (Language language : Language.values()) {
          assertThat(Phrases.in(language).text(step.caption())).doesNotContain("{");
        }
      }
    }
    assertThat(searched).isGreaterThan(5);
  }

  /** Elimination gives (2, 0) and (1, 2), each of order 2, but twice the second is the first. */
  @Test
  void aPatternThatDoesNotComeRoundIsReplaced() {
    List<Board> found = List.of(Board.of(new int[] {2, 0}), Board.of(new int[] {1, 2}));

    QuietPatterns cycles = new QuietPatterns(4, List.of(2, 2), found::get).cyclic();

    assertThat(cycles.orders()).containsExactly(4);
    assertThat(cycles).containsExactly(found.get(1));
  }

  @ParameterizedTest
  @CsvSource({
    "10/00,4,,,,1,5",
    "33/30,9,,,,3,6",
    "111/111/111,2,,both,,16,3",
    "111/1_1/111,2,,,,1,8",
    "1111/1111/111_,2,,,,1,5",
    "000/000/000,2,010/011/000,,1,1,7",
    "100/000/000,2,100/001/010,,,2,3"
  })
  void theFewestPressesAreThoseThatAnotherProgramFound(
      String text, String mod, String press, String wrap, String goal, int answers, int fewest) {
    Puzzle puzzle =
        Catalog.puzzle(
            "lights-out",
            Map.of("mod", mod, "press", given(press), "wrap", given(wrap), "goal", given(goal)));

    Outcome.Solved solved =
        (Outcome.Solved) Solver.of(puzzle).minimal().solve(Catalog.board(puzzle, "test", text));

    assertThat(solved.moves().count()).isEqualTo(fewest);
    assertThat(solved.answers()).contains(BigInteger.valueOf(answers));
  }

  /** 2x ≡ 2 mod 4 holds for 1 and 3, and the last equation wants an odd number of threes. */
  @ParameterizedTest
  @CsvSource({"22,true", "23,false"})
  void theLimitCountsAnswersWhateverTheModulus(int unknowns, boolean proven) {
    List<String> equations = new ArrayList<>();
    for (int unknown = 0; unknown < unknowns; unknown++) {
      equations.add("0 ".repeat(unknown) + "2 " + "0 ".repeat(unknowns - unknown - 1) + "| 2");
    }
    equations.add("1 ".repeat(unknowns) + "| " + (unknowns + 2));
    Puzzle puzzle = Catalog.puzzle("system", Map.of("mod", "4"));
    Board board = Catalog.board(puzzle, "test", String.join("\n", equations));
    Solver solver = Solver.of(puzzle).minimal();

    Outcome.Solved solved = (Outcome.Solved) solver.solve(board);

    assertThat(solved.answers()).contains(BigInteger.TWO.pow(unknowns - 1));
    assertThat(solved.nullity()).isEmpty();
    assertThat(solved.minimal()).isEqualTo(proven);
    if (proven) {
      assertThat(flat(solved)).containsOnlyOnce(3).endsWith(3).containsOnly(1, 3);
    } else {
      assertThat(solver.whyUnproven(board.shape(), solved).map(Phrases.in(Language.EN)::text))
          .hasValueSatisfying(why -> assertThat(why).contains("more than 2,097,152 answers"));
    }
  }

  private static String given(String option) {
    return option == null ? "" : option;
  }

  private static int[] flat(Outcome.Solved solved) {
    return RandomRules.flat(solved.moves().counts().orElseThrow());
  }
}
