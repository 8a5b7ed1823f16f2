package fliptrace.text;

import fliptrace.board.Shape;
import fliptrace.message.Message;
import java.util.HashSet;
import java.util.Set;

/** Tells the {@code #} that opens a comment from one that is, or could be, a cell. */
final class Comments {
  private static final int LONGEST_ERROR = 20;
  private static final int LONGEST_NUMBER = 2;

  private final Source source;
  private final Numbers numbers;
  private final boolean hashIsCell;

  Comments(Source source, Numbers numbers) {
    this.source = source;
    this.numbers = numbers;
    this.hashIsCell = numbers.isSymbol('#');
  }

  /** Where {@code #} is a cell, only a space and a word make it a comment. */
  boolean opensAt(int at) {
    if (source.at(at) != '#') {
      return false;
    }
    return hashIsCell
        ? source.at(at + 1) == ' ' && isWordAt(at + 2) && isWordAt(at + 3)
        : !isError(at);
  }

  private boolean isWordAt(int at) {
    return Glyphs.isLetter(source.at(at)) && numbers.cellAt(at) < 0;
  }

  /** Alone on its line, #TODO! is more likely a comment. */
  private boolean isError(int hash) {
    if (!looksLikeError(hash)) {
      return false;
    }
    int end = hash;
    while (!Glyphs.isStructure(source.at(end))) {
      end++;
    }
    boolean opensLine = hash == 0 || source.at(hash - 1) == '\n';
    return !opensLine || source.at(end) != '\n';
  }

  /** What a spreadsheet in any language writes in a broken cell: #N/A, #SPILL!, #¿NOMBRE?. */
  private boolean looksLikeError(int hash) {
    int end = hash + 1;
    while (end < hash + LONGEST_ERROR
        && (!Glyphs.isStructure(source.at(end)) || source.at(end) == '/')) {
      end++;
    }
    boolean marked = end > hash + 2 && "!?".indexOf(source.at(end - 1)) >= 0;
    return source.has(hash, "#n/a") || (marked && isInCapitals(hash, end));
  }

  private boolean isInCapitals(int start, int end) {
    for (int at = start; at < end; at++) {
      if (Glyphs.isLetter(source.at(at)) && !source.isCapital(at)) {
        return false;
      }
    }
    return true;
  }

  /**
   * A comment of nothing but cells and hashes may be a row, or the end of one. It is refused where
   * that is likely. Otherwise the survey doubts the first such comment.
   */
  void requireNoCells(Survey survey) {
    Set<Integer> widths = new HashSet<>();
    int rows = 0;
    for (Shape shape : survey.shapes()) {
      widths.add(shape.columns());
      rows += shape.rows();
    }
    Fields fields = new Fields(source);
    int first = -1;
    int firstInColumn = -1;
    int inColumn = 0;
    for (int line = 0, end; line < source.length(); line = end + 1) {
      end = source.endOfLine(line);
      int hash = firstIn(line, end);
      if (hash == end || numbers.hasOnlyHoles(hash, end)) {
        continue;
      }
      fields.open(line, hash);
      boolean trailing = fields.hasNext();
      fields.next();
      boolean afterCell = numbers.cell(fields.start(), fields.end()) >= 0;
      int words = beforeWords(hash, end);
      int cells = cells(fields, hash, words);
      boolean loneError = !trailing && looksLikeError(hash);
      if (trailing ? !afterCell || cells == 0 : !widths.contains(cells) && !loneError) {
        continue;
      }
      first = first < 0 ? hash : first;
      boolean blank = values(hash, words) == 0;
      boolean amongCells = isAmongSeparators(hash, words) || !(trailing || blank);
      boolean likely =
          loneError
              ? widths.contains(1)
              : amongCells && !isNumber(hash, words) && !isStruckRow(fields, hash, words);
      // Among symbols, a hash is too easily one of them.
      if (likely || !numbers.takesDigits()) {
        throw commentOrCells(hash);
      }
      if (trailing && blank && inColumn++ == 0) {
        firstInColumn = hash;
      }
    }
    if (inColumn >= rows) {
      throw commentOrCells(firstInColumn);
    }
    if (first >= 0) {
      survey.doubt(new Misfit(first, "reader.note.comment", found(first)));
    }
  }

  private Misfit commentOrCells(int hash) {
    return new Misfit(hash, "reader.comment-or-cells", found(hash), numbers.expectedCell());
  }

  private Message found(int hash) {
    return source.found(hash, source.endOfLine(hash));
  }

  private int values(int start, int end) {
    int count = 0;
    for (int at = start; at < end; at++) {
      count += numbers.cellAt(at) >= 0 ? 1 : 0;
    }
    return count;
  }

  private boolean isAmongSeparators(int hash, int end) {
    for (int at = Math.max(0, beforeSpaces(hash) - 1); at < end; at++) {
      if (source.at(at) == '\t' || Glyphs.isSeparator(source.at(at))) {
        return true;
      }
    }
    return false;
  }

  /** As in {@code # 1}, {@code #12} and {@code ### 1 ###}. */
  private boolean isNumber(int hash, int end) {
    int number = afterHashes(hash);
    int after = number;
    while (Glyphs.isDigit(source.at(after))) {
      after++;
    }
    boolean banner = source.has(hash, "##") && source.at(number - 1) == ' ';
    int rest = banner ? afterHashes(after) : source.skipSpace(after);
    return after > number && after - number <= LONGEST_NUMBER && rest >= end;
  }

  /** As in {@code #1,0,1}, where the hash takes the place of no cell. */
  private boolean isStruckRow(Fields fields, int hash, int end) {
    fields.open(hash, end);
    fields.next();
    int cell = afterHashes(hash);
    return fields.hasNext() && cell < fields.end() && numbers.cell(cell, fields.end()) >= 0;
  }

  private int afterHashes(int from) {
    int at = from;
    while (source.at(at) == '#' || source.at(at) == ' ') {
      at++;
    }
    return at;
  }

  private int beforeSpaces(int from) {
    int at = from;
    while (at > 0 && source.at(at - 1) == ' ') {
      at--;
    }
    return at;
  }

  private int firstIn(int line, int end) {
    int at = line;
    while (at < end && !((at == line || Glyphs.isFiller(source.at(at - 1))) && opensAt(at))) {
      at++;
    }
    return at;
  }

  /** A row that starts with a hash may end in a comment of its own. */
  private int beforeWords(int hash, int end) {
    int at = hash + 1;
    while (at < end && !(source.has(at, " # ") && isWordAt(at + 3))) {
      at++;
    }
    return at;
  }

  /** How many cells a comment would be, or 0 if it says anything. */
  private int cells(Fields fields, int hash, int end) {
    int count = 0;
    boolean quoted = hash > 0 && Glyphs.isQuote(source.at(hash - 1));
    for (fields.open(quoted ? hash - 1 : hash, end); fields.hasNext(); count++) {
      fields.next();
      int start = fields.start();
      boolean hashed = source.at(start) == '#' && isInCapitals(start, fields.end());
      if (!hashed && start < fields.end() && numbers.cell(start, fields.end()) < 0) {
        return 0;
      }
    }
    int before = beforeSpaces(hash);
    char parting = before > 0 ? source.at(before - 1) : ' ';
    boolean inTable = count > 1 || parting == '\t' || Glyphs.isSeparator(parting);
    return inTable ? count : packedCells(hash, fields.rowEnd());
  }

  private int packedCells(int hash, int end) {
    int count = 0;
    for (int at = hash; at < end; count++) {
      if (source.at(at) != '#' && numbers.cellAt(at) < 0) {
        return 0;
      }
      at = source.at(at) == '#' ? at + 1 : numbers.endOfCell(at);
    }
    return count;
  }

  /** The first word of the comment here, such as "case"; empty if it speaks of a row. */
  String subject(int hash) {
    int start = afterHashes(hash);
    int end = start;
    while (Glyphs.isLetter(source.at(end)) && end < start + Remark.LONGEST) {
      end++;
    }
    return speaksOfRow(saying(hash)) ? "" : source.folded(start, end);
  }

  /** Whether it ends as "Case 2", "Board B:" and "第二题" do, and speaks of no row. */
  boolean isNumbered(int hash) {
    String saying = saying(hash);
    int end = saying.length();
    while (end > 0 && " \t:.)#=-".indexOf(saying.charAt(end - 1)) >= 0) {
      end--;
    }
    boolean counts = end > 0 && Glyphs.isDigit(saying.charAt(end - 1));
    boolean lettered = end > 1 && saying.charAt(end - 2) == ' ';
    int spaces = 0;
    for (int at = 0; at < end; at++) {
      spaces += saying.charAt(at) == ' ' ? 1 : 0;
    }
    return (counts || lettered || saying.startsWith("第")) && spaces <= 2 && !speaksOfRow(saying);
  }

  private String saying(int hash) {
    int start = afterHashes(hash);
    return source.folded(start, Math.min(source.endOfLine(start), start + Remark.LONGEST));
  }

  private static boolean speaksOfRow(String saying) {
    return saying.contains("row") || saying.startsWith("line") || saying.indexOf('行') >= 0;
  }
}
