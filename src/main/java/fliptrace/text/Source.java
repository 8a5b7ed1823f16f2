package fliptrace.text;

import fliptrace.message.Message;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A named text, seen through {@link Glyphs#fold}. Places in it are offsets until one is shown. */
final class Source {
  private static final int LONGEST_QUOTE = 24;

  private final String name;
  private final CharSequence text;
  private final int length;
  private final @Nullable Source whole;
  private final int startInWhole;
  private int counted;
  private int line;
  private int lineStart;

  Source(String name, CharSequence text) {
    this(name, text, null, 0);
  }

  private Source(String name, CharSequence text, @Nullable Source whole, int startInWhole) {
    this.whole = whole;
    this.startInWhole = startInWhole;
    this.name = name;
    this.text = text;
    this.length = text.length();
  }

  /** A part, with line breaks for its semicolons. Its refusals name places in the whole. */
  Source lines(int start, int end) {
    StringBuilder part = new StringBuilder(end - start);
    boolean comment = false;
    for (int at = start; at < end; at++) {
      comment = at(at) == '#' || (comment && at(at) != '\n');
      part.append(at(at) == ';' && !comment ? '\n' : text.charAt(at));
    }
    return new Source(name, part, this, start);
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

  boolean hasExactly(int offset, String typed) {
    for (int index = 0; index < typed.length(); index++) {
      if (offset + index >= length || text.charAt(offset + index) != typed.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  String typed(int start, int end) {
    return text.subSequence(start, end).toString();
  }

  String folded(int start, int end) {
    return start < end ? Glyphs.fold(typed(start, end)) : "";
  }

  boolean isCapital(int offset) {
    return Character.isUpperCase(text.charAt(offset));
  }

  int endOfCharacter(int offset) {
    return Glyphs.endOfCharacter(text, offset);
  }

  boolean contains(char folded) {
    int at = 0;
    while (at < length && at(at) != folded) {
      at++;
    }
    return at < length;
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
      shown.append(Glyphs.isSpace(at(at)) ? ' ' : Glyphs.isControl(c) ? (char) 0xFFFD : c);
    }
    return start == end
        ? Message.of("reader.found.empty")
        : Message.of("reader.found.text", shown.append(at < end ? "…" : ""));
  }

  Message foundAt(int offset) {
    return found(offset, endOfCharacter(offset));
  }

  private boolean isTrailingHalf(int offset) {
    return offset < length && Character.isLowSurrogate(text.charAt(offset));
  }

  TextException refusal(int offset, Message problem) {
    int column = locate(offset);
    return new TextException(name, line, column, problem);
  }

  TextException refusal(Misfit misfit) {
    int column = locate(misfit.offset());
    return new TextException(name, line, column, misfit);
  }

  Note note(Misfit doubt) {
    int column = locate(doubt.offset());
    return new Note(name, line, column, Objects.requireNonNull(doubt.fault()), doubt.remedies());
  }

  /**
   * Returns the column. It counts lines on from the last place, so places in order cost one pass.
   */
  private int locate(int offset) {
    if (whole != null) {
      int column = whole.locate(startInWhole + offset);
      line = whole.line;
      return column;
    }
    if (line == 0 || offset < counted) {
      line = 1;
      lineStart = length > 0 && text.charAt(0) == 0xFEFF ? 1 : 0;
      counted = 0;
    }
    while (counted < Math.min(offset, length)) {
      if (at(counted) == '\n') {
        lineStart = afterBreak(counted);
        counted = lineStart;
        line++;
      } else {
        counted++;
      }
    }
    return Math.max(0, offset - lineStart) + 1;
  }
}
