package fliptrace.site.pages;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Shape;
import fliptrace.course.Example;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import java.util.List;
import java.util.stream.IntStream;

/** The nullity of every shape up to a size, row by row. */
public record NullityMap(List<List<Entry>> rows) {
  private static final int DARKEST = 4;

  /**
   * One shape.
   *
   * @param hash opens a board of that shape in the playground
   */
  public record Entry(Shape shape, int nullity, String hash) {
    /** 0 for none, then one shade darker each time that the nullity doubles. */
    public int shade() {
      return Math.min(DARKEST, Integer.SIZE - Integer.numberOfLeadingZeros(nullity));
    }
  }

  static NullityMap of(Puzzle puzzle, int size) {
    return new NullityMap(
        IntStream.rangeClosed(1, size)
            .mapToObj(
                rows ->
                    IntStream.rangeClosed(1, size)
                        .mapToObj(columns -> entry(puzzle, new Shape(rows, columns)))
                        .toList())
            .toList());
  }

  /** How many shapes have a quiet pattern. */
  public long singular() {
    return rows.stream().flatMap(List::stream).filter(entry -> entry.nullity() > 0).count();
  }

  private static Entry entry(Puzzle puzzle, Shape shape) {
    Board board = allOnes(shape);
    int nullity =
        Solver.of(puzzle)
            .solve(board)
            .nullity()
            .orElseGet(() -> puzzle.quietPatterns(shape).size());
    return new Entry(shape, nullity, Example.of(puzzle, board).playgroundHash());
  }

  private static Board allOnes(Shape shape) {
    Grid grid = new Grid(shape);
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column++) {
        grid.set(row, column, 1);
      }
    }
    return grid.freeze();
  }
}
