package fliptrace.cli;

import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for {@code --method} and {@code --minimal}. */
final class MethodOptions {
  @Option(
      names = "--method",
      paramLabel = "M",
      completionCandidates = Ids.class,
      description =
          "One of the puzzle's methods (default: its first that takes the board): "
              + "${COMPLETION-CANDIDATES}.")
  private @Nullable String method;

  @Option(names = "--minimal", description = "Look for an answer with the fewest moves.")
  private boolean minimal;

  /** Unless a method is named, a puzzle whose judge wants the fewest moves gets them. */
  Solver solver(Puzzle puzzle) {
    Solver solver = method == null ? Solver.of(puzzle) : Solver.of(puzzle).using(method);
    return minimal || (method == null && puzzle.wantsFewest()) ? solver.minimal() : solver;
  }

  boolean minimal() {
    return minimal;
  }

  static final class Ids implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalog.puzzles().stream()
          .flatMap(puzzle -> puzzle.methods().stream())
          .map(Method::id)
          .distinct()
          .iterator();
    }
  }
}
