package fliptrace.board;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A board being worked on: a mutable rectangle of values from 0 to 127, one byte a cell. */
public final class Grid {
  private final Shape shape;
  private final int rows;
  private final int columns;
  private final @Nullable Wiring wiring;
  private byte[] cells;

  public Grid(Shape shape) {
    this(shape, new byte[Math.toIntExact(shape.cells())], null);
  }

  Grid(Shape shape, byte[] cells, @Nullable Wiring wiring) {
    this.wiring = wiring;
    this.shape = shape;
    this.rows = shape.rows();
    this.columns = shape.columns();
    this.cells = cells;
  }

  public Shape shape() {
    return shape;
  }

  public int get(int row, int column) {
    return cells[index(row, rows, column, columns)];
  }

  public void set(int row, int column, int value) {
    cells[index(row, rows, column, columns)] = (byte) value;
  }

  /** {@code checkIndex} is an intrinsic, which the JIT compiler treats as an array's own check. */
  static int index(int row, int rows, int column, int columns) {
    return Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns);
  }

  /** A copy of the present values. */
  public Board toBoard() {
    return new Board(shape, cells.clone(), wiring);
  }

  /** Hands the values over without copying them; the grid cannot be used afterwards. */
  public Board freeze() {
    Board board = new Board(shape, cells, wiring);
    cells = new byte[0];
    return board;
  }
}
