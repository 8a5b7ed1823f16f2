package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.board.Shape;
import fliptrace.cost.Costs;
import fliptrace.cost.Sample;
import fliptrace.message.Message;
import fliptrace.message.WriteException;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.worksheet.Sizes;
import java.io.IOException;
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
      paramLabel = "M",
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
    Puzzle puzzle = puzzleOptions.puzzle();
    Solver solver = methodId == null ? Solver.of(puzzle) : Solver.of(puzzle).using(methodId);
    List<Shape> asked = sizes == null ? List.of() : Sizes.parse(sizes).stream().distinct().toList();
    asked.forEach(solver::methodToSolve); // A size that cannot be counted is refused before any is.
    Costs costs = new Costs(puzzle);
    print(Sample.CSV_HEADER);
    for (Method method : puzzle.methods()) {
      if (methodId != null && !methodId.equals(method.id())) {
        continue;
      }
      if (asked.isEmpty()) {
        costs.onSquares(method, method.growth().sizes()).forEach(each -> print(each.csvLine()));
      }
      for (Shape shape : asked) {
        if (method.solves().allows(shape)) {
          print(costs.of(method, shape).csvLine());
        } else {
          main.say(Message.of("costs.skipped", method.id(), shape, method.solves().description()));
        }
      }
    }
  }

  private void print(String line) {
    try {
      main.out().write(line.getBytes(UTF_8));
    } catch (IOException e) {
      throw new WriteException(Message.of("costs.unwritten"), e);
    }
  }
}
