package fliptrace.bench;

import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Times {@code build} and {@code explain} as whole processes, and weighs what they write. */
public final class Pages {
  private static final int HEAP_MEGABYTES = 256;
  private static final int RUNS = 3;

  private Pages() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Report report = new Report();
    measure(report);
    report.print();
  }

  static void measure(Report report) throws IOException, InterruptedException {
    Path site = JarRun.scratch("site");
    add(report, "`build`", 5, 8, site, "build", "--out", site);
    explain(report, "binary-table", new Shape(100, 100));
    explain(report, "gambler-bo", new Shape(30, 30));
  }

  private static void explain(Report report, String id, Shape shape)
      throws IOException, InterruptedException {
    Puzzle puzzle = Catalog.puzzle(id);
    Path input = Inputs.file(puzzle, Inputs.solvable(puzzle, shape));
    Path page = JarRun.scratch(id + ".html");
    add(report, "`explain " + id + "`, " + shape, 2, 2, page, "explain", id, input, "--out", page);
  }

  private static void add(
      Report report, String work, int mostSeconds, int mostMegabytes, Path out, Object... command)
      throws IOException, InterruptedException {
    List<Double> times = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      // An earlier run's files could spare this one some writing.
      for (Path path : contents(out)) {
        Files.delete(path);
      }
      times.add(JarRun.of(HEAP_MEGABYTES, command).succeeded().seconds());
    }
    double seconds = times.stream().sorted().toList().get(RUNS / 2);
    double megabytes = 0;
    for (Path path : contents(out)) {
      megabytes += Files.isRegularFile(path) ? Files.size(path) / 1e6 : 0;
    }
    report.add(
        work + ", in a " + HEAP_MEGABYTES + " MB heap",
        mostSeconds + " s, " + mostMegabytes + " MB written",
        seconds <= mostSeconds && megabytes <= mostMegabytes,
        "%.2f s, %.2f MB",
        seconds,
        megabytes);
  }

  /** A file, or a folder and all in it, deepest first. */
  private static List<Path> contents(Path path) throws IOException {
    if (!Files.exists(path)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(path)) {
      return paths.sorted(Comparator.reverseOrder()).toList();
    }
  }
}
