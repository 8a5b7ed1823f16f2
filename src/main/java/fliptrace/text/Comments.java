package fliptrace.text;

import java.util.Set;

/** Tells the {@code #} that opens a comment from one that is, or could be, a cell. */
final class Comments {
  private static final int LONGEST_ERROR = 20;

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

  /** What a spreadsheet in any language writes in a broken cell: #N/A, #SPILL!, #¿NOMBRE?. */
  private boolean isError(int hash) {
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
   * Refuses a comment of nothing but cells and hashes, if it is as wide as a board or goes on from
   * the parted cells of a row.
   */
  void requireNoCells(Set<Integer> widths) {
    Fields fields = new Fields(source);
    for (int line = 0, end; line < source.length(); line = end + 1) {
      end = source.endOfLine(line);
      int hash = firstIn(line, end);
      if (hash == end) {
        continue;
      }
      fields.open(line, hash);
      boolean trailing = fields.hasNext();
      fields.next();
      boolean afterCell = numbers.cell(fields.start(), fields.end()) >= 0;
      int cells = cells(fields, hash, beforeWords(hash, end));
      if (trailing ? afterCell && cells > 0 : widths.contains(cells)) {
        throw new Misfit(
            hash, "reader.comment-or-cells", source.found(hash, end), numbers.expectedCell());
      }
    }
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
    int before = hash;
    while (before > 0 && source.at(before - 1) == ' ') {
      before--;
    }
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
    int start = hash;
    while (source.at(start) == '#' || source.at(start) == ' ') {
      start++;
    }
    int end = start;
    while (Glyphs.isLetter(source.at(end)) && end < start + Remark.LONGEST) {
      end++;
    }
    String line = source.folded(start, Math.min(source.endOfLine(start), start + Remark.LONGEST));
    boolean ofRow = line.contains("row") || line.startsWith("line") || line.indexOf('行') >= 0;
    return ofRow ? "" : source.folded(start, end);
  }
}
