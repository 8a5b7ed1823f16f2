package fliptrace.text;

/**
 * Walks a text row by row. A row ends at a line break, a slash or a comment; empty lines, comments
 * and code fences are passed over.
 */
final class Rows {
  /** What a spreadsheet writes in a broken cell. Dropping it as a comment would lose a row. */
  private static final String[] SPREADSHEET_ERRORS = {
    "#n/a", "#ref!", "#div/0!", "#value!", "#name?", "#num!", "#null!"
  };

  private final Source source;
  private int next;
  private int start = -1;
  private int end;
  private int gap;
  private boolean firmGap;
  private boolean afterSlash;
  private boolean beforeSlash;

  Rows(Source source) {
    this.source = source;
  }

  /** The next row will be the first at or after this start of a line. */
  void seek(int offset) {
    next = offset;
    beforeSlash = false;
  }

  boolean next() {
    gap = 0;
    firmGap = false;
    afterSlash = beforeSlash;
    if (!afterSlash && !skipToContent()) {
      return false;
    }
    // Every reading starts with the same row, which may be the whole file: scan it once.
    if (start != next) {
      start = next;
      end = scan(start, true);
    }
    beforeSlash = source.at(end) == '/';
    next = beforeSlash ? end + 1 : source.afterBreak(source.endOfLine(end));
    return true;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** The end of this row and of any that slashes join to it. */
  int endOfJoined() {
    return beforeSlash ? scan(end, false) : end;
  }

  /** The number of empty lines above this row. */
  int gap() {
    return gap;
  }

  /** Whether a fence or a row of empty cells is among them, which double spacing never leaves. */
  boolean firmGap() {
    return firmGap;
  }

  boolean startsLine() {
    return !afterSlash;
  }

  boolean joined() {
    return afterSlash || beforeSlash;
  }

  private boolean skipToContent() {
    while (next < source.length()) {
      int at = next;
      boolean separators = false;
      boolean fence = false;
      for (char c = source.at(at); isFiller(c) && !fence; c = source.at(++at)) {
        separators |= Glyphs.isSeparator(c);
        fence = c == '`' && source.has(at, "```") && isFenceName(at + 3);
      }
      if (fence || source.has(at, "~~~")) {
        gap++;
        firmGap = true;
      } else if (source.at(at) == '\n') {
        gap++;
        firmGap |= separators;
      } else if (!isComment(at)) {
        return true;
      }
      next = source.afterBreak(source.endOfLine(at));
    }
    return false;
  }

  /** Backticks that close again on their line quote a row; they are no fence. */
  private boolean isFenceName(int offset) {
    int at = offset;
    while (source.at(at) == '`') {
      at++;
    }
    while (source.at(at) != '\n' && source.at(at) != '`') {
      at++;
    }
    return source.at(at) == '\n';
  }

  private int scan(int from, boolean toSlash) {
    for (int at = from; ; at++) {
      char c = source.at(at);
      if (c == '\n'
          || (c == '/' && toSlash && !isInWord(at))
          || (c == '#' && at > from && isFiller(source.at(at - 1)) && isComment(at))) {
        return at;
      }
    }
  }

  /** As in n/a and #DIV/0!, which a message should quote whole. */
  private boolean isInWord(int slash) {
    return slash > 0 && "nv".indexOf(source.at(slash - 1)) >= 0;
  }

  private boolean isComment(int offset) {
    if (source.at(offset) != '#') {
      return false;
    }
    for (String error : SPREADSHEET_ERRORS) {
      if (source.has(offset, error)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isFiller(char c) {
    return c == ' ' || c == '\t' || Glyphs.isSeparator(c) || Glyphs.isQuote(c);
  }
}
