package fliptrace.puzzle.refrigerator;

import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Shape;
import fliptrace.puzzle.Rule;

/** Turning a handle flips its cross: every handle of its row and of its column. */
final class CrossRule implements Rule {
  @Override
  public int modulus() {
    return 2;
  }

  @Override
  public void effects(Shape shape, Move move, Effect effect) {
    Cell handle = move.cells().get(0);
    for (int column = 0; column < shape.columns(); column++) {
      effect.add(handle.row(), column, 1);
    }
    for (int row = 0; row < shape.rows(); row++) {
      if (row != handle.row()) {
        effect.add(row, handle.column(), 1);
      }
    }
  }

  /** Flips whole lines once at the end, so that the work is linear in the board. */
  @Override
  public void applyAll(Grid grid, Moves moves) {
    byte[] rowFlips = new byte[grid.shape().rows()];
    byte[] columnFlips = new byte[grid.shape().columns()];
    for (Move move : moves) {
      Cell handle = move.cells().get(0);
      rowFlips[handle.row()] ^= 1;
      columnFlips[handle.column()] ^= 1;
      // Its row and its column will both flip the handle, which must flip only once.
      grid.set(handle.row(), handle.column(), grid.get(handle.row(), handle.column()) ^ 1);
    }
    for (int row = 0; row < rowFlips.length; row++) {
      for (int column = 0; column < columnFlips.length; column++) {
        grid.set(row, column, grid.get(row, column) ^ rowFlips[row] ^ columnFlips[column]);
      }
    }
  }
}
