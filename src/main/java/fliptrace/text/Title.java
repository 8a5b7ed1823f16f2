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

  private static final String[] CELL_WORDS = {"true", "false", "null", "none", "zero"};

  private final Source source;
  private final Numbers numbers;
  private final int start;
  private final int end;
  private int characters;
  private int cellCharacters;
  private int digits;
  private int letters;
  private int lookalikes;
  private int longestRun;
  private int ruleCharacters;
  private boolean startsWithCell;
  private int fields;
  private int cells;
  private int leadingCells;
  private int firstPacked;

  /** The number of cells after the last colon or equals sign, if nothing else follows it. */
  private int labelledCells = -1;

  Title(Source source, Numbers numbers, int start, int end) {
    this.source = source;
    this.numbers = numbers;
    this.start = source.skipSpace(start);
    this.end = end;
    int fieldStart = start;
    for (int at = start; at <= end; at++) {
      char c = at < end ? source.at(at) : ' ';
      if (partsFields(c)) {
        if (at > fieldStart) {
          addField(fieldStart, at);
        }
        fieldStart = at + 1;
        labelledCells = c == ':' || c == '=' ? 0 : labelledCells;
      }
      ruleCharacters += c == '=' || c == '|' || c == ':' ? 1 : 0;
    }
  }

  private static boolean partsFields(char c) {
    return Glyphs.isSpace(c)
        || Glyphs.isSeparator(c)
        || Glyphs.isQuote(c)
        || "[](){}/:=".indexOf(c) >= 0;
  }

  private void addField(int from, int to) {
    int packed = 0;
    int run = 0;
    for (int at = from; at < to; at++) {
      char c = source.at(at);
      boolean cell = numbers.cell(c) >= 0;
      boolean letter = !cell && ((c >= 'a' && c <= 'z') || c >= 0xC0);
      startsWithCell |= cell && characters == 0;
      characters++;
      packed += cell ? 1 : 0;
      digits += cell || Glyphs.isDigit(c) ? 1 : 0;
      letters += letter ? 1 : 0;
      lookalikes += c == 'o' || c == 'l' || c == 'x' ? 1 : 0;
      run = letter ? run + (c >= 0x2E80 && !Character.isSurrogate(c) ? 2 : 1) : 0;
      longestRun = Math.max(longestRun, isCellWord(from, to) ? Math.min(run, WORD - 1) : run);
    }
    cellCharacters += packed;
    boolean cell = numbers.cell(from, to) >= 0;
    int width = cell ? 1 : packed == to - from ? packed : 0;
    firstPacked = fields == 0 ? width : firstPacked;
    leadingCells += cell && leadingCells == fields ? 1 : 0;
    labelledCells = labelledCells < 0 || width == 0 ? -1 : labelledCells + width;
    cells += cell ? 1 : 0;
    fields++;
  }

  private boolean isCellWord(int from, int to) {
    for (String word : CELL_WORDS) {
      if (to - from == word.length() && source.has(from, word)) {
        return true;
      }
    }
    return false;
  }

  boolean readsLikeWords() {
    return longestRun >= 2 || (letters > 0 && letters >= digits) || isRule();
  }

  /** An underline, or the line below a Markdown table's heading. */
  private boolean isRule() {
    if (fields == 0) {
      return source.has(start, "===");
    }
    for (int at = start; at < end; at++) {
      if ("-|:= ".indexOf(source.at(at)) < 0) {
        return false;
      }
    }
    boolean dashesAreCells = numbers.cell('-') >= 0;
    return characters >= 3 * fields && (!dashesAreCells || (fields > 1 && ruleCharacters > 0));
  }

  /** Refuses a line that could as well be a damaged row of this many cells. */
  void requireUnlikeRow(int width) {
    if (resemblesPartedRow(width) || resemblesPackedRow(width)) {
      throw source.refusal(
          firstStranger(),
          Message.of("reader.broken-row", source.found(start, end), numbers.expectedCell()));
    }
  }

  private boolean resemblesPartedRow(int width) {
    if (fields == width && (longestRun < WORD || startsWithCell) && cells * 2 >= fields) {
      return true;
    }
    if (fields == width && characters == width && lookalikes + cells == width) {
      return true;
    }
    boolean oneStranger = cells >= 2 && cells == fields - 1 && Math.abs(fields - width) <= 1;
    return oneStranger
        || leadingCells >= Math.max(2, width - 1)
        || (width > 1 && labelledCells == width);
  }

  private boolean resemblesPackedRow(int width) {
    if (width > 1 && firstPacked == width) {
      return true;
    }
    if (fields != 1 || letters == 0) {
      return false;
    }
    boolean slip = longestRun < WORD && cellCharacters > 0 && Math.abs(characters - width) <= 1;
    return slip
        || (width == 1 && longestRun < WORD)
        || (characters == width && lookalikes + cellCharacters == width)
        || (startsWithCell && cellCharacters >= Math.max(2, width - 1));
  }

  private int firstStranger() {
    int at = start;
    while (at < end && (partsFields(source.at(at)) || numbers.cell(source.at(at)) >= 0)) {
      at++;
    }
    return at;
  }
}
