package fliptrace.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Words above a board, or before it on its line. They may be dropped only if they could not be
 * cells: they must hold no row, and be no row with wrong cells in it.
 *
 * <p>Both are judged on a sketch of the line, which has one of the kinds below for each mark.
 */
final class Remark {
  static final int LONGEST = 2000;

  private static final char CELL = 'c';
  private static final char PLACEHOLDER = 'p';
  private static final char NUMERAL = 'n';
  private static final char LETTER = 'a';
  private static final char GAP = ' ';
  private static final char SLASH = '/';
  private static final char OTHER = '?';

  /** Shorter runs of letters may be slips of the hand. An ideograph counts as two letters. */
  private static final int WORD = 4;

  /** What programs and people write in place of a value. */
  private static final List<String> PLACEHOLDERS =
      List.of("true", "false", "null", "none", "zero", "nan", "na", "n/a");

  /** As in a year, or a problem's number. */
  private static final int LONGEST_NUMBER = 4;

  /** What says that cells follow. */
  private static final List<String> ANNOUNCEMENTS =
      List.of("input", " start ", "initial", " row ", "=", "输入", "初始");

  private final Source source;
  private final Numbers numbers;
  private final Fields fields;
  private final int lineStart;
  private final int start;
  private final int end;
  private final String sketch;
  private int longestWord;

  /** The line's fields; or, if it has only one, its marks. Each would be one cell of a row. */
  private final List<String> pieces = new ArrayList<>();

  Remark(Source source, Numbers numbers, int from, int to) {
    this.source = source;
    this.numbers = numbers;
    this.fields = new Fields(source);
    fields.open(from, to);
    this.lineStart = from;
    this.start = fields.rowStart();
    this.end = fields.rowEnd();
    StringBuilder kinds = new StringBuilder();
    int word = 0;
    boolean inName = false;
    boolean blanks = numbers.hasOnlyHoles(start, end);
    for (int at = start, next; at < end; at = next) {
      next = at + placeholderAt(at).length();
      char kind = next > at ? PLACEHOLDER : kindAt(at);
      inName = kind == LETTER || (inName && kind != GAP);
      if (kind == CELL && numbers.cellAt(at) == Numbers.HOLE) {
        // The underscores of level_1_0, _v1 and "Name: ___" are no holes.
        kind = blanks || inName || Glyphs.isLetter(source.at(at + 1)) ? OTHER : CELL;
      }
      if (kind != PLACEHOLDER) {
        next = kind == CELL ? afterZeros(numbers.endOfCell(at)) : source.endOfCharacter(at);
      }
      word = kind == LETTER ? word + (source.at(at) >= Glyphs.FIRST_IDEOGRAPH ? 2 : 1) : 0;
      longestWord = Math.max(longestWord, word);
      kinds.append(kind);
      pieces.add(source.folded(at, next));
    }
    this.sketch = kinds.toString();
  }

  private String placeholderAt(int at) {
    if (numbers.cellAt(at) < 0 && (at == start || !Glyphs.isLetter(source.at(at - 1)))) {
      for (String word : PLACEHOLDERS) {
        if (source.has(at, word) && !Glyphs.isLetter(source.at(at + word.length()))) {
          return word;
        }
      }
    }
    return "";
  }

  /** As in {@code 1.0}, which is one cell. */
  private int afterZeros(int point) {
    if (point >= end || source.at(point) != '.' || !numbers.isDigitAt(point - 1)) {
      return point;
    }
    int at = point + 1;
    while (source.at(at) == '0') {
      at++;
    }
    return Glyphs.isDigit(source.at(at)) ? point : at;
  }

  private char kindAt(int at) {
    char c = source.at(at);
    if (numbers.cellAt(at) >= 0) {
      return CELL;
    }
    // The marks inside 2021-01-05 and 1.10 make one number of their digits.
    boolean joins =
        (c == '-' || c == '.')
            && at > start
            && Glyphs.isDigit(source.at(at - 1))
            && Glyphs.isDigit(source.at(at + 1));
    if (joins || Glyphs.isNumeral(c)) {
      return NUMERAL;
    }
    if (Glyphs.isSpace(c) || Glyphs.isSeparator(c) || Glyphs.isQuote(c)) {
      return GAP;
    }
    return Glyphs.isLetter(c) ? LETTER : c == '/' ? SLASH : OTHER;
  }

  int lineStart() {
    return lineStart;
  }

  /** Whether it may be a title at all. If not, it is read as a row. */
  boolean readsLikeWords() {
    int letters = count(sketch, LETTER);
    boolean wordy =
        longestWord >= 2
            || count(sketch, PLACEHOLDER) > 0
            || (letters > 0 && letters >= count(sketch, CELL) + count(sketch, NUMERAL));
    boolean missingValue = source.at(start) == '#' || source.has(start, "n/a");
    return !missingValue && (wordy || isOrnament() || isDate());
  }

  private boolean isDate() {
    return end - start == "2024-01-05".length()
        && source.has(start, "20")
        && source.at(start + 4) == '-'
        && source.at(start + 7) == '-';
  }

  /** An underline or a border. */
  private boolean isOrnament() {
    for (int at = start; at < end; at++) {
      char c = source.at(at);
      if (numbers.cellAt(at) >= 0 || ("-|:= ".indexOf(c) < 0 && !Glyphs.isOrnament(c))) {
        return false;
      }
    }
    return end - start >= 3;
  }

  void requireUnlikeRow(int width, Survey survey) {
    requireNoRowInside(width, survey);
    boolean underline = isDate() || source.has(start, "===") || numbers.isUnderline(start);
    if (!(underline && longestWord == 0) && isDamagedRow(width)) {
      throw new Misfit(
          firstStranger(), "reader.broken-row", source.found(start, end), numbers.expectedCell());
    }
  }

  /**
   * Refuses a row, as in {@code Input 101} and {@code 1 0 1 (top)}, or a whole board of any width.
   * What is more likely a number, as in {@code Level 10}, is only doubted.
   */
  void requireNoRowInside(int width, Survey survey) {
    boolean doubted = false;
    String marks = sketch.replace(" / ", "/");
    int parted = 0;
    boolean slashed = false;
    for (int at = 0, next; at < marks.length(); at = next + 1) {
      next = at;
      while (next < marks.length() && "cn/".indexOf(marks.charAt(next)) >= 0) {
        next++;
      }
      String number = marks.substring(at, next);
      int packed = widthOfRows(number);
      boolean several = packed > 0 && packed < number.length();
      // Level10 is a name, but only so short a number can pass for one.
      boolean name = packed == 2 && at > 0 && marks.charAt(at - 1) == LETTER;
      parted = packed == 1 ? parted + 1 : number.isEmpty() ? parted : 0;
      slashed = parted > 0 && (slashed || (several && parted > 1));
      if ((packed > 1 && (several || (packed == width && !name)))
          || parted >= Math.max(2, slashed ? 3 : width)) {
        boolean brief = several ? packed <= 2 : packed <= LONGEST_NUMBER && parted <= 2;
        if (!brief
            || !numbers.isDigitAt(firstCell())
            || sketch.charAt(0) == CELL
            || announcesCells(several || packed != 2)) {
          throw new Misfit(start, "reader.row-in-title", source.found(start, end));
        }
        doubted = true;
      }
      parted = next < marks.length() && marks.charAt(next) == GAP ? parted : 0;
    }
    if (doubted) {
      survey.doubt(new Misfit(start, "reader.note.title", source.found(start, end)));
    }
  }

  /** Boards are numbered too, so that word counts only before what is no short number. */
  private boolean announcesCells(boolean unlikeNumber) {
    String line = " " + source.folded(start, end).replace(":", " : ");
    for (String word : ANNOUNCEMENTS) {
      if (line.contains(word)) {
        return true;
      }
    }
    return (line.contains("board") || line.contains("棋盘")) && (unlikeNumber || line.contains(":"));
  }

  /** The width of the rows that slashes join in a piece of sketch, or 0 if it is no such thing. */
  private static int widthOfRows(String marks) {
    int width = (marks + SLASH).indexOf(SLASH);
    for (int at = 0; at < marks.length(); at++) {
      if (marks.charAt(at) != (at % (width + 1) == width ? SLASH : CELL)) {
        return 0;
      }
    }
    return (marks.length() + 1) % (width + 1) == 0 ? width : 0;
  }

  /** As in {@code 1 nan 0}, {@code 1oo1} and {@code on off on}, but not as in {@code Board 1}. */
  private boolean isDamagedRow(int width) {
    List<String> parts = new ArrayList<>();
    String kinds = sketchFields(parts);
    boolean parted = parts.size() > 1;
    String row = parted ? kinds : sketch;
    int cells = count(row, CELL);
    int values = cells + count(row, PLACEHOLDER);
    boolean nearlyRow =
        row.contains(String.valueOf(CELL).repeat(Math.min(LONGEST, Math.max(2, width - 1))));
    if (values == row.length()
        || (parted && nearlyRow)
        || (row.length() == width && isInOtherSymbols(parted ? parts : pieces, values))) {
      return true;
    }
    boolean opensWithCell = firstStranger() > start && !opensWithBlank();
    if (longestWord >= WORD && !fields.tabular() && !opensWithCell) {
      return false;
    }
    return nearlyRow
        || (values > 0 && (row.length() == width || (!parted && marksAndWords() == width)))
        || (cells >= 2 && cells == row.length() - 1 && Math.abs(row.length() - width) <= 1)
        || (!parted && ((width == 1 && longestWord > 0) || (opensWithCell && longestWord < WORD)));
  }

  private boolean opensWithBlank() {
    return numbers.cellAt(start) == Numbers.HOLE && sketch.charAt(0) == OTHER;
  }

  private String sketchFields(List<String> parts) {
    StringBuilder kinds = new StringBuilder();
    for (fields.open(start, end); fields.hasNext(); ) {
      fields.next();
      String part = source.folded(fields.start(), fields.end());
      boolean cell = numbers.cell(fields.start(), fields.end()) >= 0;
      kinds.append(cell ? CELL : PLACEHOLDERS.contains(part) ? PLACEHOLDER : OTHER);
      parts.add(part);
    }
    return kinds.toString();
  }

  /** No letters at all; two kinds of piece; or only values and letters that look like them. */
  private boolean isInOtherSymbols(List<String> row, int values) {
    List<String> kinds = new ArrayList<>();
    int lookalikes = 0;
    for (String piece : row) {
      lookalikes += piece.length() == 1 && "olx".contains(piece) ? 1 : 0;
      if (kinds.size() < 3 && !kinds.contains(piece)) {
        kinds.add(piece);
      }
    }
    return longestWord == 0
        || kinds.size() < Math.min(row.size(), 3)
        || lookalikes + values == row.size();
  }

  /** The length of the line, if a whole word stands for one cell. */
  private int marksAndWords() {
    int marks = 0;
    for (int at = 0; at < sketch.length(); at++) {
      marks += at > 0 && sketch.charAt(at) == LETTER && sketch.charAt(at - 1) == LETTER ? 0 : 1;
    }
    return marks;
  }

  private int firstCell() {
    int at = start;
    while (at < end && numbers.cellAt(at) < 0) {
      at++;
    }
    return at;
  }

  private int firstStranger() {
    int at = start;
    while (at < end && (Glyphs.isStructure(source.at(at)) || numbers.cellAt(at) >= 0)) {
      at = numbers.cellAt(at) >= 0 ? numbers.endOfCell(at) : at + 1;
    }
    return at;
  }

  private static int count(String kinds, char kind) {
    int count = 0;
    for (int at = 0; at < kinds.length(); at++) {
      count += kinds.charAt(at) == kind ? 1 : 0;
    }
    return count;
  }
}
