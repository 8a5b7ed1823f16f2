package fliptrace.linear;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Shape;

/** Numbers the cells of a grid from 0 in reading order, passing over its holes. */
public final class Places {
  @FunctionalInterface
  interface Presence {
    boolean at(int row, int column);
  }

  private final Shape shape;
  private final int[] indexOfCell;
  private final int[] cellOfIndex;
  private int count;

  private Places(Shape shape) {
    this.shape = shape;
    indexOfCell = new int[(int) shape.cells()];
    cellOfIndex = new int[indexOfCell.length];
  }

  static Places of(Shape shape, Presence present) {
    Places places = new Places(shape);
    for (int cell = 0; cell < places.indexOfCell.length; cell++) {
      places.indexOfCell[cell] = -1;
      if (present.at(cell / shape.columns(), cell % shape.columns())) {
        places.indexOfCell[cell] = places.count;
        places.cellOfIndex[places.count++] = cell;
      }
    }
    return places;
  }

  public Shape shape() {
    return shape;
  }

  public int count() {
    return count;
  }

  /** −1 at a hole. */
  public int index(int row, int column) {
    return indexOfCell[row * shape.columns() + column];
  }

  public int row(int index) {
    return cellOfIndex[index] / shape.columns();
  }

  public int column(int index) {
    return cellOfIndex[index] % shape.columns();
  }

  public Cell cell(int index) {
    return new Cell(row(index), column(index));
  }

  /** Each value on its cell, and 0 at the holes. */
  public Board grid(int[] values) {
    Grid grid = new Grid(shape);
    for (int index = 0; index < count; index++) {
      grid.set(row(index), column(index), values[index]);
    }
    return grid.freeze();
  }
}
