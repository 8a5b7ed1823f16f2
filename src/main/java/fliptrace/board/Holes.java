package fliptrace.board;

/**
 * The cells of a grid that have no light and no button. The board holds 0 there.
 *
 * @param mask 1 at each hole
 */
public record Holes(Board mask) implements Wiring {
  public static final char SYMBOL = '_';

  public boolean at(int row, int column) {
    return mask.get(row, column) != 0;
  }

  @Override
  public String toLine(Board start, int modulus) {
    return start.cellsToLine(modulus, mask);
  }
}
