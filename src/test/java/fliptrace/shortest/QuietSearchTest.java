package fliptrace.shortest;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuietSearchTest {
  /** Few cells make many ties; the patterns need not even be independent. */
  @ParameterizedTest
  @CsvSource({"2,1,3", "2,9,4", "2,7,40", "3,5,3", "3,4,30", "5,3,2", "7,3,9", "31,2,5", "97,2,2"})
  void theTransformCountsEveryAnswerAsTheOdometerDoes(int p, int nullity, int columns) {
    SplitMix64 random = new SplitMix64(p);
    Shape shape = new Shape(3, columns);
    for (int round = 0; round < 10; round++) {
      Board answer = random.nextBoard(shape, p);
      List<Board> drawn = Stream.generate(() -> random.nextBoard(shape, p)).limit(nullity).toList();
      QuietPatterns patterns = QuietPatterns.basis(p, nullity, drawn::get);
      Tries written = new Tries();
      Tries transformed = new Tries();

      assertThat(FourierCount.shortest(answer, patterns, transformed))
          .isEqualTo(Odometer.shortest(answer, patterns, written));
      assertThat(written.heard).hasSize((int) Math.pow(p, nullity) - 1);
      assertThat(transformed.heard).isEqualTo(written.heard);
    }
  }

  @Test
  void aMillionLikeCellsPileUpNoRoundingError() {
    Shape shape = new Shape(1000, 1000);
    Tries tries = new Tries();

    Board shortest =
        FourierCount.shortest(
            filled(shape, 96), QuietPatterns.basis(97, 1, index -> filled(shape, 5)), tries);

    assertThat(shortest.isClear()).isTrue();
    assertThat(tries.heard).hasSize(96);
    for (Try heard : tries.heard) {
      assertThat(heard.moves()).isEqualTo((96 + 5L * heard.combination()) % 97 * 1_000_000);
    }
  }

  private static Board filled(Shape shape, int value) {
    Grid grid = new Grid(shape);
    for (int cell = 0; cell < shape.cells(); cell++) {
      grid.set(cell / shape.columns(), cell % shape.columns(), value);
    }
    return grid.freeze();
  }

  private record Try(int combination, long moves, boolean leads) {}

  private static final class Tries implements QuietSearch.Events {
    final List<Try> heard = new ArrayList<>();

    @Override
    public void count(int operations) {}

    @Override
    public void tried(int combination, long moves, boolean leads) {
      heard.add(new Try(combination, moves, leads));
    }
  }
}
