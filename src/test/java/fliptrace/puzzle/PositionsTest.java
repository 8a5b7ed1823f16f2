package fliptrace.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.TraceAudit;
import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.catalog.Catalog;
import fliptrace.site.walkthrough.Listing;
import fliptrace.trace.Step;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The fewest presses of a network with far more buttons than lights. */
class PositionsTest {
  private final Puzzle switches = Catalog.puzzle("switches");
  private final Solver solver = Solver.of(switches).minimal();

  @Test
  void agreesWithAKnapsackOverAllPositions() {
    Random random = new Random(2962);
    for (int round = 0; round < 60; round++) {
      int lights = 4 + random.nextInt(8);
      int[] flips = random.ints(35, 0, 1 << lights).map(set -> set & random.nextInt()).toArray();
      int[] fewest = new int[1 << lights];
      Arrays.fill(fewest, 1, fewest.length, flips.length + 1);
      int start = 0;
      for (int flip : flips) {
        int[] without = fewest.clone();
        Arrays.setAll(fewest, set -> Math.min(without[set], without[set ^ flip] + 1));
        start ^= random.nextBoolean() ? flip : 0;
      }
      Board board = network(lights, start, flips);
      Outcome.Solved solved = (Outcome.Solved) solver.solve(board);

      assertThat(solved.moves().count()).as("%s", board).isEqualTo(fewest[start]);
      assertThat(solved.minimal()).isTrue();
      long reachable = Arrays.stream(fewest).filter(count -> count <= flips.length).count();
      assertThat(solved.answers()).hasValue(BigInteger.valueOf((1L << flips.length) / reachable));
      assertThat(new Referee(switches.on(board).rule()).verifies(board, solved)).isTrue();
    }
  }

  @Test
  void itsStoryReachesEveryLabelledLine() {
    Board board = network(5, 31, IntStream.range(0, 30).toArray());

    assertThat(TraceAudit.check(solver, board).steps())
        .map(Step::label)
        .containsAll(Listing.of("puzzle/network/Positions").labels());
  }

  @Test
  void withTooManyPositionsTooTheAnswerIsValidButUnproven() {
    Board board = network(24, 7, IntStream.range(0, 48).map(k -> 1 << k % 24).toArray());
    Outcome.Solved solved = (Outcome.Solved) solver.solve(board);

    assertThat(solved.minimal()).isFalse();
    assertThat(solved.answers()).hasValue(BigInteger.TWO.pow(24));
    assertThat(solver.on(board).whyUnproven(board.shape(), solved)).isPresent();
    assertThat(new Referee(switches.on(board).rule()).verifies(board, solved)).isTrue();
  }

  private Board network(int lights, int start, int[] flips) {
    StringBuilder text = new StringBuilder("start: ");
    IntStream.range(0, lights).forEach(light -> text.append(start >> light & 1));
    for (int button = 0; button < flips.length; button++) {
      int flip = flips[button];
      text.append("; b" + button + ":")
          .append(
              IntStream.range(0, lights)
                  .filter(light -> (flip >> light & 1) == 1)
                  .mapToObj(light -> " " + (light + 1))
                  .collect(Collectors.joining()));
    }
    return Catalog.board(switches, "test", text);
  }
}
