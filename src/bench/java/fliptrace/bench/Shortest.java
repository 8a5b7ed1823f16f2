package fliptrace.bench;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Times {@code --minimal} as a process: the slowest searches, and Binary Table's narrow tables. */
public final class Shortest {
  private static final int LONGEST_SIDE = 30;
  private static final int MOST_ANSWERS = 1 << 21;
  private static final int MOST_SECONDS = 5;
  private static final Pattern PROVEN = Pattern.compile("\"minimal\" *: *true");

  private Shortest() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Report report = new Report();
    Puzzle lightsOut = Catalog.puzzle("lights-out");
    for (Puzzle puzzle : List.of(lightsOut, Catalog.puzzle("gambler-bo"))) {
      add(report, puzzle, slowestOfAll(puzzle), "the slowest of all 900 shapes up to 30×30");
    }
    Puzzle hardest =
        lightsOut.moduli().stream()
            .map(lightsOut::withModulus)
            .max(Comparator.comparingDouble(puzzle -> work(puzzle, mostWork(puzzle))))
            .orElseThrow();
    add(report, hardest, mostWork(hardest), "the most work for any prime up to 30×30");
    add(report, Catalog.puzzle("refrigerator"), new Shape(21, 22), "the limit of the search");
    add(report, Catalog.puzzle("refrigerator"), new Shape(1999, 2000), "one odd side");
    add(report, Catalog.puzzle("refrigerator"), new Shape(21, 100_001), "two odd sides");
    addTable(report, new Shape(10, 100), true, "the judge's longest narrow table");
    addTable(report, new Shape(10, 20_000), true, "a long narrow table");
    addTable(report, new Shape(2, 1_000_000), true, "a very long table");
    addTable(report, new Shape(11, 11), false, "too wide");
    report.print();
  }

  /** Solves every shape, and fails if one is left unproven. */
  private static Shape slowestOfAll(Puzzle puzzle) {
    Shape slowest = new Shape(1, 1);
    long longest = 0;
    for (Shape shape : shapes()) {
      Board board = Inputs.solvable(puzzle, shape);
      long start = System.nanoTime();
      Outcome outcome = Solver.of(puzzle).minimal().solve(board);
      long time = System.nanoTime() - start;
      if (!((Outcome.Solved) outcome).minimal()) {
        throw new IllegalStateException(puzzle.id() + " is not proven shortest at " + shape);
      }
      if (time > longest) {
        longest = time;
        slowest = shape;
      }
    }
    return slowest;
  }

  private static Shape mostWork(Puzzle puzzle) {
    return shapes().stream()
        .max(Comparator.comparingDouble(shape -> work(puzzle, shape)))
        .orElseThrow();
  }

  /** The transform's k·p^(k+1), or 0 where the search does not run. */
  private static double work(Puzzle puzzle, Shape shape) {
    int p = puzzle.rule().modulus();
    int nullity = puzzle.quietPatterns(shape).size();
    double answers = Math.pow(p, nullity);
    return answers > MOST_ANSWERS ? 0 : answers * nullity * p;
  }

  private static List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>();
    for (int rows = 1; rows <= LONGEST_SIDE; rows++) {
      for (int columns = 1; columns <= LONGEST_SIDE; columns++) {
        shapes.add(new Shape(rows, columns));
      }
    }
    return shapes;
  }

  private static void add(Report report, Puzzle puzzle, Shape shape, String why)
      throws IOException, InterruptedException {
    JarRun run = solve(puzzle, shape);
    report.add(
        title(puzzle, why),
        "proven within " + MOST_SECONDS + " s",
        isProven(run) && run.seconds() <= MOST_SECONDS,
        "%.2f s (%s, %d^%d answers)",
        run.seconds(),
        shape,
        puzzle.rule().modulus(),
        puzzle.quietPatterns(shape).size());
  }

  private static void addTable(Report report, Shape shape, boolean proven, String why)
      throws IOException, InterruptedException {
    Puzzle puzzle = Catalog.puzzle("binary-table");
    JarRun run = solve(puzzle, shape);
    boolean saysUnproven = run.errors().contains("not proven shortest");
    report.add(
        title(puzzle, why),
        proven ? "proven" : "said to be unproven",
        isProven(run) == proven && saysUnproven != proven,
        "%.2f s (%s)",
        run.seconds(),
        shape);
  }

  private static String title(Puzzle puzzle, String why) {
    return "`solve " + puzzle.id() + " --minimal` as a whole process, " + why;
  }

  private static JarRun solve(Puzzle puzzle, Shape shape) throws IOException, InterruptedException {
    Object input = Inputs.file(puzzle, Inputs.solvable(puzzle, shape));
    int p = puzzle.rule().modulus();
    return JarRun.of(256, "solve", puzzle.id(), input, "--mod", p, "--minimal", "--json")
        .succeeded();
  }

  private static boolean isProven(JarRun run) throws IOException {
    return PROVEN.matcher(Files.readString(run.output())).find();
  }
}
