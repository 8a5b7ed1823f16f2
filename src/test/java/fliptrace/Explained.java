package fliptrace;

import fliptrace.board.Board;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Solver;
import fliptrace.puzzle.Totals;
import fliptrace.site.Html;
import fliptrace.site.Templates;
import fliptrace.site.Theme;
import fliptrace.site.walkthrough.ExplainPage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes single-file walkthroughs for tests. */
public final class Explained {
  private static final Templates TEMPLATES = new Templates(Theme.builtIn());

  private Explained() {}

  public static Path in(Path folder, Solver solver, Board board, Language language) {
    Html page =
        ExplainPage.render(
            TEMPLATES,
            Phrases.in(language),
            solver.trace(board),
            Totals.ofEachMethod(solver, board));
    try {
      return Files.writeString(Files.createTempFile(folder, "walkthrough", ".html"), page.markup());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Path in(Path folder, Solver solver, Board board) {
    return in(folder, solver, board, Language.EN);
  }
}
