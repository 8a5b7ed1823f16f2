package fliptrace.text;

import fliptrace.message.Message;

/**
 * Splits one row into fields. A row has one kind of separator, so that {@code 1 0; 0 1} is never
 * taken for four cells.
 */
final class Fields {
  /** In rising order of strength: in {@code 1,0;2,0} the commas are decimal marks. */
  private static final String SEPARATORS = " ,;|&";

  private static final int LOOKAHEAD = 200;

  private final Source source;
  private int first;
  private int next;
  private int limit;
  private char separator;
  private boolean tabbed;
  private int indent;
  private int start;
  private int end;

  Fields(Source source) {
    this.source = source;
  }

  /** Starts on a row, less its padding and any quotes or brackets around all of it. */
  void open(int from, int to) {
    next = from;
    limit = to;
    indent = 0;
    int tabs = trim();
    if (next < limit && Glyphs.closerOf(source.at(next)) == source.at(limit - 1)) {
      next++;
      limit--;
      trim();
    }
    if (next < limit && Glyphs.isQuote(source.at(next))) {
      int closing = closingQuote(next);
      // A spreadsheet's text mark, as in '-+--, is never closed.
      if (closing >= limit - 1) {
        next++;
        limit = closing;
        trim();
      }
    } else if (next < limit && Glyphs.isQuote(source.at(limit - 1)) && isOnlyQuote(limit - 1)) {
      // The last of the rows in "10/01".
      limit--;
    }
    first = next;
    tabbed = chooseSeparator();
    indent += tabbed || limit - next == 1 ? tabs : 0;
  }

  /** Returns the number of leading tabs, which may be empty cells or mere indentation. */
  private int trim() {
    while (limit > next) {
      char last = source.at(limit - 1);
      if (Glyphs.isSpace(last) || Glyphs.isSeparator(last)) {
        limit--;
      } else if (last == '"' && limit - 2 >= next && source.at(limit - 2) == '"') {
        limit -= 2;
      } else {
        break;
      }
    }
    int tabs = 0;
    for (; next < limit; next++) {
      char c = source.at(next);
      if (Glyphs.isSeparator(c)) {
        indent++;
      } else if (c == '\t') {
        tabs++;
      } else if (!Glyphs.isSpace(c)) {
        break;
      }
    }
    return tabs;
  }

  /** Returns whether tabs part the fields. */
  private boolean chooseSeparator() {
    int strongest = 0;
    boolean tabs = false;
    boolean quoted = false;
    for (int at = next; at < Math.min(limit, next + LOOKAHEAD); at++) {
      char c = source.at(at);
      quoted ^= Glyphs.isQuote(c);
      tabs |= c == '\t';
      if (!quoted && Glyphs.isSeparator(c)) {
        strongest = Math.max(strongest, SEPARATORS.indexOf(c));
      }
    }
    separator = SEPARATORS.charAt(strongest);
    return tabs && strongest == 0;
  }

  private boolean isOnlyQuote(int last) {
    int at = next;
    while (!Glyphs.isQuote(source.at(at))) {
      at++;
    }
    return at == last;
  }

  private int closingQuote(int opening) {
    int at = opening + 1;
    while (at < limit && source.at(at) != source.at(opening)) {
      at++;
    }
    return at;
  }

  boolean hasNext() {
    return next < limit;
  }

  /** Moves to the next field, which is empty where two separators meet or the row has ended. */
  void next() {
    start = next;
    boolean quoted = next < limit && Glyphs.isQuote(source.at(next));
    int closing = quoted ? closingQuote(next) : next;
    next = closing;
    while (next < limit && !parts(source.at(next))) {
      next++;
    }
    end = next;
    trimField();
    if (quoted && closing == end - 1) {
      start++;
      end--;
      trimField();
    }
    skipSeparator();
  }

  private boolean parts(char c) {
    return separator == ' ' ? Glyphs.isSpace(c) : c == separator;
  }

  private void trimField() {
    while (end > start && Glyphs.isSpace(source.at(end - 1))) {
      end--;
    }
    while (start < end && Glyphs.isSpace(source.at(start))) {
      start++;
    }
  }

  /** Passes one separator and the spaces after it. A second tab ends an empty field. */
  private void skipSeparator() {
    boolean tab = false;
    if (separator != ' ' && next < limit) {
      next++;
    }
    for (; next < limit; next++) {
      char c = source.at(next);
      if (!Glyphs.isSpace(c) || (c == '\t' && tab && separator == ' ')) {
        return;
      }
      tab = c == '\t' || (tab && c != '\n');
    }
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** Where the field after this one starts. */
  int rest() {
    return next;
  }

  char separator() {
    return tabbed ? '\t' : separator;
  }

  int rowStart() {
    return first;
  }

  int rowEnd() {
    return limit;
  }

  /** The number of empty cells before the first field. */
  int indent() {
    return indent;
  }

  boolean spaced() {
    return separator == ' ';
  }

  /** Whether it is parted as a table's row is, and not as a sentence. */
  boolean tabular() {
    return tabbed || !spaced();
  }

  Message found() {
    return source.found(start, end);
  }

  Message foundRow() {
    return source.found(first, limit);
  }
}
