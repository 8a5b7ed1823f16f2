package fliptrace.browser;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Holes;
import fliptrace.board.Shape;
import fliptrace.message.RefusalException;
import fliptrace.play.BoardData;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Variant;
import java.util.Optional;

/** Makes a board and its rule of what was painted, which may be larger than its size or modulus. */
final class Fitting {
  private Fitting() {}

  static Object fit(Request request) {
    Puzzle puzzle = request.puzzle();
    int modulus = puzzle.rule().modulus();
    Shape shape = Setting.traceable(puzzle, request.shape());
    Board holes = cut(request.grid("holes"), shape, 2);
    if (holes.sum() == shape.cells()) {
      throw new RefusalException("engine.all-holes");
    }
    Board board = without(holes, cut(request.grid("cells"), shape, modulus));
    Variant variant =
        new Variant(
            press(request.grid("pressCells"), modulus),
            puzzle.variant().wrap(),
            goal(request.grid("goalCells"), shape, modulus));
    return BoardData.of(
        puzzle.withVariant(variant), holes.isClear() ? board : board.wired(new Holes(holes)));
  }

  /** Cut or padded with zeros to the shape, and reduced by the modulus. */
  private static Board cut(int[][] cells, Shape shape, int modulus) {
    Grid grid = new Grid(shape);
    for (int row = 0; row < Math.min(cells.length, shape.rows()); row++) {
      for (int column = 0; column < Math.min(cells[row].length, shape.columns()); column++) {
        grid.set(row, column, cells[row][column] % modulus);
      }
    }
    return grid.freeze();
  }

  private static Board without(Board holes, Board board) {
    Grid grid = board.toGrid();
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        grid.set(row, column, board.get(row, column) * (1 - holes.get(row, column)));
      }
    }
    return grid.freeze();
  }

  /** A single cell is the value for all. */
  private static Optional<Board> goal(int[][] cells, Shape shape, int modulus) {
    if (cells.length == 0) {
      return Optional.empty();
    }
    boolean single = cells.length == 1 && cells[0].length == 1;
    Board goal = cut(cells, single ? new Shape(1, 1) : shape, modulus);
    return Optional.of(BoardData.isEven(goal) ? Board.of(new int[] {goal.get(0, 0)}) : goal);
  }

  /** Without its empty border, so that one press has one spelling. */
  private static Optional<Board> press(int[][] cells, int modulus) {
    if (cells.length == 0 || cells[0].length == 0) {
      return Optional.empty();
    }
    Board painted = cut(cells, new Shape(cells.length | 1, cells[0].length | 1), modulus);
    int middleRow = painted.rows() / 2;
    int middleColumn = painted.columns() / 2;
    int down = 0;
    int across = 0;
    for (int row = 0; row < painted.rows(); row++) {
      for (int column = 0; column < painted.columns(); column++) {
        if (painted.get(row, column) != 0) {
          down = Math.max(down, Math.abs(row - middleRow));
          across = Math.max(across, Math.abs(column - middleColumn));
        }
      }
    }
    Grid press = new Grid(new Shape(2 * down + 1, 2 * across + 1));
    for (int row = 0; row <= 2 * down; row++) {
      for (int column = 0; column <= 2 * across; column++) {
        press.set(row, column, painted.get(middleRow - down + row, middleColumn - across + column));
      }
    }
    return Optional.of(press.freeze());
  }
}
