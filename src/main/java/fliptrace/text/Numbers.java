package fliptrace.text;

import fliptrace.board.Notation;
import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;

/** The values of fields. Each method returns −1 for text that has none. */
final class Numbers {
  /** Larger numbers read as this one, which is beyond every limit. */
  private static final int HUGE = 1_000_000_000;

  private final Source source;
  private final int modulus;
  private final String symbols;

  Numbers(Source source, Notation notation) {
    this.source = source;
    this.modulus = notation.modulus();
    this.symbols = notation.symbols();
  }

  /** Whether every cell is one character, so that a row needs no separators. */
  boolean packable() {
    return modulus <= 10;
  }

  int cell(char c) {
    if (Glyphs.isDigit(c)) {
      return c - '0' < modulus ? c - '0' : -1;
    }
    return symbols.indexOf(c);
  }

  int cell(int start, int end) {
    if (end - start == 1) {
      return cell(source.at(start));
    }
    // Where rows can be packed, 01 is two cells.
    int value = packable() && hasLeadingZero(start, end) ? -1 : whole(start, end);
    return value < modulus ? value : -1;
  }

  boolean hasLeadingZero(int start, int end) {
    return end - start > 1 && source.at(start) == '0' && Glyphs.isDigit(source.at(start + 1));
  }

  /** Digits, perhaps as a float is printed: {@code 1.0}, {@code 1,0}, {@code 1.20e+01}. */
  int whole(int start, int end) {
    int digitsEnd = end;
    int exponent = 0;
    if (end - start > 4 && source.has(end - 4, "e+0") && Glyphs.isDigit(source.at(end - 1))) {
      digitsEnd = end - 4;
      exponent = source.at(end - 1) - '0';
    }
    int value = 0;
    int at = start;
    for (; at < digitsEnd && Glyphs.isDigit(source.at(at)); at++) {
      value = withDigit(value, source.at(at));
    }
    if (at == start) {
      return -1;
    }
    if (at < digitsEnd && (source.at(at) == '.' || source.at(at) == ',')) {
      at++;
    }
    for (; exponent > 0; exponent--) {
      boolean written = at < digitsEnd && Glyphs.isDigit(source.at(at));
      value = withDigit(value, written ? source.at(at++) : '0');
    }
    while (at < digitsEnd && source.at(at) == '0') {
      at++;
    }
    return at == digitsEnd ? value : -1;
  }

  private static int withDigit(int value, char digit) {
    return value >= HUGE / 10 ? HUGE : value * 10 + digit - '0';
  }

  /** Completes "expected …". */
  Message expectedCell() {
    Message digits =
        modulus == 2
            ? Message.of("reader.expected.bit")
            : Message.of("reader.expected.number", modulus - 1);
    List<String> quoted = new ArrayList<>();
    for (int index = 0; index < symbols.length(); index++) {
      quoted.add("\"" + symbols.charAt(index) + "\"");
    }
    return quoted.isEmpty()
        ? digits
        : Message.of("reader.expected.symbol", Message.list(quoted), digits);
  }
}
