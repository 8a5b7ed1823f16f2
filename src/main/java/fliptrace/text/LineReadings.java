package fliptrace.text;

import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import java.util.Optional;

/** The readings in which each row of a board has a line, or a place between slashes, of its own. */
final class LineReadings {
  private static final int LONGEST_HEADER = 100;
  private static final int NO_COUNT = -1;

  private final Source source;
  private final Notation notation;
  private final Numbers numbers;
  private final Rows rows;
  private final Fields fields;
  private final Comments comments;
  private final int start;
  private final int spacing;

  /** Whether comments part the rows into at least two groups that are tall enough for boards. */
  private boolean grouped;

  /** The subject of the comment above the first row. */
  private String heading = "";

  /** There must be a row at or after {@code start}. */
  LineReadings(Source source, Notation notation, Numbers numbers, Rows rows, int start) {
    this.source = source;
    this.notation = notation;
    this.numbers = numbers;
    this.rows = rows;
    this.fields = new Fields(source);
    this.comments = new Comments(source, numbers);
    this.start = start;
    this.spacing = measureSpacing();
    if (source.contains('#')) {
      measureComments();
    }
  }

  private void measureComments() {
    Rows above = new Rows(source, numbers);
    while (above.next() && above.start() <= start) {
      heading = above.comment() < 0 ? heading : comments.subject(above.comment());
    }
    int tallGroups = 0;
    rewind();
    for (int height = 1; rows.next(); ) {
      height = rows.comment() < 0 ? height + 1 : 1;
      tallGroups += height == 2 ? 1 : 0;
    }
    grouped = tallGroups > 1;
  }

  /** A comment heads a board if it shows two signs of it. */
  private boolean isAfterHeading() {
    if (rows.comment() < 0) {
      return false;
    }
    boolean repeated = !heading.isEmpty() && heading.equals(comments.subject(rows.comment()));
    boolean numbered = comments.isNumbered(rows.comment());
    return grouped ? repeated || numbered : repeated && numbered;
  }

  /**
   * The first comment between rows, if nothing parts them but comments that head no board; or −1.
   */
  int firstAside() {
    int first = -1;
    rewind();
    boolean joined = rows.joined();
    while (rows.next()) {
      if (joined || rows.joined() || isAfterBreak()) {
        return -1;
      }
      first = first < 0 ? rows.comment() : first;
    }
    return first;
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
      BoardRows board = new BoardRows(source, numbers, sink, shape.columns());
      for (int row = 0; row < shape.rows(); row++) {
        if ((row > 0 || fixedShape.isEmpty()) && !rows.next()) {
          throw endsEarly(Message.of("reader.expected.row", row + 1, shape));
        }
        if (bare && (rows.joined() || (row > 0 && isAfterBreak()))) {
          throw Misfit.unexpected(
              0, source.foundAt(firstMark()), Message.of("reader.expected.row", row + 1, shape));
        }
        board.row(rows.start(), rows.end());
        // A size line that starts further right than its board is a row with an empty cell.
        board.requireIndent(sizeIndent);
      }
      board.finish();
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
    BoardRows board = new BoardRows(source, numbers, sink, 0);
    while (true) {
      board.row(rows.start(), rows.end());
      boolean joined = rows.joined();
      if (!rows.next()) {
        break;
      }
      if (!named && joined && rows.joined() && rows.startsLine()) {
        throw new Misfit(firstMark(), "reader.slashes-twice");
      }
    }
    board.finish();
  }

  /** A board between each two breaks. Where it is asked for, even spacing parts boards too. */
  void grids(Sink sink, boolean named) {
    boolean unbroken = (named || grouped) && !hasBreak();
    int within = named && unbroken && !grouped ? 0 : spacing;
    rewind();
    for (boolean more = true; more; ) {
      sink.begin(firstMark());
      BoardRows board = new BoardRows(source, numbers, sink, 0);
      boolean sameBoard;
      do {
        board.row(rows.start(), rows.end());
        boolean joined = rows.joined();
        more = rows.next();
        boolean ownLine = rows.startsLine() && (joined || rows.joined());
        boolean parted = unbroken ? rows.comment() >= 0 : isAfterHeading();
        sameBoard = more && !ownLine && !parted && rows.gap() <= within && !rows.firmGap();
      } while (sameBoard);
      board.finish();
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
    return rows.gap() > spacing || rows.firmGap() || isAfterHeading();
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
