package fliptrace.text;

import fliptrace.message.Message;
import java.util.List;

/** Matrices as LaTeX and MATLAB write them: a mark parts the rows, and no brackets enclose each. */
final class Matrices implements Literal {
  private static final String BEGIN = "\\begin{";
  private static final String END = "\\end{";

  /** What may close the formula or the statement around a matrix, or open the next. */
  private static final List<String> WRAPPING =
      List.of(
          "\\right", "\\left", "\\[", "\\]", "\\(", "\\)", "\\}", "$", ";", ",", ".", ")", "]", "|",
          "`", "~");

  private final Source source;
  private final Numbers numbers;
  private final int start;
  private int at;

  Matrices(Source source, Numbers numbers, int start) {
    this.source = source;
    this.numbers = numbers;
    this.start = start;
  }

  static boolean opensAt(Source source, Numbers numbers, int at) {
    if (source.has(at, BEGIN)) {
      String name = source.folded(at, endOfGroup(source, at));
      return name.contains("matrix") || takesColumns(name);
    }
    if (source.at(at) != '[' || numbers.cellAt(source.skipSpace(at + 1)) < 0) {
      return false;
    }
    // One row in brackets is only a row; so is each of several lines such as [1;0;1].
    int end = source.skipSpace(at + 1);
    boolean parted = false;
    for (; "];\n".indexOf(source.at(end)) < 0; end++) {
      parted |= Glyphs.isFiller(source.at(end));
    }
    boolean lastLine = source.skipSpace(source.endOfLine(end)) >= source.length();
    boolean firstLine = source.skipSpace(0) == at;
    return source.at(end) == '\n' || (source.at(end) == ';' && (parted || (firstLine && lastLine)));
  }

  private static boolean takesColumns(String name) {
    return name.contains("array}") || name.contains("tabular}");
  }

  /** After the next closing brace nearby. */
  private static int endOfGroup(Source source, int from) {
    int end = from;
    while (end < from + LONGEST_NAME && source.at(end) != '}' && source.at(end) != '\n') {
      end++;
    }
    return source.at(end) == '}' ? end + 1 : end;
  }

  @Override
  public int start() {
    return start;
  }

  @Override
  public void read(Sink sink) {
    for (at = start; at < source.length(); skipWrapping()) {
      boolean latex = source.has(at, BEGIN);
      if (!latex && source.at(at) != '[') {
        throw unexpected(Message.of("reader.expected.matrix"));
      }
      sink.begin(at);
      BoardRows board = new BoardRows(source, numbers, sink, 0);
      if (latex) {
        latex(board);
      } else {
        matlab(board);
      }
      board.finish();
    }
  }

  private void latex(BoardRows board) {
    int name = at;
    at = endOfGroup(source, at);
    if (takesColumns(source.folded(name, at)) && source.at(source.skipSpace(at)) == '{') {
      at = endOfGroup(source, source.skipSpace(at));
    }
    skipLines();
    do {
      int row = at;
      while (at < source.length() && (source.at(at) != '\\' || numbers.cellAt(at) >= 0)) {
        at++;
      }
      if (!source.has(at, "\\\\") && !source.has(at, END)) {
        throw unexpected(Message.of("reader.expected.latex"));
      }
      board.row(row, at);
      at += source.has(at, END) ? 0 : 2;
      skipLines();
    } while (!source.has(at, END));
    at = endOfGroup(source, at);
  }

  private void skipLines() {
    at = source.skipSpace(at);
    while (source.has(at, "\\hline")) {
      at = source.skipSpace(at + "\\hline".length());
    }
  }

  private void matlab(BoardRows board) {
    int opening = at;
    at = source.skipSpace(at + 1);
    do {
      int row = at;
      while ("];\n%".indexOf(source.at(at)) < 0) {
        at++;
      }
      if (at >= source.length()) {
        throw unexpected(Message.of("reader.found.text", "]"));
      }
      board.row(row, at);
      at = source.skipSpace(source.at(at) == ';' ? at + 1 : at);
      while (source.at(at) == '%') {
        at = source.skipSpace(source.endOfLine(at));
      }
    } while (source.at(at) != ']');
    at++;
    if (board.columns() == 1) {
      throw new Misfit(opening, "reader.row-or-column");
    }
  }

  private void skipWrapping() {
    for (int before = -1; before != at; ) {
      before = at;
      at = source.skipSpace(at);
      if (source.has(at, END)) {
        at = endOfGroup(source, at);
      } else if (source.at(at) == '%' || source.at(at) == '#') {
        at = source.endOfLine(at);
      }
      for (String mark : WRAPPING) {
        at += source.has(at, mark) ? mark.length() : 0;
      }
    }
  }

  private Misfit unexpected(Message expected) {
    return Misfit.unexpected(Math.min(at, source.endOfContent()), source.foundAt(at), expected);
  }
}
