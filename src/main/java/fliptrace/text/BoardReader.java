package fliptrace.text;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.RefusalException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards as people type, paste, save and publish them; docs/boards.md lists the forms. It
 * keeps one rule: nothing that could be cells is dropped, and nothing doubtful is taken as cells,
 * without a word. The work is linear in the text, and a cell takes one byte.
 *
 * <p>This class settles which symbols the cells are in, and {@link Reading} settles the rest.
 */
public final class BoardReader {
  /** Enough for 25 million cells in 4×4 boards. Each board costs memory beyond its cells. */
  public static final int MAX_BOARDS = 2_000_000;

  private final Source source;
  private final Notation notation;
  private final Hints hints;
  private final ObjIntConsumer<Shape> admission;

  private BoardReader(
      Source source, Notation notation, Hints hints, ObjIntConsumer<Shape> admission) {
    this.source = source;
    this.notation = notation;
    this.hints = hints;
    this.admission = admission;
  }

  /**
   * The boards of a text, at least one.
   *
   * @param source names the text in messages
   * @throws TextException where the text holds no boards or can be read in two ways
   */
  public static List<Board> read(String source, CharSequence text, Notation notation, Hints hints) {
    return read(source, text, notation, hints, (shape, index) -> {});
  }

  /**
   * The same, but {@code admission} hears each board's shape and index before its cells are stored,
   * and may refuse it. The refusal comes back with the board's place in the text.
   */
  public static List<Board> read(
      String source,
      CharSequence text,
      Notation notation,
      Hints hints,
      ObjIntConsumer<Shape> admission) {
    return read(source, text, notation, hints, admission, note -> {});
  }

  /** The same, and {@code notes} hears of what was left out although it could be cells. */
  public static List<Board> read(
      String source,
      CharSequence text,
      Notation notation,
      Hints hints,
      ObjIntConsumer<Shape> admission,
      Consumer<Note> notes) {
    Source named = new Source(source, text);
    try {
      if (notation.content() == Notation.Content.SWITCHES) {
        return List.of(new NetworkReader(named, notation.modulus(), hints).read(admission));
      }
      if (notation.content() != Notation.Content.EQUATIONS) {
        return cells(named, notation, hints, admission, notes);
      }
      if (!hints.symbols().isEmpty()) {
        throw new RefusalException("reader.symbols.equations");
      }
      return List.of(new SystemReader(named, notation.modulus()).read(admission));
    } catch (Misfit misfit) {
      throw named.refusal(misfit);
    }
  }

  static List<Board> cells(
      Source source,
      Notation notation,
      Hints hints,
      ObjIntConsumer<Shape> admission,
      Consumer<Note> notes) {
    try {
      Survey survey = new BoardReader(source, notation, hints, admission).survey();
      List<Board> boards = survey.boards();
      survey.doubts().forEach(doubt -> notes.accept(source.note(doubt)));
      return boards;
    } catch (Misfit misfit) {
      throw source.refusal(misfit);
    }
  }

  /** The boards of a text that is in this notation's own symbols and needs no hint; or none. */
  public static List<Board> readIfPlain(CharSequence text, Notation notation) {
    Source source = new Source("", text);
    try {
      if (notation.content().isNetwork()) {
        return read("", text, notation, Hints.NONE);
      }
      BoardReader reader = new BoardReader(source, notation, Hints.NONE, (shape, index) -> {});
      return reader.reading(Numbers.of(source, notation)).survey().boards();
    } catch (Misfit | TextException unfit) {
      return List.of();
    }
  }

  private Survey survey() {
    if (!hints.symbols().isEmpty()) {
      return reading(Symbols.named(hints.symbols(), notation.modulus())).survey();
    }
    Numbers own = Numbers.of(source, notation);
    Reading reading = reading(own);
    Survey survey;
    try {
      survey = reading.survey();
    } catch (Misfit misfit) {
      if (misfit.fault() == null) {
        throw misfit;
      }
      return inPublishedSymbols(own, null, misfit, reading.fitted());
    }
    boolean sure = survey.mixed() || !reading.hasTitle() || notation.symbols().isEmpty();
    return sure ? survey : inPublishedSymbols(own, survey, null, true);
  }

  /**
   * Cells that are all alike fit many pairs of symbols, in one of which a title may hold a row. So
   * such a reading, {@code alike}, stands only if no pair raises a doubt.
   */
  private Survey inPublishedSymbols(
      Numbers own, @Nullable Survey alike, @Nullable Misfit misfit, boolean ownFitted) {
    Misfit doubt = null;
    for (Symbols pair : notation.modulus() == 2 ? Symbols.published(source) : List.<Symbols>of()) {
      Reading reading = reading(pair);
      try {
        Survey survey = reading.survey();
        Shape first = survey.shapes().get(0);
        // A lone "no", or a line of dots below some prose, is no board.
        boolean board = first.rows() > 1 || (first.columns() > 1 && !reading.hasTitle());
        // Beside one other symbol, an underscore is a light that is off.
        if (board && (survey.mixed() || !survey.holed())) {
          if (survey.mixed()) {
            return survey;
          }
          alike = alike == null ? survey : alike;
        }
      } catch (Misfit other) {
        doubt = other.fault() == null || (doubt == null && reading.fitted()) ? other : doubt;
        boolean further =
            misfit != null
                && !ownFitted
                && other.offset() > misfit.offset()
                && own.cellAt(other.offset()) < 0;
        misfit = further ? other : misfit;
      }
    }
    if (alike != null && doubt == null) {
      return alike;
    }
    requireNoStrangers(own);
    throw Objects.requireNonNull(doubt == null ? misfit : doubt);
  }

  /** Refuses a board that is whole, but in symbols whose values only its writer knows. */
  private void requireNoStrangers(Numbers own) {
    Symbols strangers = Symbols.strangers(source, notation.modulus());
    if (strangers.size() == 0 || own.knows(strangers)) {
      return;
    }
    Survey survey;
    try {
      survey = reading(strangers).survey();
    } catch (Misfit unfit) {
      return;
    }
    if (survey.shapes().get(0).rows() > 1) {
      throw new Misfit(survey.firstStart(), "reader.strange-symbols", strangers.quoted())
          .offering(strangers.orders());
    }
  }

  private Reading reading(Symbols symbols) {
    return reading(Numbers.only(source, notation, symbols));
  }

  private Reading reading(Numbers numbers) {
    return new Reading(source, notation, numbers, hints.layout(), admission);
  }
}
