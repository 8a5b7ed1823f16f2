package fliptrace.text;

import fliptrace.board.Holes;
import fliptrace.board.Notation;
import fliptrace.message.Message;

/** The values of fields. Each method returns −1 for text that has none. */
final class Numbers {
  /** Larger numbers read as this one, which is beyond every limit. */
  private static final int HUGE = 1_000_000_000;

  /** The value of a hole, which is above every modulus. */
  static final int HOLE = Byte.MAX_VALUE;

  private final Source source;
  private final int modulus;
  private final Symbols symbols;
  private final boolean holes;

  /** With a modulus of 0, no digits are cells. */
  private Numbers(Source source, int modulus, Symbols symbols, Notation notation) {
    this.source = source;
    this.modulus = modulus;
    this.symbols = symbols;
    this.holes =
        notation.content() == Notation.Content.CELLS_AND_HOLES && !symbols.has(Holes.SYMBOL);
  }

  /** Digits, and the symbols of the puzzle's judge. */
  static Numbers of(Source source, Notation notation) {
    return new Numbers(source, notation.modulus(), Symbols.of(notation.symbols()), notation);
  }

  static Numbers only(Source source, Notation notation, Symbols symbols) {
    return new Numbers(source, 0, symbols, notation);
  }

  /** Whether a row needs no separators. */
  boolean packable() {
    return modulus <= 10;
  }

  /** Whether a cell that starts here is written in digits, which no symbol may be mixed with. */
  boolean isDigitAt(int at) {
    return modulus > 0 && Glyphs.isDigit(source.at(at));
  }

  boolean takesDigits() {
    return modulus > 0;
  }

  boolean isSymbol(char c) {
    return symbols.has(c);
  }

  boolean knows(Symbols others) {
    for (int value = 0; value < others.size(); value++) {
      char c = Glyphs.fold(others.get(value).charAt(0));
      if (!symbols.has(c) && !(holes && c == Holes.SYMBOL)) {
        return false;
      }
    }
    return true;
  }

  /** Dashes are no row above digits, but could be one above symbols. */
  boolean isUnderline(int at) {
    return modulus > 0 && source.has(at, "---");
  }

  /** The cell that starts here: one symbol, one digit, or a number where none are packed. */
  int cellAt(int at) {
    if (!isDigitAt(at)) {
      int value = symbols.valueAt(source, at);
      return value < 0 && holeLength(at) > 0 ? HOLE : value;
    }
    int value = packable() ? source.at(at) - '0' : whole(at, endOfCell(at));
    return value < modulus ? value : -1;
  }

  /** Whether it has holes but no other cell, as a blank to fill in has, or a line to divide. */
  boolean hasOnlyHoles(int start, int end) {
    boolean holed = false;
    for (int at = start; at < end; at++) {
      int value = cellAt(at);
      if (value >= 0 && value != HOLE) {
        return false;
      }
      holed |= value == HOLE;
    }
    return holed;
  }

  /** LaTeX and Markdown put a backslash before an underscore. */
  private int holeLength(int at) {
    int escape = source.at(at) == '\\' ? 1 : 0;
    return holes && source.at(at + escape) == Holes.SYMBOL ? escape + 1 : 0;
  }

  /** There must be a cell or a digit here. */
  int endOfCell(int at) {
    boolean digit = isDigitAt(at);
    int symbol = digit ? -1 : symbols.valueAt(source, at);
    int end = at + (digit ? 1 : symbol < 0 ? holeLength(at) : symbols.get(symbol).length());
    while (digit ? !packable() && isDigitAt(end) : source.at(end) == Glyphs.EMOJI_STYLE) {
      end++;
    }
    return end;
  }

  /** The cell that is all of this field. */
  int cell(int start, int end) {
    if (!isDigitAt(start)) {
      int value = cellAt(start);
      return value >= 0 && endOfCell(start) == end ? value : -1;
    }
    if (end - start == 1 && packable()) {
      return cellAt(start);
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
    if (modulus == 0) {
      return Message.of("reader.expected.one-of", symbols.quoted());
    }
    Message digits =
        modulus == 2
            ? Message.of("reader.expected.bit")
            : Message.of("reader.expected.number", modulus - 1);
    return symbols.size() == 0
        ? digits
        : Message.of("reader.expected.symbol", symbols.quoted(), digits);
  }
}
