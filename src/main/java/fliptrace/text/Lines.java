package fliptrace.text;

import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import java.util.Optional;

/** The readings in which each row of a board has a line, or a place between slashes, of its own. */
final class Lines {
  private static final int LONGEST_HEADER = 100;
  private static final int NO_COUNT = -1;

  private final Source source;
  private final Notation notation;
  private final Numbers numbers;
  private final Rows rows;
  private final Fields fields;
  private final int start;
  private final int spacing;

  /** There must be a row at or after {@code start}. */
  Lines(Source source, Notation notation, Rows rows, int start) {
    this.source = source;
    this.notation = notation;
    this.numbers = new Numbers(source, notation);
    this.rows = rows;
    this.fields = new Fields(source);
    this.start = start;
    this.spacing = measureSpacing();
  }

  /** The number of empty lines that part all rows from each other, as in a pasted page. */
  private int measureSpacing() {
    rewind();
    int least = Integer.MAX_VALUE;
    while (least > 0 && rows.next()) {
      least = rows.firmGap() ? least : Math.min(least, rows.gap());
    }
    return least == Integer.MAX_VALUE ? 0 : least;
  }

  /** Moves to the first row. */
  private void rewind() {
    rows.seek(start);
    rows.next();
  }

  /** The judge's format, which for boards of one fixed shape may be nothing but their rows. */
  void judge(Sink sink, boolean named) {
    rewind();
    int count = NO_COUNT;
    if (notation.counted()) {
      count = count();
      require(Message.of("reader.expected.board", 1, count));
    }
    boolean bare = !named && !notation.counted() && notation.fixedShape().isPresent();
    series(sink, count, notation.fixedShape(), bare);
  }

  void sized(Sink sink) {
    rewind();
    series(sink, NO_COUNT, Optional.empty(), false);
  }

  /** With {@code bare}, nothing announces the shape, so a break inside a board rules it out. */
  private void series(Sink sink, int count, Optional<Shape> fixedShape, boolean bare) {
    for (int done = 0; ; ) {
      sink.begin(firstMark());
      Shape shape = fixedShape.isPresent() ? fixedShape.get() : size(sink, done > 0);
      int sizeIndent = fixedShape.isPresent() ? 0 : fields.indent();
      Block block = new Block(source, numbers, sink, shape.columns());
      for (int row = 0; row < shape.rows(); row++) {
        if ((row > 0 || fixedShape.isEmpty()) && !rows.next()) {
          throw endsEarly(Message.of("reader.expected.row", row + 1, shape));
        }
        if (bare && (rows.joined() || (row > 0 && isAfterBreak()))) {
          throw Misfit.unexpected(
              0, source.foundAt(firstMark()), Message.of("reader.expected.row", row + 1, shape));
        }
        block.row(rows.start(), rows.end());
        // A size line that starts further right than its board is a row with an empty cell.
        block.requireIndent(sizeIndent);
      }
      block.finish();
      done++;
      if (!rows.next()) {
        if (done < count) {
          throw endsEarly(Message.of("reader.expected.board", done + 1, count));
        }
        return;
      }
      if (done == count) {
        throw unexpectedRow(Message.of("reader.expected.end", count));
      }
    }
  }

  /** One board of all the rows. Unless it is asked for, it never spans two lines with slashes. */
  void grid(Sink sink, boolean named) {
    rewind();
    sink.begin(firstMark());
    Block block = new Block(source, numbers, sink, 0);
    while (true) {
      block.row(rows.start(), rows.end());
      boolean joined = rows.joined();
      if (!rows.next()) {
        break;
      }
      if (!named && joined && rows.joined() && rows.startsLine()) {
        throw new Misfit(firstMark(), "reader.slashes-twice");
      }
    }
    block.finish();
  }

  /** A board between each two breaks. Where it is asked for, even spacing parts boards too. */
  void grids(Sink sink, boolean named) {
    int within = named && !hasBreak() ? 0 : spacing;
    rewind();
    for (boolean more = true; more; ) {
      sink.begin(firstMark());
      Block block = new Block(source, numbers, sink, 0);
      boolean sameBoard;
      do {
        block.row(rows.start(), rows.end());
        boolean joined = rows.joined();
        more = rows.next();
        boolean ownLine = rows.startsLine() && (joined || rows.joined());
        sameBoard = more && !ownLine && rows.gap() <= within && !rows.firmGap();
      } while (sameBoard);
      block.finish();
    }
  }

  private boolean hasBreak() {
    rewind();
    while (rows.next()) {
      if (isAfterBreak()) {
        return true;
      }
    }
    return false;
  }

  private boolean isAfterBreak() {
    return rows.gap() > spacing || rows.firmGap();
  }

  private int count() {
    int count = isHeader() ? nextNumber() : -1;
    if (count < 1 || fields.hasNext()) {
      throw unexpectedRow(Message.of("reader.expected.count"));
    }
    return count;
  }

  /** Reads {@code 3 4}, {@code 3x4} or {@code 3 × 4}. */
  private Shape size(Sink sink, boolean afterBoard) {
    int height = -1;
    int width = -1;
    if (isHeader()) {
      int times = fields.rowStart();
      while (times < fields.rowEnd() && source.at(times) != 'x') {
        times++;
      }
      if (times == fields.rowEnd()) {
        height = nextNumber();
        width = nextNumber();
      } else {
        int end = fields.rowEnd();
        fields.open(fields.rowStart(), times);
        height = nextNumber();
        if (!fields.hasNext()) {
          fields.open(times + 1, end);
          width = nextNumber();
        }
      }
    }
    if (height < 1 || width < 1 || fields.hasNext()) {
      throw unexpectedRow(
          Message.of(afterBoard ? "reader.expected.next-size" : "reader.expected.size"));
    }
    Shape shape = new Shape(height, width);
    if (Math.max(height, width) >= notation.modulus()) {
      sink.claim(shape);
    }
    return shape;
  }

  /** Slashes join rows only: in a link, {@code 1,2/0,1} is always two rows. */
  private boolean isHeader() {
    fields.open(rows.start(), rows.end());
    return !rows.joined() && fields.rowEnd() - fields.rowStart() <= LONGEST_HEADER;
  }

  private int nextNumber() {
    fields.next();
    return numbers.whole(fields.start(), fields.end());
  }

  private void require(Message expected) {
    if (!rows.next()) {
      throw endsEarly(expected);
    }
  }

  private int firstMark() {
    return source.skipSpace(rows.start());
  }

  private Misfit endsEarly(Message expected) {
    return Misfit.unexpected(source.endOfContent(), Message.of("reader.found.end"), expected);
  }

  private Misfit unexpectedRow(Message expected) {
    fields.open(rows.start(), rows.end());
    return Misfit.unexpected(fields.rowStart(), fields.foundRow(), expected);
  }
}
