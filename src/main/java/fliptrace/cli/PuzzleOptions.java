package fliptrace.cli;

import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A mixin for PUZZLE and {@code --mod}. */
final class PuzzleOptions {
  @Parameters(
      index = "0",
      paramLabel = "PUZZLE",
      completionCandidates = Ids.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private String id = "";

  @Option(
      names = "--mod",
      paramLabel = "P",
      description = "For lights-out: the number of states, a prime up to 97 (default: 2).")
  private @Nullable Integer modulus;

  Puzzle puzzle() {
    Puzzle puzzle = Catalog.puzzle(id);
    return modulus == null ? puzzle : puzzle.withModulus(modulus);
  }

  static final class Ids implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalog.grids().stream().map(Puzzle::id).iterator();
    }
  }
}
