package fliptrace.text;

import fliptrace.message.Message;

/** A named text, seen through {@link Glyphs#fold}. Places in it are offsets until one is shown. */
final class Source {
  private static final int LONGEST_QUOTE = 24;

  private final String name;
  private final CharSequence text;
  private final int length;

  Source(String name, CharSequence text) {
    this.name = name;
    this.text = text;
    this.length = text.length();
  }

  int length() {
    return length;
  }

  /** Beyond its end the text reads as line feeds, so scanners need no second test. */
  char at(int offset) {
    return offset < length ? Glyphs.fold(text.charAt(offset)) : '\n';
  }

  boolean has(int offset, String folded) {
    for (int index = 0; index < folded.length(); index++) {
      if (at(offset + index) != folded.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  int endOfLine(int offset) {
    int end = offset;
    while (at(end) != '\n') {
      end++;
    }
    return end;
  }

  /** Where the next line starts, given the end of this one. */
  int afterBreak(int end) {
    boolean pair = end + 1 < length && text.charAt(end) == '\r' && text.charAt(end + 1) == '\n';
    return end + (pair ? 2 : 1);
  }

  int skipSpace(int offset) {
    int next = offset;
    while (next < length && Glyphs.isSpace(at(next))) {
      next++;
    }
    return next;
  }

  /** Just after the last thing written: where a reader would look for what is missing. */
  int endOfContent() {
    int end = length;
    while (end > 0 && Glyphs.isSpace(at(end - 1))) {
      end--;
    }
    return end;
  }

  /** What stands there, as it was typed, cut short and made safe for a terminal. */
  Message found(int start, int end) {
    if (start >= length) {
      return Message.of("reader.found.end");
    }
    StringBuilder shown = new StringBuilder();
    int at = start;
    for (; at < end && (at < start + LONGEST_QUOTE || isTrailingHalf(at)); at++) {
      char c = text.charAt(at);
      boolean control = c < ' ' || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E);
      shown.append(Glyphs.isSpace(at(at)) ? ' ' : control ? (char) 0xFFFD : c);
    }
    return start == end
        ? Message.of("reader.found.empty")
        : Message.of("reader.found.text", shown.append(at < end ? "…" : ""));
  }

  Message foundAt(int offset) {
    return found(offset, offset + (isTrailingHalf(offset + 1) ? 2 : 1));
  }

  private boolean isTrailingHalf(int offset) {
    return offset < length && Character.isLowSurrogate(text.charAt(offset));
  }

  TextException refusal(int offset, Message problem) {
    int line = 1;
    int lineStart = length > 0 && text.charAt(0) == 0xFEFF ? 1 : 0;
    for (int at = 0; at < Math.min(offset, length); at++) {
      if (at(at) == '\n') {
        lineStart = afterBreak(at);
        at = lineStart - 1;
        line++;
      }
    }
    return new TextException(name, line, Math.max(0, offset - lineStart) + 1, problem);
  }
}
