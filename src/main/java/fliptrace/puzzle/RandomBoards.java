package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;

/** Seeded boards. Worksheet seeds depend on the exact draws made here: never change them. */
public final class RandomBoards {
  private RandomBoards() {}

  /** Each solvable board is equally likely, since each move is played a random number of times. */
  public static Board solvable(Rule rule, Shape shape, SplitMix64 random) {
    Grid grid = new Grid(shape);
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column++) {
        grid.set(row, column, rule.goal(row, column));
      }
    }
    if (rule.cellsPerMove() == 1 && rule.wiring().isEmpty()) {
      rule.applyAll(grid, Moves.counted(random.nextBoard(shape, rule.modulus())));
    } else {
      rule.forEachMove(
          shape,
          move -> {
            for (int times = random.nextInt(rule.modulus()); times > 0; times--) {
              rule.apply(grid, move);
            }
          });
    }
    Board board = grid.freeze();
    return rule.wiring().map(board::wired).orElse(board);
  }
}
