package fliptrace.bench;

import fliptrace.board.Board;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import java.io.IOException;
import java.util.Collection;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Measures {@code polynomial} and {@code chase}; every ratio comes from this one run. */
public final class Targets {
  private Targets() {}

  public static void main(String[] arguments)
      throws IOException, InterruptedException, RunnerException {
    Report report = new Report();
    ratios(report);
    heap(report, "polynomial", new Shape(3000, 3000), 256);
    heap(report, "chase", new Shape(500, 500), 64);
    report.print();
  }

  private static void ratios(Report report) throws RunnerException {
    OptionsBuilder options = new OptionsBuilder();
    options.include(SolverBenchmark.class.getName()).shouldFailOnError(true);
    Collection<RunResult> results = new Runner(options.build()).run();
    double chase = milliseconds(results, "chase", 500);
    double small = milliseconds(results, "polynomial", 500);
    double tenth = milliseconds(results, "polynomial", 632);
    double large = milliseconds(results, "polynomial", 2000);
    double pass = milliseconds(results, "pass", 2000);
    String ratio = "%.1f× (%.1f ms against %.1f ms)";
    report.add(
        "`polynomial` against `chase`, 500×500",
        "at least 20× faster",
        chase / small >= 20,
        ratio,
        chase / small,
        small,
        chase);
    report.add(
        "`polynomial` against one pass that applies its answer, 2000×2000",
        "within 10×",
        large / pass <= 10,
        ratio,
        large / pass,
        large,
        pass);
    report.add(
        "`polynomial`, 2000×2000 against a tenth of the cells, 632×632",
        "at most 12× the time",
        large / tenth <= 12,
        ratio,
        large / tenth,
        large,
        tenth);
  }

  private static double milliseconds(Collection<RunResult> results, String name, int side) {
    return results.stream()
        .filter(result -> result.getParams().getBenchmark().endsWith("." + name))
        .filter(result -> result.getParams().getParam("side").equals(Integer.toString(side)))
        .findFirst()
        .orElseThrow()
        .getPrimaryResult()
        .getScore();
  }

  private static void heap(Report report, String method, Shape shape, int megabytes)
      throws IOException, InterruptedException {
    Puzzle puzzle = Catalog.puzzle("gambler-bo");
    Board board = Inputs.solvable(puzzle, shape);
    JarRun run =
        JarRun.of(megabytes, "solve", puzzle.id(), Inputs.file(puzzle, board), "--method", method);
    String work = "`solve` by `" + method + "` as a whole process, " + shape;
    String target = "a " + megabytes + " MB heap";
    if (run.status() != 0) {
      report.add(work, target, false, "failed: %s", run.errors().lines().findFirst().orElse(""));
    } else {
      long presses = Inputs.replay(puzzle, board, run.output());
      report.add(work, target, true, "fits; %.2f s, %,d presses", run.seconds(), presses);
    }
  }
}
