package fliptrace.board;

/** A place on a board. Code counts from 0; {@link #toString} counts from 1, as people do. */
public record Cell(int row, int column) {
  @Override
  public String toString() {
    return "(" + (row + 1) + ", " + (column + 1) + ")";
  }
}
