package fliptrace.board;

import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
  /** The last two rows wrap round to 0 when they are multiplied by the width. */
  @ParameterizedTest
  @CsvSource({"0, 4", "1, -1", "-1, 4", "2, 0", "2, -1", "1073741824, 0", "-2147483648, 0"})
  void thereIsNoCellOutsideTheBoard(int row, int column) {
    Board board = Board.of(new int[4], new int[4]);
    Grid grid = board.toGrid();

    assertThatIndexOutOfBoundsException().isThrownBy(() -> board.get(row, column));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> grid.get(row, column));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> grid.set(row, column, 1));
  }
}
