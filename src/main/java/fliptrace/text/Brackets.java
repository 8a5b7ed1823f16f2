package fliptrace.text;

import fliptrace.message.Message;

/** Nested lists as programs print them: a list of rows, or a list of such lists. */
final class Brackets implements Literal {
  private static final int BOARD = 2;
  private static final int BOARDS = 3;

  private final Source source;
  private final Numbers numbers;
  private final int start;
  private final boolean named;
  private int depth;
  private boolean stringRows;
  private boolean opensWithCell;
  private int at;

  /** There must be an opening bracket at {@code start}. */
  Brackets(Source source, Numbers numbers, int start, boolean named) {
    this.source = source;
    this.numbers = numbers;
    this.start = start;
    this.named = named;
    measure();
  }

  boolean holdsRows() {
    return depth >= BOARD;
  }

  boolean opensWithCell() {
    return opensWithCell;
  }

  @Override
  public int start() {
    return start;
  }

  /** Finds how deep the first cell lies. A string that is not a cell counts as a list of them. */
  private void measure() {
    for (at = start; depth <= BOARDS && Glyphs.closerOf(source.at(at)) != 0; skipFiller()) {
      depth++;
      at++;
    }
    opensWithCell = numbers.cellAt(Glyphs.isQuote(source.at(at)) ? at + 1 : at) >= 0;
    if (Glyphs.isQuote(source.at(at))) {
      int closing = closingQuote();
      char after = source.at(source.skipSpace(closing + 1));
      boolean wrappedRow = depth > 1 && Glyphs.isCloser(after);
      boolean isKey = after == ':';
      stringRows = closing - at > 2 && numbers.cell(at + 1, closing) < 0 && !wrappedRow && !isKey;
      depth += stringRows ? 1 : 0;
    }
  }

  @Override
  public void read(Sink sink) {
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
    BoardRows board = new BoardRows(source, numbers, sink, 0);
    list(() -> row(board));
    board.finish();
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

  private void row(BoardRows board) {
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
    board.row(from, at - 1);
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
      if ((c == '#' && !numbers.isSymbol(c)) || source.has(at, "//") || isWordyComment()) {
        at = source.endOfLine(at);
      } else if (source.has(at, "new ")) {
        skipArrayType();
      } else if (Glyphs.isSpace(c) || c == ',' || c == '`' || c == '~') {
        at++;
      } else {
        return;
      }
    }
  }

  private boolean isWordyComment() {
    return source.at(at) == '#' && new Comments(source, numbers).opensAt(at);
  }

  /** As in Java's {@code new int[]}. */
  private void skipArrayType() {
    at += "new ".length();
    while (Glyphs.isLetter(source.at(at))) {
      at++;
    }
    while (source.has(at, "[]")) {
      at += 2;
    }
  }

  private static boolean isBracket(char c) {
    return Glyphs.isCloser(c) || Glyphs.closerOf(c) != 0;
  }

  private Misfit unexpected(Message expected) {
    return Misfit.unexpected(Math.min(at, source.endOfContent()), source.foundAt(at), expected);
  }
}
