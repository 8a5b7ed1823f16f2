package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.puzzle.Puzzle;
import java.io.PrintWriter;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

@Command(name = "solve", description = "Prints the judge's output for each board.")
final class SolveCommand implements Runnable {
  @SuppressWarnings("NullAway.Init")
  @ParentCommand
  private Main main;

  @Mixin private final PuzzleOptions puzzleOptions = new PuzzleOptions();
  @Mixin private final InputOptions input = new InputOptions();
  @Mixin private final MethodOptions methodOptions = new MethodOptions();

  @Override
  public void run() {
    Puzzle puzzle = puzzleOptions.puzzle();
    PrintWriter out = new PrintWriter(main.out(), false, UTF_8);
    for (Board board : input.boards(main, puzzle.notation())) {
      if (methodOptions.solver(puzzle).solve(board) instanceof Outcome.Solved solved) {
        out.print(solved.moves().count() + "\n");
        for (Move move : solved.moves()) {
          out.print(
              move.cells().stream()
                  .map(cell -> (cell.row() + 1) + " " + (cell.column() + 1))
                  .collect(Collectors.joining(" ", "", "\n")));
        }
      } else {
        out.print("-1\n");
      }
    }
    out.flush();
  }
}
