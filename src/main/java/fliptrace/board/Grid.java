package fliptrace.board;

/** A board being worked on: a mutable rectangle of values from 0 to 127, one byte a cell. */
public final class Grid {
  private final Shape shape;
  private final int columns;
  private byte[] cells;

  public Grid(Shape shape) {
    this(shape, new byte[Math.toIntExact(shape.cells())]);
  }

  Grid(Shape shape, byte[] cells) {
    this.shape = shape;
    this.columns = shape.columns();
    this.cells = cells;
  }

  public Shape shape() {
    return shape;
  }

  public int get(int row, int column) {
    return cells[row * columns + column];
  }

  public void set(int row, int column, int value) {
    cells[row * columns + column] = (byte) value;
  }

  /** A copy of the present values. */
  public Board toBoard() {
    return new Board(shape, cells.clone());
  }

  /** Hands the values over without copying them; the grid cannot be used afterwards. */
  public Board freeze() {
    Board board = new Board(shape, cells);
    cells = new byte[0];
    return board;
  }
}
