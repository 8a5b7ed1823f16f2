package fliptrace;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.catalog.Catalog;
import fliptrace.judge.Judge;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.puzzle.Totals;
import fliptrace.site.Templates;
import fliptrace.site.Theme;
import fliptrace.site.files.Seal;
import fliptrace.site.walkthrough.ExplainPage;
import fliptrace.site.walkthrough.TraceJson;
import fliptrace.text.Audience;
import fliptrace.text.BoardReader;
import fliptrace.text.Hints;
import fliptrace.text.Layout;
import fliptrace.text.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The library's entry point: reads, solves, traces and renders boards of one puzzle. Instances are
 * immutable and may be shared between threads.
 *
 * <p>Bad input, an unknown name and a board beyond a limit throw {@link IllegalArgumentException}
 * with the message that the command line would print. docs/java-api.md lists the other types that
 * are public contract.
 */
public final class Fliptrace {
  private final Solver solver;
  private final Language language;
  private final Hints hints;

  private Fliptrace(Solver solver, Language language, Hints hints) {
    this.solver = solver;
    this.language = language;
    this.hints = hints;
  }

  /** The ids that {@link #puzzle} takes. */
  public static List<String> puzzles() {
    return Catalog.puzzles().stream().map(Puzzle::id).toList();
  }

  public static Fliptrace puzzle(String id) {
    return of(() -> Catalog.puzzle(id));
  }

  /** As with {@code --mod}. */
  public static Fliptrace puzzle(String id, int modulus) {
    return of(() -> Catalog.puzzle(id).withModulus(modulus));
  }

  /** With any of {@code mod}, {@code press}, {@code wrap} and {@code goal}, as in a command. */
  public static Fliptrace puzzle(String id, Map<String, String> options) {
    return of(() -> Catalog.puzzle(id, options));
  }

  private static Fliptrace of(Supplier<Puzzle> puzzle) {
    return new Fliptrace(Solver.of(worded(Language.EN, puzzle)), Language.EN, Hints.NONE);
  }

  /** As with {@code --method}. */
  public Fliptrace method(String id) {
    return new Fliptrace(worded(language, () -> solver.using(id)), language, hints);
  }

  /** As with {@code --minimal}. */
  public Fliptrace minimal() {
    return new Fliptrace(solver.minimal(), language, hints);
  }

  /** The language of captions, pages and messages. */
  public Fliptrace language(Language language) {
    return new Fliptrace(solver, language, hints);
  }

  /** As with {@code --layout}. */
  public Fliptrace layout(Layout layout) {
    return new Fliptrace(solver, language, hints.with(layout));
  }

  /** As with {@code --symbols}. */
  public Fliptrace symbols(String symbols) {
    return new Fliptrace(solver, language, hints.withSymbols(symbols));
  }

  /** The boards of a text in any form that the command line takes; at least one. */
  public List<Board> read(String text) {
    return read(text, note -> {});
  }

  /** The same, and {@code notes} hears each note on the reading that a command would print. */
  public List<Board> read(String text, Consumer<String> notes) {
    return worded(language, () -> boards("text", text, notes));
  }

  /** The boards of a file in any encoding that the command line takes; at least one. */
  public List<Board> read(Path file) throws IOException {
    try {
      return boards(file.toString(), TextFiles.read(file), note -> {});
    } catch (RefusalException refusal) {
      throw inWords(language, refusal);
    }
  }

  /**
   * The names of a network's buttons or a system's unknowns; none for a grid. The move at row 0 and
   * column k presses the k-th, counted from 0.
   */
  public List<String> names(Board board) {
    return worded(language, () -> Judge.of(solver.puzzle()).on(board).names());
  }

  /** Moves that take the board to its goal, or a proof that none do. */
  public Outcome solve(Board board) {
    return worded(language, () -> solver.solve(board));
  }

  /** Every step, in the JSON that the {@code trace} command prints. */
  public String trace(Board board) {
    return worded(language, () -> TraceJson.write(solver.trace(board), Phrases.in(language)));
  }

  /** The self-contained HTML page that the {@code explain} command writes. */
  public String render(Board board) {
    return worded(
        language,
        () ->
            Seal.onto(
                ExplainPage.render(
                        new Templates(Theme.builtIn()),
                        Phrases.in(language),
                        solver.trace(board),
                        Totals.ofEachMethod(solver.on(board), board))
                    .markup()));
  }

  private List<Board> boards(String source, CharSequence text, Consumer<String> notes) {
    return List.copyOf(
        BoardReader.read(
            source,
            text,
            solver.puzzle().notation(),
            hints,
            (shape, index) -> {},
            note -> notes.accept(Phrases.in(language).text(note.placed(Audience.COMMAND_LINE)))));
  }

  private static <T> T worded(Language language, Supplier<T> work) {
    try {
      return work.get();
    } catch (RefusalException refusal) {
      throw inWords(language, refusal);
    }
  }

  private static IllegalArgumentException inWords(Language language, RefusalException refusal) {
    return new IllegalArgumentException(Phrases.in(language).text(refusal.reason()), refusal);
  }
}
