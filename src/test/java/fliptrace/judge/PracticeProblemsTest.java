package fliptrace.judge;

import static fliptrace.judge.CheckerTest.answer;
import static fliptrace.judge.CheckerTest.judge;
import static fliptrace.judge.CheckerTest.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against every set of presses. Bit k of a set, or of a board, is cell k in reading order. */
class PracticeProblemsTest {
  private static final int NONE = -1;

  @ParameterizedTest
  @CsvSource({"1, 5", "2, 3", "3, 2", "2, 5", "4, 4"})
  void fliptileWantsTheLeastOfTheShortestGridsAndNoOther(int rows, int columns) {
    Judge judge = judge("poj3279");
    int[] best = best(rows, columns);
    for (int presses = 0; presses < best.length; presses += best.length > 2000 ? 37 : 1) {
      int lit = lit(presses, rows, columns);
      Board board = Boards.numbered(rows, columns, 2, lit);
      assertThat(answer(judge, board)).isEqualTo(grid(best[lit], rows, columns));
      assertThat(verdict(judge, board, grid(presses, rows, columns)).correct())
          .isEqualTo(presses == best[lit]);
      assertThat(verdict(judge, Boards.numbered(rows, columns, 2, presses), "IMPOSSIBLE").correct())
          .isEqualTo(best[presses] == NONE);
    }
  }

  @Test
  void flipGameWantsTheNearerColour() {
    Judge judge = judge("poj1753");
    int[] best = best(4, 4);
    for (int lit = 0; lit < best.length; lit += 7) {
      int fewest = Math.min(Integer.bitCount(best[lit]), Integer.bitCount(best[lit ^ 0xFFFF]));
      assertThat(answer(judge, Boards.numbered(4, 4, 2, lit)))
          .isEqualTo((fewest == Integer.bitCount(NONE) ? "Impossible" : fewest) + "\n");
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 5", "2, 3", "3, 3", "5, 2"})
  void harmoniousTakesEachQuietPatternButZeroWhereThereIsOne(int rows, int columns) {
    Judge judge = judge("harmonious");
    int[] best = best(rows, columns);
    boolean singular = Arrays.stream(best).anyMatch(presses -> presses == NONE);
    Board clear = Boards.numbered(rows, columns, 2, 0);
    for (int presses = 0; presses < best.length; presses++) {
      assertThat(verdict(judge, clear, grid(presses, rows, columns)).correct())
          .isEqualTo(presses == 0 ? !singular : lit(presses, rows, columns) == 0);
    }
  }

  /** For each board its shortest presses, and of those the least grid. */
  private static int[] best(int rows, int columns) {
    int[] best = new int[1 << (rows * columns)];
    Arrays.fill(best, NONE);
    for (int presses = 0; presses < best.length; presses++) {
      int lit = lit(presses, rows, columns);
      int longer = Integer.bitCount(presses) - Integer.bitCount(best[lit]);
      boolean less = (Integer.lowestOneBit(presses ^ best[lit]) & presses) == 0;
      if (longer < 0 || (longer == 0 && less)) {
        best[lit] = presses;
      }
    }
    return best;
  }

  private static int lit(int presses, int rows, int columns) {
    int lit = 0;
    for (int press = 0; press < rows * columns; press++) {
      for (int cell = 0; cell < rows * columns; cell++) {
        int distance =
            Math.abs(press / columns - cell / columns) + Math.abs(press % columns - cell % columns);
        lit ^= distance <= 1 ? ((presses >> press) & 1) << cell : 0;
      }
    }
    return lit;
  }

  private static String grid(int presses, int rows, int columns) {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < rows * columns; cell++) {
      text.append((presses >> cell) & 1).append((cell + 1) % columns == 0 ? '\n' : ' ');
    }
    return text.toString();
  }
}
