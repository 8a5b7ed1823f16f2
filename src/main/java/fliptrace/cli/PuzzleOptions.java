package fliptrace.cli;

import fliptrace.catalog.Catalog;
import fliptrace.catalog.RuleOptions;
import fliptrace.judge.Judge;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Variant;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A mixin for PUZZLE and the options that change its rule. */
final class PuzzleOptions {
  @Parameters(
      index = "0",
      paramLabel = "PUZZLE",
      completionCandidates = Ids.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private String id = "";

  @Option(
      names = "--mod",
      paramLabel = "M",
      description =
          "For lights-out, switches and system: the number of states, from 2 to 97 (default: 2).")
  private @Nullable Integer modulus;

  @Option(
      names = "--press",
      paramLabel = "P",
      completionCandidates = Presses.class,
      description =
          "For lights-out: what a press adds around itself, as in 010/111/010 (the default), "
              + "or one of ${COMPLETION-CANDIDATES}.")
  private String press = "";

  @Option(
      names = "--wrap",
      paramLabel = "W",
      completionCandidates = Wraps.class,
      description =
          "For lights-out: rows joins the left edge to the right, columns the top to the "
              + "bottom, and both makes a torus.")
  private String wrap = "";

  @Option(
      names = "--goal",
      paramLabel = "G",
      description =
          "For lights-out: the value that every cell must reach, or a board such as 101/010 "
              + "(default: 0).")
  private String goal = "";

  /** A named judge implies its modulus. */
  Judge judge(@Nullable String name) {
    if (name == null) {
      return Judge.of(puzzle(modulus));
    }
    return Judge.named(name, puzzle(modulus == null ? Judge.modulus(name, usual()) : modulus));
  }

  Puzzle puzzle() {
    return puzzle(modulus);
  }

  /** For a command that makes up its own boards, as it can only for a rule that fits any size. */
  Puzzle grid(String command) {
    if (usual().notation().content().isNetwork()) {
      Message grids = Message.list(Catalog.grids().stream().map(Puzzle::id).toList());
      throw new RefusalException("cli.grids-only", command, id, grids);
    }
    return puzzle(modulus);
  }

  private Puzzle usual() {
    return Catalog.puzzle(id);
  }

  private Puzzle puzzle(@Nullable Integer mod) {
    return Catalog.puzzle(
        id, Map.of("mod", Objects.toString(mod, ""), "press", press, "wrap", wrap, "goal", goal));
  }

  static final class Ids implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalog.puzzles().stream().map(Puzzle::id).iterator();
    }
  }

  static final class Presses implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return RuleOptions.PRESSES.stream().map(RuleOptions.Press::name).iterator();
    }
  }

  static final class Wraps implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(Variant.Wrap.values()).map(Variant.Wrap::id).iterator();
    }
  }
}
