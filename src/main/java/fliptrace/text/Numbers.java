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

  /** Digits, perhaps as a program prints a float: {@code 1.0}, {@code 1,0}, {@code 1.00e+00}. */
  int whole(int start, int end) {
    int value = 0;
    int at = start;
    for (; at < end && Glyphs.isDigit(source.at(at)); at++) {
      value = value >= HUGE / 10 ? HUGE : value * 10 + source.at(at) - '0';
    }
    if (at == start) {
      return -1;
    }
    if (at < end && (source.at(at) == '.' || source.at(at) == ',')) {
      do {
        at++;
      } while (at < end && source.at(at) == '0');
      at += source.has(at, "e+00") ? 4 : 0;
    }
    return at == end ? value : -1;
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
