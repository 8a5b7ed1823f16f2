package fliptrace.linear;

import java.util.Arrays;

/**
 * A matrix that stores only its terms other than 0, row after row. The terms of a row are those
 * from {@link #start} up to {@link #end}.
 */
final class SparseRows {
  private final int columns;
  private int rows;
  private int[] starts;
  private int[] columnOf;
  private byte[] values;

  /** The expected sizes only spare some copying. */
  SparseRows(int columns, int expectedRows, int expectedTerms) {
    this.columns = columns;
    starts = new int[expectedRows + 2];
    columnOf = new int[expectedTerms + 1];
    values = new byte[expectedTerms + 1];
  }

  void startRow() {
    if (rows + 2 > starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    starts[rows + 1] = starts[rows];
    rows++;
  }

  /** Adds a term to the last row. */
  void add(int column, int value) {
    int term = starts[rows]++;
    if (term == values.length) {
      columnOf = Arrays.copyOf(columnOf, 2 * term);
      values = Arrays.copyOf(values, 2 * term);
    }
    columnOf[term] = column;
    values[term] = (byte) value;
  }

  int rows() {
    return rows;
  }

  int columns() {
    return columns;
  }

  int terms() {
    return starts[rows];
  }

  int start(int row) {
    return starts[row];
  }

  int end(int row) {
    return starts[row + 1];
  }

  int column(int term) {
    return columnOf[term];
  }

  int value(int term) {
    return values[term];
  }

  int[] columnsOf(int row) {
    return Arrays.copyOfRange(columnOf, start(row), end(row));
  }

  /** Only for a {@link #transposed} matrix, whose terms are in order. */
  int get(int row, int column) {
    int term = Arrays.binarySearch(columnOf, start(row), end(row), column);
    return term < 0 ? 0 : values[term];
  }

  /** Its rows have their terms in the order of the columns. */
  SparseRows transposed() {
    SparseRows turned = new SparseRows(/* columns= */ rows, /* expectedRows= */ columns, terms());
    turned.rows = columns;
    // Counted two places on, each start is one place on while it fills, and in place at the end.
    for (int term = 0; term < terms(); term++) {
      turned.starts[columnOf[term] + 2]++;
    }
    for (int column = 0; column < columns; column++) {
      turned.starts[column + 2] += turned.starts[column + 1];
    }
    for (int row = 0; row < rows; row++) {
      for (int term = start(row); term < end(row); term++) {
        int place = turned.starts[columnOf[term] + 1]++;
        turned.columnOf[place] = row;
        turned.values[place] = values[term];
      }
    }
    return turned;
  }

  /** Whether both have the same terms, in whatever order. */
  boolean sameAs(SparseRows other) {
    if (rows != other.rows || columns != other.columns || terms() != other.terms()) {
      return false;
    }
    byte[] dense = new byte[columns];
    for (int row = 0; row < rows; row++) {
      for (int term = start(row); term < end(row); term++) {
        dense[columnOf[term]] = values[term];
      }
      for (int term = other.start(row); term < other.end(row); term++) {
        if (dense[other.columnOf[term]] != other.values[term]) {
          return false;
        }
      }
      for (int term = start(row); term < end(row); term++) {
        dense[columnOf[term]] = 0;
      }
    }
    return true;
  }
}
