package fliptrace.text;

import org.jspecify.annotations.Nullable;

/**
 * Walks a text row by row. A row ends at a line break, a slash or a comment; empty lines, comments,
 * code fences, a table's rule line and the rows' labels are passed over.
 */
final class Rows {
  private final Source source;
  private final Numbers numbers;
  private final Comments comments;
  private @Nullable Labels labels;
  private int next;
  private int scanned = -1;
  private int start;
  private int end;
  private int gap;
  private int comment;
  private int doubtfulRule = -1;
  private boolean passedComment;
  private boolean afterRule;
  private boolean firmGap;
  private boolean afterSlash;
  private boolean beforeSlash;

  Rows(Source source, Numbers numbers) {
    this.source = source;
    this.numbers = numbers;
    this.comments = new Comments(source, numbers);
  }

  void skip(Labels labels) {
    this.labels = labels;
  }

  /** The next row will be the first at or after this start of a line. */
  void seek(int offset) {
    next = offset;
    beforeSlash = false;
    if (labels != null) {
      labels.rewind();
    }
  }

  boolean next() {
    gap = 0;
    comment = -1;
    afterRule = false;
    firmGap = false;
    afterSlash = beforeSlash;
    if (!afterSlash && !skipToContent()) {
      return false;
    }
    // Every reading starts with the same row, which may be the whole file: scan it once.
    if (scanned != next) {
      scanned = next;
      end = scan(next, true);
    }
    start = next;
    if (labels != null && !afterSlash) {
      start = labels.pass(start, end);
      firmGap |= labels.restarted();
    }
    passedComment |= source.at(end) == '#';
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

  /** Where the last comment line above this row starts, or −1. */
  int comment() {
    return comment;
  }

  boolean passedComment() {
    return passedComment;
  }

  /** Whether a Markdown table's rule line stands above this row. */
  boolean afterRule() {
    return afterRule;
  }

  /** Where a line was taken for a row of dashes that may be a table's rule line, or −1. */
  int doubtfulRule() {
    return doubtfulRule;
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
      for (char c = source.at(at); Glyphs.isFiller(c) && !fence; c = source.at(++at)) {
        separators |= Glyphs.isSeparator(c);
        fence = c == '`' && source.has(at, "```") && isFenceName(at + 3);
      }
      if (fence || (source.has(at, "~~~") && !numbers.isSymbol('~') && isFenceName(at))) {
        gap++;
        firmGap = true;
      } else if (source.at(at) == '\n') {
        gap++;
        firmGap |= separators;
      } else if (comments.opensAt(at)) {
        comment = at;
        passedComment = true;
      } else if (isRule(at)) {
        afterRule = true;
      } else {
        return true;
      }
      next = source.afterBreak(source.endOfLine(at));
    }
    return false;
  }

  private boolean isRule(int first) {
    if (source.at(first) != '-' && source.at(first) != ':') {
      return false;
    }
    RuleLine line = RuleLine.of(source, numbers, next);
    if (line == RuleLine.DOUBTFUL && doubtfulRule < 0) {
      doubtfulRule = source.skipSpace(next);
    }
    return line == RuleLine.YES;
  }

  /** Backticks that close again on their line, or that cells follow, quote a row. */
  private boolean isFenceName(int offset) {
    int at = offset;
    while (source.at(at) == '`' || source.at(at) == '~' || source.at(at) == ' ') {
      at++;
    }
    if (numbers.cellAt(at) >= 0 && !Glyphs.isLetter(source.at(at))) {
      return false;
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
          || (c == '#'
              && at > from
              && Glyphs.isFiller(source.at(at - 1))
              && comments.opensAt(at))) {
        return at;
      }
    }
  }

  /** As in n/a and #DIV/0!, which a message should quote whole. */
  private boolean isInWord(int slash) {
    return (slash > 0 && source.has(slash - 1, "n/a"))
        || (slash > 2 && source.has(slash - 3, "div/0"));
  }
}
