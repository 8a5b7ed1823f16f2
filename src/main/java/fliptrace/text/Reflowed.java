package fliptrace.text;

import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;

/** The judge's numbers with other line breaks, read one after another as {@code scanf} would. */
final class Reflowed {
  private final Source source;
  private final Notation notation;
  private final Numbers numbers;
  private final Rows rows;
  private final Fields fields;
  private final int start;
  private int strangers;

  Reflowed(Source source, Notation notation, Numbers numbers, Rows rows, int start) {
    this.source = source;
    this.notation = notation;
    this.numbers = numbers;
    this.rows = rows;
    this.fields = new Fields(source);
    this.start = start;
  }

  void read(Sink sink) {
    rewind();
    int count = notation.counted() ? number("reader.expected.count") : -1;
    int done = 0;
    do {
      if (!hasNext()) {
        throw endsEarly(Message.of("reader.expected.board", done + 1, count));
      }
      sink.begin(fields.rowStart());
      Shape shape =
          notation.fixedShape().isPresent()
              ? notation.fixedShape().get()
              : new Shape(number("reader.expected.size"), number("reader.expected.size"));
      board(sink, shape);
      done++;
    } while (count < 0 ? hasNext() : done < count);
    if (hasNext()) {
      fields.next();
      throw unexpected(Message.of("reader.expected.end", count));
    }
  }

  /**
   * Whether the text is also a grid with one mistyped cell: {@code 1 2 3} over two rows of three is
   * either that or one 2×3 board.
   */
  boolean resemblesBrokenGrid() {
    return gridBelow(0, 1).rows() > 1;
  }

  /**
   * Whether the text is also a grid below a wrong size: a lone 3 over three rows of ones would read
   * as three 1×1 boards, and a size line with its numbers swapped as a scrambled board.
   */
  boolean resemblesMisstatedSize(Shape first) {
    Shape below = gridBelow(2, 0);
    boolean swapped = below.rows() == first.columns() && below.columns() == first.rows();
    rewind();
    rows.next();
    return (countFields() <= 2 && gridBelow(1, 0).rows() > 1) || (swapped && below.rows() > 1);
  }

  /** The shape below some lines, if that is a grid with so many wrong cells; or else 0×0. */
  private Shape gridBelow(int lines, int wrongCells) {
    rewind();
    for (int line = 0; line < lines; line++) {
      rows.next();
    }
    int width = 0;
    int height = 0;
    for (strangers = 0; rows.next(); height++) {
      int cells = countFields();
      if (cells == 1 || (height > 0 && cells != width) || strangers > wrongCells) {
        return new Shape(0, 0);
      }
      width = cells;
    }
    return new Shape(strangers == wrongCells ? height : 0, width);
  }

  private int countFields() {
    int count = 0;
    for (fields.open(rows.start(), rows.end()); fields.hasNext(); count++) {
      fields.next();
      strangers += numbers.cell(fields.start(), fields.end()) < 0 ? 1 : 0;
    }
    return count;
  }

  private void rewind() {
    rows.seek(start);
    fields.open(start, start);
  }

  /** A field is a cell or a whole packed row, and within one board always the same of the two. */
  private void board(Sink sink, Shape shape) {
    boolean packed = false;
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column += packed ? shape.columns() : 1) {
        if (!hasNext()) {
          throw endsEarly(Message.of("reader.expected.row", row + 1, shape));
        }
        fields.next();
        int value = numbers.cell(fields.start(), fields.end());
        if (row == 0 && column == 0) {
          // With neither a count nor a size, loose cells are more likely a ragged grid.
          boolean unannounced = !notation.counted() && notation.fixedShape().isPresent();
          packed = numbers.packable() && (value < 0 || unannounced);
        }
        if (packed) {
          packedRow(sink, row, shape);
        } else if (value < 0) {
          throw unexpected(numbers.expectedCell());
        } else {
          sink.cell(value);
        }
      }
    }
    sink.end(shape);
  }

  private void packedRow(Sink sink, int row, Shape shape) {
    int cells = 0;
    for (int at = fields.start(); at < fields.end(); at = numbers.endOfCell(at)) {
      int value = numbers.cellAt(at);
      if (value < 0) {
        throw Misfit.unexpected(at, source.foundAt(at), numbers.expectedCell());
      }
      sink.cell(value);
      cells++;
    }
    if (cells != shape.columns()) {
      throw unexpected(Message.of("reader.expected.row", row + 1, shape));
    }
  }

  private int number(String expectedKey) {
    if (!hasNext()) {
      throw endsEarly(Message.of(expectedKey));
    }
    fields.next();
    int value = numbers.whole(fields.start(), fields.end());
    if (value < 1) {
      throw unexpected(Message.of(expectedKey));
    }
    return value;
  }

  private boolean hasNext() {
    while (!fields.hasNext() && rows.next()) {
      fields.open(rows.start(), rows.end());
      if (!fields.spaced() || rows.joined()) {
        throw Misfit.unexpected(
            fields.rowStart(), fields.foundRow(), Message.of("reader.expected.spaces"));
      }
    }
    return fields.hasNext();
  }

  private Misfit unexpected(Message expected) {
    return Misfit.unexpected(fields.start(), fields.found(), expected);
  }

  private Misfit endsEarly(Message expected) {
    return Misfit.unexpected(source.endOfContent(), Message.of("reader.found.end"), expected);
  }
}
