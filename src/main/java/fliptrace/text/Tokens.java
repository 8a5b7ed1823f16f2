package fliptrace.text;

import fliptrace.message.Message;

/** Walks a program's output word by word, as a judge does: line breaks count as spaces. */
public final class Tokens {
  private static final int MOST_DIGITS = 9;

  private final Source source;
  private int start;
  private int end;

  public Tokens(String name, CharSequence text) {
    source = new Source(name, text);
  }

  /** Moves to the next word; false at the end of the text. */
  public boolean next() {
    start = source.skipSpace(end);
    end = start;
    while (!Glyphs.isSpace(source.at(end))) {
      end++;
    }
    return end > start;
  }

  /** Whether the word is this one, which is given in small letters. */
  public boolean is(String word) {
    return end - start == word.length() && source.has(start, word);
  }

  /** The word as a number without a sign, or −1. All numbers beyond nine digits read alike. */
  public int number() {
    int value = 0;
    for (int at = start; at < end; at++) {
      if (!Glyphs.isDigit(source.at(at))) {
        return -1;
      }
      value = at - start < MOST_DIGITS ? value * 10 + source.at(at) - '0' : Integer.MAX_VALUE;
    }
    return end > start ? value : -1;
  }

  /** Where the word starts, for {@link #rewind} and {@link #locate}. */
  public int offset() {
    return end > start ? start : source.endOfContent();
  }

  /** The next word will be the one at this offset. */
  public void rewind(int offset) {
    end = offset;
  }

  /** Says that this word, or the end of the text, is not what was expected. */
  public Message unexpected(Message expected) {
    return Message.of("reader.unexpected", source.found(start, end), expected);
  }

  /** The problem with the name, line and column before it. */
  public Message locate(int offset, Message problem) {
    return source.refusal(offset, problem).reason();
  }
}
