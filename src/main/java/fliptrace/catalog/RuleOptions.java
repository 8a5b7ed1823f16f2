package fliptrace.catalog;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.linear.Moduli;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Variant;
import fliptrace.text.BoardReader;
import fliptrace.text.Hints;
import fliptrace.text.Layout;
import fliptrace.text.TextException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The options that change a puzzle's rule, as commands, blocks and links write them. */
public final class RuleOptions {
  public static final List<String> NAMES = List.of("mod", "press", "wrap", "goal");

  /** A press that has a name. Each changes the pressed cell too. */
  public record Press(String name, String cells) {}

  public static final List<Press> PRESSES =
      List.of(
          new Press("cross", "010/111/010"),
          new Press("diagonal", "101/010/101"),
          new Press("king", "111/111/111"),
          new Press("knight", "01010/10001/00100/10001/01010"));

  private static final int LARGEST_PACKED = 10;
  private static final int MOST_DIGITS = 9;

  private RuleOptions() {}

  static Puzzle apply(Puzzle usual, Map<String, String> options) {
    for (String name : options.keySet()) {
      if (!NAMES.contains(name)) {
        throw new RefusalException("reader.option.unknown", name, Message.list(NAMES));
      }
    }
    Puzzle puzzle = given(options, "mod").map(mod -> usual.withModulus(number(mod))).orElse(usual);
    int modulus = puzzle.rule().modulus();
    return puzzle.withVariant(
        new Variant(
            given(options, "press").map(text -> press(text, modulus)),
            given(options, "wrap").map(RuleOptions::wrap).orElse(Variant.Wrap.NONE),
            given(options, "goal").map(text -> grid("goal", text, modulus))));
  }

  private static Optional<String> given(Map<String, String> options, String name) {
    return Optional.ofNullable(options.get(name)).map(String::trim).filter(text -> !text.isEmpty());
  }

  private static int number(String text) {
    boolean digits = true;
    for (int at = text.length() > 1 && text.charAt(0) == '-' ? 1 : 0; at < text.length(); at++) {
      digits &= text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }
    if (!digits) {
      throw new RefusalException("reader.option.mod", text);
    }
    if (text.length() > MOST_DIGITS) {
      throw new RefusalException("linear.modulus", text, Moduli.LARGEST);
    }
    return Integer.parseInt(text);
  }

  private static Board press(String text, int modulus) {
    List<String> names = new ArrayList<>();
    for (Press press : PRESSES) {
      if (press.name().equalsIgnoreCase(text)) {
        return grid("press", press.cells(), 2);
      }
      names.add(press.name());
    }
    if (Character.isLetter(text.charAt(0))) {
      throw new RefusalException("reader.option.press", text, Message.list(names));
    }
    // A press has odd sides and no value has three digits, so its rows may always be packed.
    int width = (text + "/").indexOf('/');
    boolean packed = width > 2 && text.indexOf(',') < 0 && text.indexOf(' ') < 0;
    return grid("press", text, packed ? Math.min(modulus, LARGEST_PACKED) : modulus);
  }

  private static Variant.Wrap wrap(String text) {
    List<String> ids = new ArrayList<>();
    for (Variant.Wrap wrap : Variant.Wrap.values()) {
      if (wrap.id().equalsIgnoreCase(text)) {
        return wrap;
      }
      ids.add(wrap.id());
    }
    throw new RefusalException("reader.option.wrap", text, Message.list(ids));
  }

  private static Board grid(String option, String text, int modulus) {
    Notation notation = Notation.usual(modulus, Notation.Content.CELLS);
    try {
      return BoardReader.read(option, text, notation, Hints.NONE.with(Layout.GRID)).get(0);
    } catch (TextException unfit) {
      throw new RefusalException("reader.option.at", option, unfit.column(), unfit.problem());
    }
  }
}
