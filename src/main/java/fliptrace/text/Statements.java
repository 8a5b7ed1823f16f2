package fliptrace.text;

import fliptrace.message.Message;

/**
 * A cursor over the lines of a network or a system. A semicolon is a line break too; empty lines,
 * comments and code fences are passed over.
 */
final class Statements {
  /** Larger numbers read as this one, which is beyond every limit. */
  private static final int HUGE = 1_000_000_000;

  private final Source source;
  private int next;
  private int start;
  private int end;
  private int at;

  Statements(Source source) {
    this.source = source;
  }

  /** The next statement will be the first from here on. */
  void seek(int offset) {
    next = offset;
  }

  boolean next() {
    while (next < source.length()) {
      start = source.skipSpace(next);
      end = start;
      while (!endsAt(end)) {
        end++;
      }
      next = (source.at(end) == '#' ? endOfComment(end) : end) + 1;
      while (end > start && Glyphs.isSpace(source.at(end - 1))) {
        end--;
      }
      at = start;
      if (end > start && !isFence()) {
        return true;
      }
    }
    return false;
  }

  private boolean endsAt(int offset) {
    char c = source.at(offset);
    return c == '\n'
        || c == ';'
        || (c == '#' && (offset == start || Glyphs.isSpace(source.at(offset - 1))));
  }

  private boolean isFence() {
    if (!source.has(start, "```") && !source.has(start, "~~~")) {
      return false;
    }
    int after = start + 3;
    while (after < end && (Glyphs.isLetter(source.at(after)) || source.at(after) == '`')) {
      after++;
    }
    return after == end;
  }

  /** A comment takes the rest of its line, so it must not hide a statement after a semicolon. */
  private int endOfComment(int hash) {
    int lineEnd = source.endOfLine(hash);
    int semicolon = -1;
    for (int offset = hash; offset < lineEnd; offset++) {
      char c = source.at(offset);
      semicolon = c == ';' ? offset : semicolon;
      if (semicolon >= 0 && (":=≡|".indexOf(c) >= 0 || opensWithNumber(semicolon, offset))) {
        throw new Misfit(semicolon, "reader.comment-or-line");
      }
    }
    return lineEnd;
  }

  private boolean opensWithNumber(int semicolon, int offset) {
    return offset <= semicolon + 3 && Glyphs.isDigit(source.at(offset));
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** Where the statement first has one of these marks, or −1. */
  int find(String marks) {
    for (int offset = start; offset < end; offset++) {
      if (marks.indexOf(source.at(offset)) >= 0) {
        return offset;
      }
    }
    return -1;
  }

  /** Where the next mark stands, once spaces are passed. */
  int place() {
    while (at < end && Glyphs.isSpace(source.at(at))) {
      at++;
    }
    return at;
  }

  void moveTo(int offset) {
    at = offset;
  }

  boolean hasMore() {
    return place() < end;
  }

  /** Passes these marks, if they come next. */
  boolean take(String marks) {
    boolean here = place() + marks.length() <= end && source.has(at, marks);
    at += here ? marks.length() : 0;
    return here;
  }

  boolean atDigit() {
    return hasMore() && Glyphs.isDigit(source.at(at));
  }

  /** The digits that come next, as a count. */
  int count(Message expected) {
    if (!atDigit()) {
      throw unexpected(expected);
    }
    int value = 0;
    for (; Glyphs.isDigit(source.at(at)); at++) {
      value = value >= HUGE / 10 ? HUGE : value * 10 + source.at(at) - '0';
    }
    return value;
  }

  /** The digits that come next, however many, as their remainder. */
  int remainder(int modulus) {
    int value = 0;
    for (place(); Glyphs.isDigit(source.at(at)); at++) {
      value = (value * 10 + source.at(at) - '0') % modulus;
    }
    return value;
  }

  /** Whether a space, or the statement's end, follows what was last taken. */
  boolean atGap() {
    return at == end || Glyphs.isSpace(source.at(at));
  }

  /** What was taken since this offset, for a message. */
  Message since(int offset) {
    return source.found(offset, at);
  }

  Misfit unexpected(Message expected) {
    int word = place();
    while (word < end && !Glyphs.isSpace(source.at(word))) {
      word++;
    }
    Message found = at < end ? source.found(at, word) : Message.of("reader.found.line-end");
    return Misfit.unexpected(at, found, expected);
  }
}
