package fliptrace.text;

import fliptrace.board.Shape;

/**
 * Reads the rows of one board and holds them to one width and one style. A change of style is the
 * only sign that {@code 2 2} over three packed rows is a wrong size line and not a fourth row.
 */
final class BoardRows {
  private final Source source;
  private final Fields fields;
  private final Numbers numbers;
  private final Sink sink;
  private final boolean widthGiven;
  private int columns;
  private int rows;
  private int cells;
  private int firstExtra;
  private int indent;
  private boolean packed;
  private boolean styled;
  private boolean digits;
  private int decimalComma = -1;

  /** Takes its width from the first row where {@code columns} is 0. */
  BoardRows(Source source, Numbers numbers, Sink sink, int columns) {
    this.source = source;
    this.fields = new Fields(source);
    this.numbers = numbers;
    this.sink = sink;
    this.columns = columns;
    this.widthGiven = columns > 0;
  }

  void row(int start, int end) {
    fields.open(start, end);
    fields.next();
    cells = 0;
    boolean alone = !fields.hasNext() && fields.end() - fields.start() > 1;
    boolean packedRow = alone && numbers.packable() && !isFloat() && !isOneValue();
    if (packedRow) {
      for (int at = fields.start(); at < fields.end(); at = numbers.endOfCell(at)) {
        packedCell(at);
      }
    } else {
      if (alone && !numbers.packable() && numbers.hasLeadingZero(fields.start(), fields.end())) {
        throw new Misfit(fields.start(), "reader.not-packable", fields.found());
      }
      partedCell();
      while (fields.hasNext()) {
        fields.next();
        partedCell();
      }
    }
    compare(packedRow);
    rows++;
  }

  private boolean isFloat() {
    char second = source.at(fields.start() + 1);
    boolean marked = second == '.' || second == ',' || source.has(fields.start() + 1, "e+");
    return marked && numbers.isDigitAt(fields.start());
  }

  /** A symbol of several characters, or a spreadsheet's error. */
  private boolean isOneValue() {
    int start = fields.start();
    return numbers.cellAt(start) < 0
        ? source.at(start) == '#'
        : !numbers.isDigitAt(start) && numbers.cell(start, fields.end()) >= 0;
  }

  private void packedCell(int at) {
    int value = numbers.cellAt(at);
    if (value < 0) {
      throw Misfit.unexpected(at, source.foundAt(at), numbers.expectedCell());
    }
    add(at, value);
  }

  private void partedCell() {
    int start = fields.start();
    int value = numbers.cell(start, fields.end());
    if (value < 0) {
      throw Misfit.unexpected(start, fields.found(), numbers.expectedCell());
    }
    if (fields.end() - start > 2 && source.at(start + 1) == ',') {
      decimalComma = start;
    }
    add(start, value);
  }

  private void add(int at, int value) {
    if (!styled) {
      styled = value != Numbers.HOLE;
      digits = numbers.isDigitAt(at);
    } else if (digits != numbers.isDigitAt(at) && value != Numbers.HOLE) {
      // Otherwise -1 would be two handles.
      throw new Misfit(at, "reader.mixed-symbols", source.foundAt(at));
    }
    if (cells++ == columns) {
      firstExtra = at;
    }
    sink.cell(value);
  }

  private void compare(boolean packedRow) {
    if (rows == 0) {
      columns = widthGiven ? columns : cells;
      packed = packedRow;
      indent = fields.indent();
    }
    if (indent != fields.indent()) {
      throw shifted(indent);
    }
    if (cells != columns) {
      throw new Misfit(
          cells > columns ? firstExtra : fields.rowEnd(),
          widthGiven ? "reader.row-unlike-size" : "reader.row-unlike-first",
          cells,
          columns);
    }
    if (packed != packedRow) {
      throw new Misfit(
          fields.rowStart(),
          packedRow ? "reader.packed-row" : "reader.parted-row",
          fields.foundRow());
    }
  }

  int columns() {
    return columns;
  }

  void requireIndent(int least) {
    if (indent < least) {
      throw shifted(least);
    }
  }

  private Misfit shifted(int expected) {
    return new Misfit(fields.rowStart(), "reader.shifted-row", fields.indent(), expected);
  }

  void finish() {
    if (rows == 1 && decimalComma >= 0) {
      throw new Misfit(decimalComma, "reader.comma-or-row");
    }
    sink.end(new Shape(rows, columns));
  }
}
