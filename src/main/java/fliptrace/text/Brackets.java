package fliptrace.text;

import fliptrace.message.Message;
import java.util.Optional;

/** Nested lists as programs print them: a list of rows, or a list of such lists. */
final class Brackets {
  private static final int LONGEST_NAME = 80;
  private static final int BOARD = 2;
  private static final int BOARDS = 3;

  private final Source source;
  private final Numbers numbers;
  private final int start;
  private final boolean named;
  private int depth;
  private boolean stringRows;
  private int at;

  private Brackets(Source source, Numbers numbers, int start, boolean named) {
    this.source = source;
    this.numbers = numbers;
    this.start = start;
    this.named = named;
    measure();
  }

  /** The lists that open on this line, perhaps after {@code board =} or {@code array(}. */
  static Optional<Brackets> opening(Source source, Numbers numbers, int lineStart) {
    int first = source.skipSpace(lineStart);
    char before = '=';
    for (int at = first; at < first + LONGEST_NAME && source.at(at) != '\n'; at++) {
      char c = source.at(at);
      if (Glyphs.closerOf(c) != 0 && "=:(`".indexOf(before) >= 0) {
        Brackets brackets = new Brackets(source, numbers, at, at > first);
        if (brackets.depth >= BOARD) {
          return Optional.of(brackets);
        }
      }
      if (c == '#') {
        break;
      }
      before = Glyphs.isSpace(c) ? before : c;
    }
    return Optional.empty();
  }

  /** Finds how deep the first cell lies. A string that is not a cell counts as a list of them. */
  private void measure() {
    for (at = start; depth <= BOARDS && Glyphs.closerOf(source.at(at)) != 0; skipFiller()) {
      depth++;
      at++;
    }
    if (Glyphs.isQuote(source.at(at))) {
      int closing = closingQuote();
      char after = source.at(source.skipSpace(closing + 1));
      boolean wrappedRow = depth > 1 && Glyphs.isCloser(after);
      boolean isKey = after == ':';
      stringRows = closing - at > 2 && numbers.cell(at + 1, closing) < 0 && !wrappedRow && !isKey;
      depth += stringRows ? 1 : 0;
    }
  }

  void read(Sink sink) {
    if (depth > BOARDS) {
      throw new Misfit(start, "reader.too-deep");
    }
    at = start;
    do {
      if (depth == BOARD) {
        board(sink);
      } else {
        list(() -> board(sink));
      }
      skipFiller();
      while (source.at(at) == ';' || (named && ")}".indexOf(source.at(at)) >= 0)) {
        at++;
        skipFiller();
      }
    } while (at < source.length());
  }

  private void board(Sink sink) {
    sink.begin(at);
    Block block = new Block(source, numbers, sink, 0);
    list(() -> row(block));
    block.finish();
  }

  private void list(Runnable item) {
    char closer = open();
    skipFiller();
    do {
      item.run();
      skipFiller();
    } while (at < source.length() && !Glyphs.isCloser(source.at(at)));
    close(closer);
  }

  private void row(Block block) {
    int from = at + 1;
    char closer;
    if (stringRows) {
      closer = source.at(at);
      if (!Glyphs.isQuote(closer)) {
        throw unexpected(Message.of("reader.expected.string"));
      }
      at = closingQuote();
    } else {
      closer = open();
      while (at < source.length() && !isBracket(source.at(at))) {
        at++;
      }
    }
    close(closer);
    block.row(from, at - 1);
  }

  private char open() {
    char closer = Glyphs.closerOf(source.at(at));
    if (closer == 0) {
      throw unexpected(Message.of("reader.expected.list"));
    }
    at++;
    return closer;
  }

  private void close(char closer) {
    if (source.at(at) != closer) {
      throw unexpected(Message.of("reader.found.text", closer));
    }
    at++;
  }

  private int closingQuote() {
    int closing = at + 1;
    while (source.at(closing) != '\n' && source.at(closing) != source.at(at)) {
      closing++;
    }
    return closing;
  }

  private void skipFiller() {
    while (at < source.length()) {
      char c = source.at(at);
      if (c == '#') {
        at = source.endOfLine(at);
      } else if (Glyphs.isSpace(c) || c == ',' || c == '`' || c == '~') {
        at++;
      } else {
        return;
      }
    }
  }

  private static boolean isBracket(char c) {
    return Glyphs.isCloser(c) || Glyphs.closerOf(c) != 0;
  }

  private Misfit unexpected(Message expected) {
    return Misfit.unexpected(Math.min(at, source.endOfContent()), source.foundAt(at), expected);
  }
}
