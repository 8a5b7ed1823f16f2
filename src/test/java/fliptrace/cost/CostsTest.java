package fliptrace.cost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fliptrace.board.Board;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Growth;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.junit.jupiter.api.Test;

class CostsTest {
  @Test
  void meansAndMaximaAreThoseOfTheBoards() {
    Puzzle table = Catalog.puzzle("binary-table");
    Shape shape = new Shape(4, 6);
    LongSummaryStatistics ones =
        new Costs(table).boards(shape).stream().mapToLong(Board::sum).summaryStatistics();
    Sample sample = new Costs(table).of(table.methods().get(1), shape);

    // Cell by cell reads each cell, and flips three cells three times for each 1.
    assertThat(ones.getMin()).isLessThan(ones.getMax());
    assertThat(sample.method()).isEqualTo("cell-by-cell");
    assertThat((long) sample.boards()).isEqualTo(ones.getCount());
    assertThat(sample.moves()).isCloseTo(3 * ones.getAverage(), within(1e-9));
    assertThat(sample.mostMoves()).isEqualTo(3 * ones.getMax());
    assertThat(sample.operations()).isCloseTo(24 + 9 * ones.getAverage(), within(1e-9));
    assertThat(sample.mostOperations()).isEqualTo(24 + 9 * ones.getMax());
  }

  @Test
  void methodsMeetTheSameBoardsSoAnOnlyAnswerHasOneLength() {
    Puzzle door = Catalog.puzzle("refrigerator");
    assertThat(door.methods().stream().map(each -> new Costs(door).of(each, new Shape(2, 4))))
        .map(Sample::moves)
        .hasSize(3)
        .containsOnly(new Costs(door).shortest(new Shape(2, 4)).moves());
  }

  @Test
  void theFitRecoversAnExactPower() {
    List<Sample> cubes =
        List.of(2, 5, 40).stream()
            .map(n -> new Sample("", "", new Shape(n, n), 1, 7.0 * n * n * n, 0, 0, 0, false))
            .toList();
    Fit fit = new Fit(Growth.power(3, List.of()), cubes);
    assertThat(fit.exponent()).hasValueCloseTo(3.0, within(1e-9));
    assertThat(fit.theory(10)).isCloseTo(7000, within(1e-6));
    assertThat(new Fit(fit.growth(), cubes.subList(0, 1)).exponent()).isEmpty();
  }

  @Test
  void everyMethodGrowsAsItsTheorySays() {
    for (Puzzle puzzle : Catalog.grids()) {
      for (Method method : puzzle.methods()) {
        Growth growth = method.growth();
        List<Sample> samples = new Costs(puzzle).onSquares(method, growth.sizes());
        assertThat(samples).as(method.id()).hasSameSizeAs(growth.sizes()).hasSizeGreaterThan(2);
        if (!growth.exponential()) {
          double power = Math.log10(growth.curve().applyAsDouble(10));
          assertThat(new Fit(growth, samples).exponent())
              .as("%s %s", puzzle.id(), method.id())
              .hasValueCloseTo(power, within(0.6));
        }
      }
    }
  }
}
