package fliptrace.text;

import fliptrace.message.Message;

/** Walks a program's output word by word, as a judge does: line breaks count as spaces. */
public final class Tokens {
  private static final int MOST_DIGITS = 9;

  private final Source source;
  private int start;
  private int end;

  public Tokens(String name, CharSequence text) {
    this(new Source(name, text), 0);
  }

  private Tokens(Source source, int offset) {
    this.source = source;
    this.start = offset;
    this.end = offset;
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

  /** Whether the word is this one, letter for letter: to a judge, capitals matter. */
  public boolean is(String word) {
    return end - start == word.length() && source.hasExactly(start, word);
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

  /** Where the word starts, for {@link #from} and {@link #refusal}. */
  public int offset() {
    return end > start ? start : source.endOfContent();
  }

  /** A second walk over the same text, whose first word is the one at this offset. */
  public Tokens from(int offset) {
    return new Tokens(source, offset);
  }

  /** Says that this word, or the end of the text, is not what was expected. */
  public Message unexpected(Message expected) {
    return Message.of("reader.unexpected", source.found(start, end), expected);
  }

  /** A refusal with the name, line and column of this offset. */
  public TextException refusal(int offset, Message problem) {
    return source.refusal(offset, problem);
  }
}
