package fliptrace.cli;

import fliptrace.board.Board;
import fliptrace.judge.Judge;
import fliptrace.puzzle.Solver;
import fliptrace.site.walkthrough.TraceJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "trace",
    description = "Prints every step of solving one board, as JSON.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  echo 1201/0120 | fliptrace trace gambler-bo",
      "  fliptrace trace binary-table sample.in --case 2 --lang zh"
    })
final class TraceCommand implements Runnable {
  @SuppressWarnings("NullAway.Init")
  @ParentCommand
  private Main main;

  @Mixin private final PuzzleOptions puzzleOptions = new PuzzleOptions();
  @Mixin private final MethodOptions methodOptions = new MethodOptions();
  @Mixin private final InputOptions inputOptions = new InputOptions();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = InputOptions.FILE_HELP)
  private String file = Input.STANDARD;

  @Override
  public void run() {
    Judge judge = inputOptions.judge(puzzleOptions);
    Solver solver = methodOptions.solver(judge);
    Board board = inputOptions.boardToTrace(main, file, judge, solver);
    main.begin("cli.solving");
    main.out()
        .print(TraceJson.write(solver.trace(judge.boardToClear(solver, board)), main.phrases()));
    main.out().print("\n");
  }
}
