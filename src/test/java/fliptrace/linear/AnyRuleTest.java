package fliptrace.linear;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Network;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.linear.RandomRules.Sample;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.puzzle.Variant;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnyRuleTest {
  private static final Puzzle TORUS =
      Catalog.puzzle("lights-out")
          .withVariant(new Variant(Optional.empty(), Variant.Wrap.BOTH, Optional.empty()));

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 8, 9, 12})
  void everyMethodAgreesWithTryingEveryPress(int modulus) {
    Random random = new Random(modulus);
    for (int round = 0; round < 150; round++) {
      Sample sample =
          round % 2 == 0 ? RandomRules.grid(modulus, random) : RandomRules.network(modulus, random);
      Puzzle puzzle = sample.puzzle().on(sample.board());
      List<int[]> answers = sample.answers();
      for (Method method : puzzle.methods()) {
        Outcome outcome = Solver.of(sample.puzzle()).using(method.id()).solve(sample.board());
        String what = method.id() + " on " + sample;
        assertThat(new Referee(puzzle.rule()).verifies(sample.board(), outcome)).as(what).isTrue();
        if (outcome instanceof Outcome.Solved solved) {
          assertThat(answers)
              .as(what)
              .contains(RandomRules.flat(solved.moves().counts().orElseThrow()));
          assertThat(solved.answers()).as(what).contains(BigInteger.valueOf(answers.size()));
        } else {
          Board weights = ((Outcome.Impossible) outcome).weights();
          assertThat(sample.isProof(RandomRules.flat(weights))).as(what).isTrue();
        }
      }
    }
  }

  @Test
  void aTorusHasItsKnownNullities() {
    assertThat(
            IntStream.rangeClosed(1, 12)
                .mapToObj(n -> Solver.of(TORUS).solve(clear(n, n)).nullity().orElseThrow()))
        .containsExactly(0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16);
  }

  @Test
  void theChaseNamesTwoLinesOfATorusAlongItsShorterSideAndOneLightOfARow() {
    assertThat(unknowns(TORUS, 20, 7)).isEqualTo(14);
    assertThat(unknowns(TORUS, 7, 20)).isEqualTo(14);
    assertThat(unknowns(Catalog.puzzle("lights-out"), 1, 20)).isEqualTo(1);
  }

  @Test
  void aSystemTooDenseToChaseIsStillShortened() {
    int size = 2_400;
    SplitMix64 random = new SplitMix64(1);
    Grid amounts = random.nextBoard(new Shape(size, size + 1), 2).toGrid();
    Grid right = new Grid(new Shape(size, 1));
    IntStream.range(0, size).forEach(row -> right.set(row, 0, amounts.get(row, size)));
    Network network =
        new Network(
            Network.Kind.EQUATIONS,
            2,
            Formulas.unknowns(size + 1),
            amounts.freeze(),
            right.freeze());

    Outcome outcome =
        Solver.of(Catalog.puzzle("system")).minimal().solve(clear(size, 1).wired(network));

    assertThat(((Outcome.Solved) outcome).moves()).containsExactly(Move.at(0, size));
  }

  private static int unknowns(Puzzle puzzle, int rows, int columns) {
    return ChasePlan.of(LinearSystem.of(puzzle.rule(), clear(rows, columns))).unknowns();
  }

  private static Board clear(int rows, int columns) {
    return new Grid(new Shape(rows, columns)).freeze();
  }
}
