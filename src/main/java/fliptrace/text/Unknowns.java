package fliptrace.text;

import fliptrace.board.Network;
import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The unknowns of a system: letters, then perhaps an index. x1, x_1, x_{1} and x₁ are one. */
final class Unknowns {
  private static final char SUBSCRIPT_ZERO = '₀';

  private final Source source;
  private final Statements lines;
  private final Map<String, Unknown> known = new LinkedHashMap<>();

  private static final class Unknown {
    final String letters;
    final String index;
    final int place;
    int column;

    Unknown(String letters, String index, int place) {
      this.letters = letters;
      this.index = index;
      this.place = place;
    }
  }

  Unknowns(Source source, Statements lines) {
    this.source = source;
    this.lines = lines;
  }

  boolean comeNext() {
    return lines.hasMore() && isLetterAt(lines.place());
  }

  private boolean isLetterAt(int at) {
    char c = source.at(at);
    return Glyphs.isLetter(c) && c != Glyphs.UNDECODED && !source.hasExactly(at, "×");
  }

  /** Passes the name that comes next. Returns its column, which {@link #sorted} settles. */
  int take() {
    int start = lines.place();
    int at = start;
    StringBuilder letters = new StringBuilder();
    for (; isLetterAt(at) && letters.length() <= Network.LONGEST_NAME; at++) {
      char c = source.at(at);
      letters.append(c <= 'z' && source.isCapital(at) ? (char) (c - 'a' + 'A') : c);
    }
    boolean braced = source.has(at, "_{");
    int digits = at + (braced ? 2 : source.at(at) == '_' ? 1 : 0);
    StringBuilder index = new StringBuilder();
    int end = digits;
    for (; subscriptAt(end) != 0 && index.length() <= Network.LONGEST_NAME; end++) {
      index.append(subscriptAt(end));
    }
    if (letters.length() + index.length() > Network.LONGEST_NAME
        || (digits > at && end == digits)
        || (braced && source.at(end) != '}')) {
      throw lines.unexpected(Message.of("reader.expected.unknown", Network.LONGEST_NAME));
    }
    lines.moveTo(end + (braced ? 1 : 0));
    return column(new Unknown(letters.toString(), index.toString(), start));
  }

  /** The digit here, lowered; or 0. */
  private char subscriptAt(int at) {
    char c = source.at(at);
    if (Glyphs.isDigit(c)) {
      return (char) (c - '0' + SUBSCRIPT_ZERO);
    }
    return c >= SUBSCRIPT_ZERO && c <= SUBSCRIPT_ZERO + 9 ? c : 0;
  }

  private int column(Unknown met) {
    Unknown earlier = known.putIfAbsent(met.letters + met.index, met);
    if (known.size() > Network.MOST) {
      throw new Misfit(met.place, "reader.too-many-unknowns", Message.grouped(Network.MOST));
    }
    return earlier == null ? 0 : earlier.column;
  }

  /** In natural order: by their letters, and x₂ before x₁₀. */
  List<String> sorted() {
    List<Unknown> all = new ArrayList<>(known.values());
    all.forEach(this::requireNoProduct);
    all.sort(Unknowns::compare);
    List<String> names = new ArrayList<>();
    for (Unknown unknown : all) {
      unknown.column = names.size();
      names.add(unknown.letters + unknown.index);
    }
    return List.copyOf(names);
  }

  /** Beside x and y, xy is more likely their product than a third unknown. */
  private void requireNoProduct(Unknown unknown) {
    boolean product = unknown.letters.length() > 1;
    for (int at = 0; at < unknown.letters.length(); at++) {
      product &= known.containsKey(unknown.letters.substring(at, at + 1));
    }
    if (product) {
      Message found = source.found(unknown.place, unknown.place + unknown.letters.length());
      throw new Misfit(unknown.place, "reader.not-linear", found);
    }
  }

  private static int compare(Unknown one, Unknown other) {
    int order = Glyphs.fold(one.letters).compareTo(Glyphs.fold(other.letters));
    order = order != 0 ? order : one.letters.compareTo(other.letters);
    order = order != 0 ? order : one.index.length() - other.index.length();
    return order != 0 ? order : one.index.compareTo(other.index);
  }
}
