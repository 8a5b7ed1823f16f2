package fliptrace.bench;

import fliptrace.algebra.BitElimination;
import fliptrace.algebra.Elimination;
import fliptrace.algebra.Solutions;
import fliptrace.algebra.Tableau;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.linear.Formulas;
import fliptrace.linear.LinearSystem;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Measures the methods that serve any rule. The property {@code bench.release} names an earlier
 * jar, to compare the plain chase with.
 */
public final class Rules {
  private static final int EQUATIONS = 2_000;
  private static final int QUICK_RUNS = 41;
  private static final int SLOW_RUNS = 7;
  private static final Path GNU_TIME = Path.of("/usr/bin/time");

  private Rules() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Report report = new Report();
    dense(report);
    for (int modulus : List.of(2, 3, 4, 6)) {
      torus(report, modulus);
    }
    plainChase(report);
    report.print();
  }

  private static void torus(Report report, int modulus) throws IOException, InterruptedException {
    Puzzle puzzle = Catalog.puzzle("lights-out", Map.of("mod", "" + modulus, "wrap", "both"));
    Board board = Inputs.solvable(puzzle, new Shape(300, 300));
    Path input = Inputs.file(puzzle, board);
    Object[] solve = {"solve", "lights-out", input, "--mod", modulus, "--wrap", "both"};
    double seconds = JarRun.medianSeconds(() -> JarRun.of(256, solve).succeeded());
    long presses = Inputs.replay(puzzle, board, JarRun.of(256, solve).succeeded().output());
    report.add(
        "`solve` of a 300×300 torus mod " + modulus + " as a whole process",
        "3 s in a 256 MB heap",
        seconds <= 3,
        "%.2f s, %,d presses",
        seconds,
        presses);
  }

  private static void dense(Report report) throws IOException, InterruptedException {
    SplitMix64 random = new SplitMix64(1);
    Board left = random.nextBoard(new Shape(EQUATIONS, EQUATIONS), 2);
    // The first column as the right-hand side makes the system consistent.
    Grid right = new Grid(new Shape(EQUATIONS, 1));
    IntStream.range(0, EQUATIONS).forEach(row -> right.set(row, 0, left.get(row, 0)));
    Network network =
        new Network(Network.Kind.EQUATIONS, 2, Formulas.unknowns(EQUATIONS), left, right.freeze());
    Board board = new Grid(new Shape(EQUATIONS, 1)).freeze().wired(network);
    Solver solver = Solver.of(Catalog.puzzle("system")).on(board);
    LinearSystem system = LinearSystem.of(solver.puzzle().rule(), board);
    Supplier<long[][]> words =
        () -> IntStream.range(0, EQUATIONS).mapToObj(system::bits).toArray(long[][]::new);
    Function<long[][], Solutions> byBits = rows -> BitElimination.solve(rows, EQUATIONS, n -> {});
    Function<Tableau, Solutions> plainly = tableau -> Elimination.solve(tableau, n -> {});
    Solutions found = byBits.apply(words.get());
    int[] expected = plainly.apply(system.tableau()).first().orElseThrow();
    if (!Arrays.equals(found.first().orElseThrow(), expected)) {
      throw new IllegalStateException("The two eliminations disagree");
    }
    double bits = milliseconds(QUICK_RUNS, words, byBits);
    double plain = milliseconds(SLOW_RUNS, system::tableau, plainly);
    String work = "Eliminating 2,000 dense equations mod 2 by `bits`, against ";
    String ratio = "%.1f× (%.1f ms against %.1f ms)";
    report.add(
        work + "`full`",
        "at least 20× faster",
        plain / bits >= 20,
        ratio,
        plain / bits,
        bits,
        plain);
    Optional<M4ri> m4ri = M4ri.on(system.tableau(), QUICK_RUNS);
    if (m4ri.isEmpty()) {
      System.out.println("Skipped the comparison with M4RI: it needs cc and libm4ri-dev.");
      return;
    }
    if (m4ri.get().rank() != EQUATIONS - found.orders().size()) {
      throw new IllegalStateException("M4RI finds another rank");
    }
    double theirs = m4ri.get().milliseconds();
    report.add(work + "M4RI", "within 3×", bits / theirs <= 3, ratio, bits / theirs, bits, theirs);
  }

  /** The median, which the first runs' compiling does not move. Making the input is not timed. */
  private static <T> double milliseconds(int runs, Supplier<T> input, Function<T, Solutions> work) {
    double[] times = new double[runs];
    for (int run = 0; run < runs; run++) {
      T fresh = input.get();
      long start = System.nanoTime();
      if (work.apply(fresh).first().isEmpty()) {
        throw new IllegalStateException("A consistent system was left unsolved");
      }
      times[run] = (System.nanoTime() - start) / 1e6;
    }
    return median(times);
  }

  private static void plainChase(Report report) throws IOException, InterruptedException {
    Puzzle puzzle = Catalog.puzzle("gambler-bo");
    Board board = Inputs.solvable(puzzle, new Shape(500, 500));
    Object[] solve = {"solve", "gambler-bo", Inputs.file(puzzle, board), "--method", "chase"};
    String work = "`solve` of a plain 500×500 board by `chase` as a whole process";
    List<String> ours = List.of(JarRun.JAVA, "-jar", JarRun.JAR);
    Inputs.replay(puzzle, board, JarRun.launching(ours, solve).succeeded().output());
    if (Files.isExecutable(GNU_TIME)) {
      Path peak = JarRun.scratch("resident.txt");
      List<String> timed = new ArrayList<>(List.of("" + GNU_TIME, "-f", "%M", "-o", "" + peak));
      timed.addAll(ours);
      JarRun.launching(timed, solve).succeeded();
      double megabytes = Long.parseLong(Files.readString(peak).strip()) * 1024 / 1e6;
      report.add(
          work + ", with no heap flag",
          "under 150 MB resident",
          megabytes < 150,
          "%.0f MB",
          megabytes);
    } else {
      System.out.println("Skipped resident memory: it needs " + GNU_TIME + ".");
    }
    String release = System.getProperty("bench.release", "");
    if (release.isEmpty()) {
      System.out.println(
          "Skipped the comparison with a release: name its jar by -Dbench.release=PATH.");
      return;
    }
    double[] now = new double[SLOW_RUNS];
    double[] then = new double[SLOW_RUNS];
    for (int run = 0; run < SLOW_RUNS; run++) {
      now[run] = JarRun.launching(ours, solve).succeeded().seconds();
      then[run] =
          JarRun.launching(List.of(JarRun.JAVA, "-jar", release), solve).succeeded().seconds();
    }
    report.add(
        work,
        "no slower than the release",
        median(now) <= median(then),
        "%.2f s against %.2f s",
        median(now),
        median(then));
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
