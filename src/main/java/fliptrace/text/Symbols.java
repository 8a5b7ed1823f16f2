package fliptrace.text;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import java.util.ArrayList;
import java.util.List;

/** What a text writes for 0, 1, … in place of digits: characters or words. */
final class Symbols {
  /** Beside one of these blanks, any of these marks is plainly the cell that is on. */
  private static final char[] BLANKS = ".-_·".toCharArray();

  private static final char[] MARKS = "#*xo@●■█".toCharArray();
  private static final List<String> PAIRS =
      List.of("○●", "◯●", "□■", "☆★", "◇◆", "false,true", "ft", "off,on", "no,yes");
  private static final int MOST_STRANGERS = 5;

  private final List<String> written;
  private final List<String> folded = new ArrayList<>();
  private final boolean exact;

  private Symbols(List<String> written) {
    this.written = written;
    boolean alike = false;
    for (String symbol : written) {
      String plain = Glyphs.fold(symbol);
      alike |= folded.contains(plain);
      folded.add(plain);
    }
    // Capitals matter only where nothing else tells two symbols apart, as in oO.
    this.exact = alike;
  }

  /** Words if commas part them, or else characters. */
  static Symbols of(String list) {
    List<String> symbols = new ArrayList<>();
    String plain = list.replace(String.valueOf(Glyphs.EMOJI_STYLE), "");
    String commas = Glyphs.fold(plain);
    boolean words = commas.indexOf(',') >= 0;
    for (int at = 0; at < plain.length(); ) {
      int end = words ? (commas + ",").indexOf(',', at) : Glyphs.endOfCharacter(plain, at);
      symbols.add(words ? plain.substring(at, end).trim() : plain.substring(at, end));
      at = words ? end + 1 : end;
    }
    return new Symbols(symbols);
  }

  /** Those that a user has named, which may be unfit. */
  static Symbols named(String list, int modulus) {
    Symbols symbols = of(list);
    for (int value = 0; value < symbols.size(); value++) {
      String symbol = symbols.folded.get(value);
      boolean unfit = symbol.isEmpty() || symbols.written.indexOf(symbols.get(value)) < value;
      for (int at = 0; at < symbol.length(); at++) {
        unfit |= Glyphs.isStructure(symbol.charAt(at));
      }
      if (unfit) {
        throw new RefusalException("reader.symbols.unfit", list);
      }
    }
    if (symbols.size() < 2 || symbols.size() > modulus) {
      throw new RefusalException("reader.symbols.count", list, symbols.size(), modulus - 1);
    }
    return symbols;
  }

  /** The pairs for off and on that need no explaining, less those that this text cannot be in. */
  static List<Symbols> published(Source source) {
    boolean[] occurs = new boolean[Character.MAX_VALUE + 1];
    for (int at = 0; at < source.length(); at++) {
      occurs[source.at(at)] = true;
    }
    List<Symbols> pairs = new ArrayList<>();
    for (char blank : BLANKS) {
      for (char mark : MARKS) {
        // A star needs no blank beside it, and stands in where a board has no mark at all.
        boolean star = mark == '*' && (occurs[blank] || (blank == '.' && occurs[mark]));
        if (star || (occurs[blank] && occurs[mark])) {
          pairs.add(of("" + blank + mark));
        }
      }
    }
    for (String list : PAIRS) {
      Symbols pair = of(list);
      if (occurs[pair.get(0).charAt(0)] || occurs[pair.get(1).charAt(0)]) {
        pairs.add(pair);
      }
    }
    return pairs;
  }

  /** The few characters that the last lines without digits are made of, in the order met. */
  static Symbols strangers(Source source, int modulus) {
    int most = Math.min(modulus, MOST_STRANGERS);
    List<String> all = new ArrayList<>();
    for (int start = 0; start < source.length(); start = source.endOfLine(start) + 1) {
      List<String> line = kinds(source, start, most);
      for (String kind : line) {
        if (!all.contains(kind)) {
          all.add(kind);
        }
      }
      all = all.size() > most ? line : all;
    }
    return new Symbols(all);
  }

  /** None if the line has a digit or more than so many. */
  private static List<String> kinds(Source source, int start, int most) {
    List<String> kinds = new ArrayList<>();
    for (int at = start; source.at(at) != '\n'; at = source.endOfCharacter(at)) {
      char c = source.at(at);
      if (Glyphs.isStructure(c) || c == Glyphs.EMOJI_STYLE) {
        continue;
      }
      String kind = source.typed(at, source.endOfCharacter(at));
      if (!kinds.contains(kind)) {
        kinds.add(kind);
      }
      if (Glyphs.isDigit(c) || Glyphs.isControl(c) || kinds.size() > most) {
        return new ArrayList<>();
      }
    }
    return kinds;
  }

  int size() {
    return written.size();
  }

  String get(int value) {
    return written.get(value);
  }

  boolean has(char c) {
    return folded.contains(String.valueOf(c));
  }

  /** The value of the longest symbol that starts here, or −1. */
  int valueAt(Source source, int at) {
    int best = -1;
    for (int value = 0; value < size(); value++) {
      boolean here = exact ? source.hasExactly(at, get(value)) : source.has(at, folded.get(value));
      if (here && (best < 0 || get(value).length() > get(best).length())) {
        best = value;
      }
    }
    return best;
  }

  Message quoted() {
    List<String> quoted = new ArrayList<>();
    for (String symbol : written) {
      quoted.add("\"" + symbol + "\"");
    }
    return Message.list(quoted);
  }

  /** The ways to name them: both ways round for two, and the order met for more. */
  List<Remedy> orders() {
    if (size() > 2) {
      return List.of(order(written));
    }
    String other = size() == 2 ? get(1) : has('.') ? "*" : ".";
    return List.of(order(List.of(get(0), other)), order(List.of(other, get(0))));
  }

  private static Remedy order(List<String> symbols) {
    Message reading = Message.of("reader.as.symbols", symbols.get(0), symbols.get(1));
    return Remedy.of(reading, Remedy.Kind.SYMBOLS, String.join("", symbols));
  }
}
