package fliptrace.text;

import fliptrace.message.Message;

/**
 * A line above the board that may be a title. Taking a broken row for one would silently give
 * another board, so it must both read like words and not resemble the rows below it.
 */
final class Title {
  static final int LONGEST = 2000;

  /** Shorter runs of letters may be slips of the hand. An ideograph counts as two letters. */
  private static final int WORD = 4;

  /** Words that programs write in place of a value. */
  private static final String[] PLACEHOLDERS = {
    "true", "false", "null", "none", "zero", "nan", "na"
  };

  private final Source source;
  private final Numbers numbers;
  private final Fields fields;
  private final int start;
  private final int end;
  private int cellCharacters;
  private int digits;
  private int letters;
  private int lookalikes;
  private int longestRun;
  private int placeholders;

  Title(Source source, Numbers numbers, int from, int to) {
    this.source = source;
    this.numbers = numbers;
    this.fields = new Fields(source);
    fields.open(from, to);
    this.start = fields.rowStart();
    this.end = fields.rowEnd();
    int run = 0;
    for (int at = start; at < end; at++) {
      char c = source.at(at);
      boolean cell = numbers.cell(c) >= 0;
      boolean letter =
          !cell && ((c >= 'a' && c <= 'z') || (c >= 0xC0 && !Character.isSurrogate(c)));
      cellCharacters += cell ? 1 : 0;
      digits += cell || Glyphs.isDigit(c) ? 1 : 0;
      letters += letter ? 1 : 0;
      lookalikes += c == 'o' || c == 'l' || c == 'x' ? 1 : 0;
      run = letter ? run + (c >= 0x2E80 ? 2 : 1) : 0;
      String placeholder = run == 1 ? placeholderAt(at) : "";
      if (!placeholder.isEmpty()) {
        placeholders++;
        letters += placeholder.length() - 1;
        at += placeholder.length() - 1;
        run = WORD - 1;
      }
      longestRun = Math.max(longestRun, run);
    }
  }

  private String placeholderAt(int at) {
    for (String word : PLACEHOLDERS) {
      char after = source.at(at + word.length());
      if (source.has(at, word) && (after < 'a' || after > 'z')) {
        return word;
      }
    }
    return "";
  }

  boolean readsLikeWords() {
    boolean missingValue = source.at(start) == '#' || source.has(start, "n/a");
    return !missingValue
        && (longestRun >= 2 || (letters > 0 && letters >= digits) || isRule() || isDate());
  }

  private boolean isDate() {
    return end - start == "2024-01-05".length()
        && source.has(start, "20")
        && source.at(start + 4) == '-'
        && source.at(start + 7) == '-';
  }

  /** An underline, or the line below a Markdown table's heading. */
  private boolean isRule() {
    int dashes = 0;
    int bars = 0;
    for (int at = start; at < end; at++) {
      char c = source.at(at);
      if ("-|:= ".indexOf(c) < 0) {
        return false;
      }
      dashes += c == '-' ? 1 : 0;
      bars += c == '|' ? 1 : 0;
    }
    if (dashes == 0) {
      return source.has(start, "===");
    }
    return dashes >= 3 * (bars + 1) && (bars > 0 || numbers.cell('-') < 0);
  }

  /** Refuses a line that could as well be a damaged row of this many cells. */
  void requireUnlikeRow(int width) {
    if (letters > 0
        && (hasWrongCells(width)
            || hasWrongCharacters(width)
            || hasOtherSymbols(width)
            || holdsRow(width))) {
      throw source.refusal(
          firstStranger(),
          Message.of("reader.broken-row", source.found(start, end), numbers.expectedCell()));
    }
  }

  /** As in {@code 1 nan 0}, but not as in {@code Board 1}. */
  private boolean hasWrongCells(int width) {
    int count = 0;
    int cells = 0;
    int trailing = 0;
    for (fields.open(start, end); fields.hasNext(); count++) {
      fields.next();
      boolean cell = numbers.cell(fields.start(), fields.end()) >= 0;
      cells += cell ? 1 : 0;
      trailing = cell ? trailing + 1 : 0;
    }
    boolean prose = longestRun >= WORD && !fields.tabular() && firstStranger() == start;
    boolean oneStranger = cells >= 2 && cells == count - 1 && Math.abs(count - width) <= 1;
    return oneStranger
        || trailing >= Math.max(2, width - 1)
        || (count == width && !prose && (cells + placeholders > 0 || count == 1))
        || cells + placeholders == count
        || (count == width && letters == lookalikes && letters + cells == width);
  }

  /** As in {@code 1oo1}, but not as in {@code Level10}. */
  private boolean hasWrongCharacters(int width) {
    fields.open(start, end);
    fields.next();
    int length = end - start;
    boolean startsLikeRow = firstStranger() > start;
    boolean slip =
        longestRun < WORD
            && (startsLikeRow || (cellCharacters > 0 && Math.abs(length - width) <= 1));
    return fields.end() == end
        && (slip
            || (length == width && lookalikes + cellCharacters == width)
            || (startsLikeRow && cellCharacters >= Math.max(2, width - 1)));
  }

  /** As in {@code 一一十一}: as many marks as a row has cells, and only two kinds of them. */
  private boolean hasOtherSymbols(int width) {
    String kinds = "";
    int marks = 0;
    for (int at = start; at < end && kinds.length() <= 2; at++) {
      char c = source.at(at);
      if (!isPunctuation(c)) {
        marks++;
        kinds = kinds.indexOf(c) < 0 ? kinds + c : kinds;
      }
    }
    return marks == width && kinds.length() < Math.min(marks, 3);
  }

  /** As in {@code 1 2 0 (top)} and {@code Board: 120}. */
  private boolean holdsRow(int width) {
    int label = end;
    while (label > start && source.at(label - 1) != ':' && source.at(label - 1) != '=') {
      label--;
    }
    return width > 1 && (leadingCells(start) == width || leadingCells(label) == width);
  }

  private int leadingCells(int from) {
    int cells = 0;
    for (int at = from; at < end; at++) {
      char c = source.at(at);
      if (numbers.packable() ? numbers.cell(c) >= 0 : endsNumber(at)) {
        cells++;
      } else if (Glyphs.isDigit(c) ? numbers.packable() : !isPunctuation(c)) {
        return Glyphs.isDigit(c) ? 0 : cells;
      }
    }
    return cells;
  }

  private boolean endsNumber(int at) {
    return Glyphs.isDigit(source.at(at)) && !Glyphs.isDigit(source.at(at + 1));
  }

  private int firstStranger() {
    int at = start;
    while (at < end && (isPunctuation(source.at(at)) || numbers.cell(source.at(at)) >= 0)) {
      at++;
    }
    return at;
  }

  private static boolean isPunctuation(char c) {
    return Glyphs.isSpace(c) || Glyphs.isSeparator(c) || Glyphs.isQuote(c) || c == '[';
  }
}
