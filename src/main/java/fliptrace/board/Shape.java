package fliptrace.board;

/** The size of a board. */
public record Shape(int rows, int columns) {
  /** No board is larger, whatever the method. */
  public static final int MAX_CELLS = 25_000_000;

  public long cells() {
    return (long) rows * columns;
  }

  public boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  @Override
  public String toString() {
    return rows + "×" + columns;
  }
}
