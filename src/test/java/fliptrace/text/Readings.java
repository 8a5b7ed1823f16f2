package fliptrace.text;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.catalog.Catalog;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import java.util.List;
import java.util.stream.Collectors;

/** Reads for tests, and shows the boards in one line: {@code 10/01 11/00}. */
final class Readings {
  static final Notation HANDLES = Catalog.puzzle("refrigerator").notation();
  static final Notation BITS = Catalog.puzzle("binary-table").notation();
  static final Notation TRITS = Catalog.puzzle("gambler-bo").notation();
  static final Notation MOD_13 = Catalog.puzzle("lights-out").withModulus(13).notation();
  static final Notation LIGHTS = Catalog.puzzle("lights-out").notation();
  static final Notation SWITCHES = Catalog.puzzle("switches").withModulus(4).notation();
  static final Notation SYSTEM = Catalog.puzzle("system").withModulus(5).notation();

  private Readings() {}

  static String read(Notation notation, CharSequence text) {
    return show(notation, BoardReader.read("in", text, notation, Hints.NONE));
  }

  static String read(Notation notation, CharSequence text, Layout layout) {
    return show(notation, BoardReader.read("in", text, notation, Hints.NONE.with(layout)));
  }

  static String read(Notation notation, CharSequence text, String symbols) {
    return show(notation, BoardReader.read("in", text, notation, Hints.NONE.withSymbols(symbols)));
  }

  /** The refusal in English, or else what was read, so that a failing test shows the misreading. */
  static String refusal(Notation notation, CharSequence text) {
    try {
      return "read as " + read(notation, text);
    } catch (TextException refusal) {
      return Phrases.in(Language.EN).text(refusal.reason());
    }
  }

  private static String show(Notation notation, List<Board> boards) {
    return boards.stream()
        .map(board -> board.toLine(notation.modulus()))
        .collect(Collectors.joining(" "));
  }
}
