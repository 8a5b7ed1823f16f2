package fliptrace.cli;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Shape;
import fliptrace.cost.Costs;
import fliptrace.cost.Sample;
import fliptrace.message.Message;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.worksheet.Sizes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "costs",
    description =
        "Counts operations and moves on seeded boards, and prints means and maxima as CSV.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  fliptrace costs binary-table",
      "  fliptrace costs gambler-bo --method chase --sizes 10,30",
      "  fliptrace costs lights-out --mod 5 --sizes 4x6,8x12 > costs.csv"
    })
final class CostsCommand implements Runnable {
  @SuppressWarnings("NullAway.Init")
  @ParentCommand
  private Main main;

  @Mixin private final PuzzleOptions puzzleOptions = new PuzzleOptions();

  @Option(
      names = "--method",
      paramLabel = "NAME",
      completionCandidates = MethodOptions.Ids.class,
      description = "Count this method alone (default: each method, on the sizes that it takes).")
  private @Nullable String methodId;

  @Option(
      names = "--sizes",
      paramLabel = "N|NxM[,...]",
      description = "Sides of squares, or rows x columns (default: those of the charts).")
  private @Nullable String sizes;

  @Override
  public void run() {
    Puzzle puzzle = puzzleOptions.grid("costs");
    Solver solver = methodId == null ? Solver.of(puzzle) : Solver.of(puzzle).using(methodId);
    List<Shape> asked = sizes(puzzle);
    for (Shape shape : asked) {
      // A size that cannot be counted is refused before any is.
      solver.methodToSolve(shape);
      puzzle.on(new Grid(shape).freeze());
    }
    Costs costs = new Costs(puzzle);
    List<Runnable> rows = new ArrayList<>();
    for (Method method : puzzle.methods()) {
      if (methodId != null && !methodId.equals(method.id())) {
        continue;
      }
      for (int side : asked.isEmpty() ? method.growth().sizes() : List.<Integer>of()) {
        rows.add(() -> costs.onSquares(method, List.of(side)).forEach(row -> print(row.csvLine())));
      }
      asked.forEach(shape -> rows.add(() -> count(costs, method, shape)));
    }
    print(Sample.CSV_HEADER);
    TerminalProgress progress = main.begin("cli.counting");
    for (int done = 0; done < rows.size(); done++) {
      progress.reached(done, rows.size());
      rows.get(done).run();
    }
  }

  /** None for the charts' own. A goal that is a board fits its own size only. */
  private List<Shape> sizes(Puzzle puzzle) {
    return sizes == null
        ? puzzle.variant().goal().map(Board::shape).filter(goal -> goal.cells() > 1).stream()
            .toList()
        : Sizes.parse(sizes).stream().distinct().toList();
  }

  private void count(Costs costs, Method method, Shape shape) {
    if (method.solves().allows(shape)) {
      print(costs.of(method, shape).csvLine());
    } else {
      main.say(Message.of("costs.skipped", method.id(), shape, method.solves().description()));
    }
  }

  private void print(String line) {
    main.out().print(line);
  }
}
