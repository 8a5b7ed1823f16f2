package fliptrace.board;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of small numbers: a position, a grid of presses, or weights. A position
 * may bring the {@link Wiring} that it stands in.
 */
public final class Board {
  private final Shape shape;
  private final int rows;
  private final int columns;
  private final byte[] cells;
  private final @Nullable Wiring wiring;

  Board(Shape shape, byte[] cells, @Nullable Wiring wiring) {
    this.wiring = wiring;
    this.shape = shape;
    this.rows = shape.rows();
    this.columns = shape.columns();
    this.cells = cells;
  }

  /** The board with these rows, which must be equally long and hold values from 0 to 127. */
  public static Board of(int[]... rows) {
    if (rows.length == 0 || rows[0].length == 0) {
      throw new IllegalArgumentException("A board needs at least one cell");
    }
    Grid grid = new Grid(new Shape(rows.length, rows[0].length));
    for (int row = 0; row < rows.length; row++) {
      if (rows[row].length != rows[0].length) {
        throw new IllegalArgumentException("Row " + (row + 1) + " differs in length from row 1");
      }
      for (int column = 0; column < rows[row].length; column++) {
        int value = rows[row][column];
        if (value < 0 || value > Byte.MAX_VALUE) {
          throw new IllegalArgumentException(new Cell(row, column) + " holds " + value);
        }
        grid.set(row, column, value);
      }
    }
    return grid.freeze();
  }

  public Shape shape() {
    return shape;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  /** Throws {@link IndexOutOfBoundsException} outside the board. */
  public int get(int row, int column) {
    return cells[Grid.index(row, rows, column, columns)];
  }

  /** The sum of all cells: for a grid of presses, their number. */
  public long sum() {
    long sum = 0;
    for (byte cell : cells) {
      sum += cell;
    }
    return sum;
  }

  public boolean isClear() {
    for (byte cell : cells) {
      if (cell != 0) {
        return false;
      }
    }
    return true;
  }

  public Grid toGrid() {
    return new Grid(shape, cells.clone(), wiring);
  }

  public Optional<Wiring> wiring() {
    return Optional.ofNullable(wiring);
  }

  public Board wired(Wiring other) {
    return new Board(shape, cells, other);
  }

  /** The values alone. */
  public Board plain() {
    return new Board(shape, cells, null);
  }

  /** One line, as links carry it: {@code 120/012}, or {@code 12,0/3,7} above modulus 10. */
  public String toLine(int modulus) {
    return wiring == null ? cellsToLine(modulus, null) : wiring.toLine(this, modulus);
  }

  String cellsToLine(int modulus, @Nullable Board holes) {
    StringBuilder line = new StringBuilder();
    for (int index = 0; index < cells.length; index++) {
      if (index > 0 && index % columns == 0) {
        line.append('/');
      } else if (index > 0 && modulus > 10) {
        line.append(',');
      }
      if (holes != null && holes.cells[index] != 0) {
        line.append(Holes.SYMBOL);
      } else {
        line.append((int) cells[index]);
      }
    }
    return line.toString();
  }

  @Override
  public String toString() {
    int largest = 0;
    for (byte cell : cells) {
      largest = Math.max(largest, cell);
    }
    return toLine(largest + 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && columns == board.columns
        && Arrays.equals(cells, board.cells)
        && Objects.equals(wiring, board.wiring);
  }

  @Override
  public int hashCode() {
    return 31 * columns + Arrays.hashCode(cells);
  }
}
