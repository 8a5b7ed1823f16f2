package fliptrace.text;

import fliptrace.message.Message;
import java.util.Iterator;
import java.util.List;

/**
 * Walks a program's output word by word, as a judge does: line breaks count as spaces. It holds one
 * piece of the text at a time, so the text may be of any length.
 */
public final class Tokens {
  private static final int MOST_DIGITS = 9;
  private static final int MOST_LONG_DIGITS = 18;

  /** No longer word means anything, and one may be endless, so it is cut here. */
  private static final int LONGEST_WORD = 64;

  private static final int END = -1;
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  /** Lines and columns count from 1. */
  public record Place(long line, long column) {}

  private final String name;
  private final Iterator<String> pieces;
  private final long longest;
  private String piece = "";
  private int inPiece;
  private long inEarlierPieces;
  private boolean endless;

  private long line = 1;
  private long column = 1;
  private char previous;

  private final char[] word = new char[LONGEST_WORD];
  private int length;
  private long wordLine = 1;
  private long wordColumn = 1;

  public Tokens(String name, CharSequence text) {
    this(name, List.of(text.toString()).iterator(), Long.MAX_VALUE);
  }

  /** A text that goes on beyond {@code longest} characters is taken to be endless. */
  public Tokens(String name, Iterator<String> pieces, long longest) {
    this.name = name;
    this.pieces = pieces;
    this.longest = longest;
  }

  /** Moves to the next word; false at the end of the text, which an endless one never reaches. */
  public boolean next() {
    // The end is placed just after the last word: where a reader would look for what is missing.
    wordColumn += length;
    length = 0;
    int c = peek();
    for (; c != END && isSpace((char) c); c = peek()) {
      passSpace((char) c);
    }
    if (c != END) {
      wordLine = line;
      wordColumn = column;
      previous = (char) c;
    }
    for (; c != END && !isSpace((char) c) && length < LONGEST_WORD; c = peek()) {
      word[length++] = (char) c;
      inPiece++;
    }
    column += length;
    if (endless) {
      length = 0;
    }
    return length > 0 || endless;
  }

  private static boolean isSpace(char c) {
    return Glyphs.isSpace(Glyphs.fold(c));
  }

  private int peek() {
    while (inPiece == piece.length()) {
      if (endless || !pieces.hasNext()) {
        return END;
      }
      inEarlierPieces += piece.length();
      endless = inEarlierPieces > longest;
      piece = endless ? "" : pieces.next();
      inPiece = 0;
    }
    return piece.charAt(inPiece);
  }

  private void passSpace(char c) {
    if (Glyphs.fold(c) == '\n') {
      line += c == '\n' && previous == '\r' ? 0 : 1;
      column = 1;
    } else if (c != BYTE_ORDER_MARK || previous != 0) {
      column++;
    }
    previous = c;
    inPiece++;
  }

  /** Whether the word is this one, letter for letter: to a judge, capitals matter. */
  public boolean is(String expected) {
    return length == expected.length() && word().equals(expected);
  }

  /** The word as a number without a sign, or −1. All numbers beyond nine digits read alike. */
  public int number() {
    int value = 0;
    for (int at = 0; at < length; at++) {
      char digit = Glyphs.fold(word[at]);
      if (!Glyphs.isDigit(digit)) {
        return -1;
      }
      value = at < MOST_DIGITS ? value * 10 + digit - '0' : Integer.MAX_VALUE;
    }
    return length > 0 ? value : -1;
  }

  /** The same for up to eighteen digits, and −1 beyond. */
  public long longNumber() {
    if (number() < 0 || length > MOST_LONG_DIGITS) {
      return -1;
    }
    long value = 0;
    for (int at = 0; at < length; at++) {
      value = value * 10 + Glyphs.fold(word[at]) - '0';
    }
    return value;
  }

  /** The word as it was typed; empty at the end of the text. */
  public String word() {
    return new String(word, 0, length);
  }

  /** The word as a number of up to about so many digits, less its leading zeros; or else empty. */
  public String digits(int most) {
    StringBuilder digits = new StringBuilder();
    while (number() >= 0 && digits.length() <= most) {
      digits.append(Glyphs.fold(word()));
      if (peek() == END || isSpace((char) peek())) {
        int first = 0;
        while (first < digits.length() - 1 && digits.charAt(first) == '0') {
          first++;
        }
        return digits.substring(first);
      }
      next();
    }
    return "";
  }

  /** Where the word starts. */
  public Place place() {
    return new Place(wordLine, wordColumn);
  }

  /** Says, with its place, that this word or the end of the text is not what was expected. */
  public Message unexpected(Message expected) {
    if (endless) {
      return at(place(), Message.of("judge.endless"));
    }
    for (int at = 0; at < length; at++) {
      if (word[at] < '\t') {
        boolean zip = at == 2 && word().startsWith("PK");
        return at(
            new Place(wordLine, wordColumn + at),
            Message.of(zip ? "file.workbook" : "file.binary", (int) word[at]));
      }
    }
    Message found = new Source(name, word()).found(0, length);
    return at(place(), Message.of("reader.unexpected", found, expected));
  }

  /** The problem, after the text's name and this place. */
  public Message at(Place place, Message problem) {
    return Message.of("reader.at", name, place.line(), place.column(), problem);
  }
}
