package fliptrace.text;

/** Maps the look-alikes that web pages, word processors and input methods produce to ASCII. */
final class Glyphs {
  private static final String DASHES =
      "\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u2500\u2796\u2E3A\u30FC\uFE58\uFE63\uFF70";
  private static final String SPACES = "\u00A0\u00AD\u1680\u202F\u205F\u2060\u3000\uFEFF";
  private static final String OTHERS =
      "\u0085\u2028\u2029\u2018\u2019\u201C\u201D\u2795\uFE62\u3001\u00D7\u2502\u3010\u3011";
  private static final String OTHERS_FOLDED = "\n\n\n''\"\"++,x|[]";
  private static final int FULL_WIDTH_SHIFT = 0xFEE0;
  private static final char DOS_END_OF_FILE = 0x1A;

  /** Follows a character to have it drawn as an emoji. */
  static final char EMOJI_STYLE = 0xFE0F;

  static final char FIRST_IDEOGRAPH = 0x2E80;

  /** Stands for bytes in a legacy encoding, which a title may have. */
  static final char UNDECODED = 0xFFFD;

  private static final String CHINESE_NUMERALS = "〇零一二两三四五六七八九十壹贰貳叁肆伍陆柒捌玖拾";

  private Glyphs() {}

  static String fold(String text) {
    StringBuilder folded = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      folded.append(fold(text.charAt(at)));
    }
    return folded.toString();
  }

  static int endOfCharacter(CharSequence text, int at) {
    return at + 1 < text.length() && Character.isLowSurrogate(text.charAt(at + 1))
        ? at + 2
        : at + 1;
  }

  /** Letters become small, and every line ending becomes a line feed. */
  static char fold(char c) {
    if (c >= ' ' && c < 0x7F) {
      return c >= 'A' && c <= 'Z' ? (char) (c - 'A' + 'a') : c;
    }
    if (c < ' ') {
      return c >= '\n' && c <= '\r' ? '\n' : c == DOS_END_OF_FILE ? ' ' : c;
    }
    return foldBeyondAscii(c);
  }

  private static char foldBeyondAscii(char c) {
    if (c >= 0xFF01 && c <= 0xFF5E) {
      return fold((char) (c - FULL_WIDTH_SHIFT));
    }
    if ((c >= 0x2000 && c <= 0x200F) || SPACES.indexOf(c) >= 0) {
      return ' ';
    }
    if (DASHES.indexOf(c) >= 0) {
      return '-';
    }
    int other = OTHERS.indexOf(c);
    return other < 0 ? c : OTHERS_FOLDED.charAt(other);
  }

  static boolean isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\n';
  }

  /** Whether it parts cells so firmly that two in a row enclose an empty cell. */
  static boolean isSeparator(char c) {
    return c == ',' || c == ';' || c == '|' || c == '&';
  }

  static boolean isQuote(char c) {
    return c == '"' || c == '\'' || c == '`';
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** A digit in any script. */
  static boolean isNumeral(char c) {
    return Character.isDigit(c) || CHINESE_NUMERALS.indexOf(c) >= 0;
  }

  static boolean isLetter(char c) {
    return c < 0x80
        ? c >= 'a' && c <= 'z'
        : c == UNDECODED || (Character.isLetter(c) && !isNumeral(c));
  }

  /** Box drawing, blocks, stars and the like. */
  static boolean isOrnament(char c) {
    return c >= 0x2500 && c < 0x2776;
  }

  static boolean isControl(char c) {
    return c < ' ' || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E);
  }

  /** What may stand on a line that has no cell. */
  static boolean isFiller(char c) {
    return c == ' ' || c == '\t' || isSeparator(c) || isQuote(c);
  }

  /** What parts or encloses cells, and so can never be one. */
  static boolean isStructure(char c) {
    return isFiller(c) || c == '\n' || c == '/' || c == '\\' || closerOf(c) != 0 || isCloser(c);
  }

  /** The bracket that closes {@code c}, or 0 if it opens nothing. */
  static char closerOf(char c) {
    return c == '[' ? ']' : c == '(' ? ')' : c == '{' ? '}' : 0;
  }

  static boolean isCloser(char c) {
    return c == ']' || c == ')' || c == '}';
  }
}
