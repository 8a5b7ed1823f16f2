package fliptrace;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Shape;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Boards for tests, made without the product's reader. */
public final class Boards {
  private Boards() {}

  /** From {@code 120/012}, or {@code 12,0/3,7}. */
  public static Board of(String line) {
    String between = line.contains(",") ? "," : "";
    return Board.of(
        Arrays.stream(line.split("/", -1))
            .map(row -> Arrays.stream(row.split(between)).mapToInt(Integer::parseInt).toArray())
            .toArray(int[][]::new));
  }

  /** Every board of a shape, in the order of {@link #numbered}. */
  public static Stream<Board> all(int rows, int columns, int modulus) {
    return IntStream.range(0, (int) Math.pow(modulus, rows * columns))
        .mapToObj(number -> numbered(rows, columns, modulus, number));
  }

  /** The board whose cells, in reading order, are the number's digits from the lowest. */
  public static Board numbered(int rows, int columns, int modulus, int number) {
    Grid grid = new Grid(new Shape(rows, columns));
    int rest = number;
    for (int cell = 0; cell < rows * columns; cell++) {
      grid.set(cell / columns, cell % columns, rest % modulus);
      rest /= modulus;
    }
    return grid.freeze();
  }
}
