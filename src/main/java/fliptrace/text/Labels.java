package fliptrace.text;

import fliptrace.message.Message;
import java.util.List;

/**
 * The numbers of a board's rows and columns. They are left out only where the text shows what they
 * are: by a list's marker, or by headings that leave a corner above the first column.
 */
final class Labels {
  /** Headings of a first column that holds no cells. */
  private static final List<String> INDEX_NAMES =
      List.of("id", "idx", "index", "row", "no", "no.", "nr", "unnamed: 0", "行", "行号", "序号");

  private static final int LONGEST_LABEL = 12;

  /** Sets letters apart from numbers, so that both can count. */
  private static final int LETTERS = 1_000_000_001;

  private enum Style {
    NONE,
    MARKERS,
    COLUMN
  }

  private final Source source;
  private final Numbers numbers;
  private final Fields fields;
  private final boolean layoutNamed;
  private Style style = Style.NONE;
  private final int first;
  private int firstRow;
  private int previous = -1;
  private boolean restarted;

  /**
   * @param title where the last title starts, or −1
   * @param first where the first line below the titles starts
   * @param layoutNamed whether the user has said that doubtful lines are rows
   */
  Labels(Source source, Numbers numbers, int title, int first, boolean layoutNamed) {
    this.source = source;
    this.numbers = numbers;
    this.fields = new Fields(source);
    this.layoutNamed = layoutNamed;
    this.first = first;
    this.firstRow = first;
    Rows rows = new Rows(source, numbers);
    rows.seek(first);
    rows.next();
    if (afterMarker(first) >= 0) {
      style = Style.MARKERS;
      if (title >= 0 && afterMarker(title) >= 0 && marker(title) < marker(first)) {
        // The list starts above: that line is its first row, and no title.
        firstRow = title;
      }
    } else if (!rows.joined() && rows.end() - first <= Remark.LONGEST * LONGEST_LABEL) {
      Line top = new Line(first, rows.end());
      Line second = next(rows);
      boolean ruled = rows.afterRule();
      if (top.countsFrom(0) && top.label <= 1 && top.count > 1 && second.count > 0) {
        belowNumbers(top, second, next(rows), ruled);
      }
      if (title >= 0 && !exist()) {
        belowWords(new Line(title, source.endOfLine(title)), top);
      }
    }
  }

  private Line next(Rows rows) {
    boolean more = rows.next() && rows.end() - rows.start() <= Remark.LONGEST * LONGEST_LABEL;
    return more ? new Line(rows.start(), rows.end()) : new Line(0, 0);
  }

  /** The first line counts from 0 or 1. It may still be a row, or a size line. */
  private void belowNumbers(Line top, Line second, Line third, boolean ruled) {
    boolean tabbed = top.separator == '\t';
    if (tabbed && top.label == 1 && second.count == 1 && second.label == 1 && !top.allCells()) {
      throw new Misfit(top.start, "reader.only-labels");
    }
    // A short row of small numbers is too easily a row that has lost a cell.
    boolean plain =
        !top.allCells() || (third.count > 0 && (top.count > 2 || (tabbed && top.label == 1)));
    if (second.count == top.count + 1 && second.startsCount(third) && (plain || ruled)) {
      style = Style.COLUMN;
      firstRow = second.start;
    } else if (ruled && !top.allCells() && second.count == top.count) {
      firstRow = second.start;
    } else if (ruled && !layoutNamed && top.allCells()) {
      throw doubt(top.start, "reader.as.column-numbers");
    }
  }

  private void belowWords(Line headings, Line top) {
    if (headings.separator != top.separator || headings.count < 2) {
      return;
    }
    if (headings.count == top.count - 1 && headings.spaced == top.spaced) {
      boolean sequence = headings.countsFrom(0);
      if (headings.indent == top.indent + 1) {
        style = Style.COLUMN;
      } else if ((sequence || top.separator != ' ') && firstColumnCounts()) {
        // R and pandas print the corner as spaces.
        if (sequence && Glyphs.isSpace(source.at(headings.start))) {
          style = Style.COLUMN;
        } else if (!layoutNamed) {
          throw doubt(top.start, "reader.as.row-numbers");
        }
      }
    } else if (headings.count == top.count) {
      // A short row with one wrong cell can look like a corner and the columns' numbers.
      boolean corner =
          headings.label < 0
              && headings.countsFrom(1)
              && (headings.count > 3 || headings.cells == 0);
      if ((corner || INDEX_NAMES.contains(headings.name)) && firstColumnCounts()) {
        style = Style.COLUMN;
      }
    }
  }

  /** Whether there are several rows, and their first fields count up from 0 or 1. */
  private boolean firstColumnCounts() {
    Rows rows = new Rows(source, numbers);
    rows.seek(first);
    int from = 0;
    int count = 0;
    for (; rows.next(); count++) {
      fields.open(rows.start(), rows.end());
      fields.next();
      int label = ordinal(fields.start(), fields.end());
      from = count == 0 && label == 1 ? 1 : from;
      if (label != from + count) {
        return false;
      }
    }
    return count > 1;
  }

  private Misfit doubt(int line, String labelled) {
    return Misfit.ambiguity(
        source.skipSpace(line),
        List.of(
            Remedy.of(Message.of("reader.as.all-cells"), Layout.GRID),
            new Remedy(Message.of(labelled), List.of())));
  }

  boolean exist() {
    return style != Style.NONE || firstRow != first;
  }

  /** Whether the last title has proved to be the columns' headings. */
  boolean takesHeading() {
    return style == Style.COLUMN && firstRow == first;
  }

  int firstRow() {
    return firstRow;
  }

  void rewind() {
    previous = -1;
  }

  /** Where the cells of this line start. */
  int pass(int start, int end) {
    if (style == Style.NONE) {
      return start;
    }
    int cells;
    int label;
    if (style == Style.MARKERS) {
      cells = afterMarker(start);
      label = cells < 0 ? -1 : marker(start);
    } else {
      fields.open(start, end);
      fields.next();
      cells = fields.rest();
      label = ordinal(fields.start(), fields.end());
    }
    if (label < 0
        || cells > end
        || (style == Style.COLUMN && previous >= 0 && label != previous + 1)) {
      fields.open(start, end);
      throw Misfit.unexpected(
          fields.rowStart(), fields.foundRow(), Message.of("reader.expected.label"));
    }
    restarted = label < previous;
    previous = label;
    return cells;
  }

  /** Whether the numbers of a list have begun again, as they would for another board. */
  boolean restarted() {
    return restarted;
  }

  private int marker(int line) {
    return ordinal(line, afterMarker(line));
  }

  /** After {@code 1.}, {@code 1)}, {@code (1)} or {@code 1:} and a space; or −1. */
  private int afterMarker(int line) {
    int number = source.skipSpace(line);
    number += source.at(number) == '(' ? 1 : 0;
    int mark = number;
    while (Glyphs.isDigit(source.at(mark))) {
      mark++;
    }
    int cells = mark + 1;
    while (source.at(cells) == ' ' || source.at(cells) == '\t') {
      cells++;
    }
    int digits = cells;
    while (Glyphs.isDigit(source.at(digits))) {
      digits++;
    }
    // NumPy writes every cell as 1.
    boolean floats = source.at(mark) == '.' && digits > cells && source.at(digits) == '.';
    boolean marked = mark > number && ".):".indexOf(source.at(mark)) >= 0 && cells > mark + 1;
    char after = source.at(cells);
    boolean comment = source.has(cells, "# ") && Glyphs.isLetter(source.at(cells + 2));
    boolean more = after != '\n' && !Glyphs.isSeparator(after) && !comment;
    return marked && more && !floats ? cells : -1;
  }

  /** The number in a label such as 3, V3 or (3), or the place of a lone letter; or −1. */
  private int ordinal(int start, int end) {
    int digits = start;
    while (digits < end && !Glyphs.isDigit(source.at(digits))) {
      digits++;
    }
    int after = digits;
    while (after < end && Glyphs.isDigit(source.at(after))) {
      after++;
    }
    if (digits < end) {
      return numbers.whole(digits, after);
    }
    return end - start == 1 && Glyphs.isLetter(source.at(start)) ? LETTERS + source.at(start) : -1;
  }

  /** One of the first lines, as far as labels go. */
  private final class Line {
    final int start;
    final int indent;
    final char separator;

    /** Whether a space follows a comma, as in "Smith, John". */
    final boolean spaced;

    String name = "";
    int label = -1;
    int count;
    int cells;

    /** The fields from this one on count up by one. */
    private int counting;

    Line(int start, int end) {
      this.start = start;
      fields.open(start, end);
      indent = fields.indent();
      separator = fields.separator();
      spaced = source.folded(start, end).contains(", ");
      for (int last = -1; fields.hasNext(); count++) {
        fields.next();
        // In a packed row, such as 01, the digits are no number.
        boolean packed = numbers.hasLeadingZero(fields.start(), fields.end());
        int ordinal = packed ? -1 : ordinal(fields.start(), fields.end());
        if (count == 0) {
          name = source.folded(fields.start(), fields.end());
          label = ordinal;
        }
        counting = ordinal < 0 ? count + 1 : last >= 0 && ordinal == last + 1 ? counting : count;
        cells += numbers.cell(fields.start(), fields.end()) >= 0 ? 1 : 0;
        last = ordinal;
      }
    }

    boolean allCells() {
      return cells == count;
    }

    boolean countsFrom(int field) {
      return counting <= field && count > field + 1;
    }

    /** Whether its first field is 0 or 1, and that of any next line one more. */
    boolean startsCount(Line next) {
      return (label == 0 || label == 1) && (next.count == 0 || next.label == label + 1);
    }
  }
}
