package fliptrace.bench;

import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/** Runs the commands whose work may be far larger than their heap, as whole processes. */
public final class Commands {
  private static final int HEAP_MEGABYTES = 256;
  private static final String FITS = "a " + HEAP_MEGABYTES + " MB heap";
  private static final int MOST_GROWTH = 12;

  private Commands() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Report report = new Report();
    longAnswer(report);
    manyCases(report);
    manyCases(report, "--json");
    JarRun sheets =
        JarRun.of(
            HEAP_MEGABYTES,
            "worksheet",
            "gambler-bo",
            "--count",
            10_000,
            "--out",
            JarRun.scratch("sheets"));
    report.add(
        "`worksheet gambler-bo --count 10000`",
        FITS,
        sheets.status() == 0,
        "%.1f s",
        sheets.seconds());
    report.print();
  }

  private static void longAnswer(Report report) throws IOException, InterruptedException {
    Puzzle puzzle = Catalog.puzzle("lights-out").withModulus(97);
    Path input = Inputs.file(puzzle, Inputs.solvable(puzzle, new Shape(450, 450)));
    Path answer = kept(JarRun.of(HEAP_MEGABYTES, "solve", "lights-out", input, "--mod", 97));
    JarRun run = JarRun.of(HEAP_MEGABYTES, "check", "lights-out", input, answer, "--mod", 97);
    report.add(
        "`check` of what `solve` prints for 450×450 Lights Out, mod 97",
        "accepted in " + FITS,
        run.status() == 0,
        "%.0f MB in %.1f s",
        Files.size(answer) / 1e6,
        run.seconds());
  }

  private static void manyCases(Report report, String... options)
      throws IOException, InterruptedException {
    double tenth = secondsToCheck(100_000, options);
    double all = secondsToCheck(1_000_000, options);
    report.add(
        "`"
            + ("check " + String.join(" ", options)).strip()
            + "` of 100,000 2×2 tables, then a million",
        "at most " + MOST_GROWTH + "× the time, in " + FITS,
        all / tenth <= MOST_GROWTH,
        "%.1f s, %.1f s: %.1f×",
        tenth,
        all,
        all / tenth);
  }

  private static double secondsToCheck(int cases, String... options)
      throws IOException, InterruptedException {
    Path input =
        Files.writeString(
            JarRun.scratch("tables.txt"), cases + "\n" + "2 2\n10\n01\n".repeat(cases));
    Path answer = kept(JarRun.of(HEAP_MEGABYTES, "solve", "binary-table", input));
    Object[] words =
        Stream.concat(Stream.of("check", "binary-table", input, answer), Stream.of(options))
            .toArray();
    return JarRun.medianSeconds(() -> JarRun.of(HEAP_MEGABYTES, words).succeeded());
  }

  /** The next run would overwrite this one's output. */
  private static Path kept(JarRun run) throws IOException {
    return Files.move(
        run.succeeded().output(),
        JarRun.scratch("answer.txt"),
        StandardCopyOption.REPLACE_EXISTING);
  }
}
