package fliptrace.text;

/** Whether a line is the one below a Markdown table's heading, such as {@code |---|:-:|}. */
enum RuleLine {
  YES,
  NO,
  /** It is also a row of dashes, written just as the table's other rows are. */
  DOUBTFUL;

  static RuleLine of(Source source, Numbers numbers, int line) {
    int end = line;
    while ("-:| \t".indexOf(source.at(end)) >= 0) {
      end++;
    }
    Fields fields = new Fields(source);
    fields.open(line, end);
    boolean plainDashes = !numbers.isSymbol('-');
    boolean barred = fields.separator() == '|' || (plainDashes && fields.indent() > 0);
    int heading = lineAbove(source, line);
    if (source.at(end) != '\n'
        || !barred
        || !has(source, heading, "|")
        || has(source, lineAbove(source, heading), "|")) {
      return NO;
    }
    int below = source.afterBreak(end);
    boolean outerBars = fields.indent() > 0;
    fields.open(heading, source.endOfLine(heading));
    if (plainDashes
        || has(source, line, "--")
        || has(source, line, ":")
        || !fields.hasNext()
        || (has(source, below, "|") && opensWithDigit(source, numbers, below))) {
      return YES;
    }
    if (!outerBars) {
      return NO;
    }
    return !has(source, line, "| ") && has(source, below, "| ") ? YES : DOUBTFUL;
  }

  private static boolean opensWithDigit(Source source, Numbers numbers, int line) {
    int at = line;
    while (Glyphs.isFiller(source.at(at))) {
      at++;
    }
    return numbers.isDigitAt(at);
  }

  /** Where the line above starts, or −1. */
  private static int lineAbove(Source source, int line) {
    if (line <= 0) {
      return -1;
    }
    int at = line > 1 && source.hasExactly(line - 2, "\r\n") ? line - 2 : line - 1;
    while (at > 0 && source.at(at - 1) != '\n') {
      at--;
    }
    return at;
  }

  private static boolean has(Source source, int line, String text) {
    for (int at = line; at >= 0 && source.at(at) != '\n'; at++) {
      if (source.has(at, text)) {
        return true;
      }
    }
    return false;
  }
}
