package fliptrace.cli;

import fliptrace.board.Board;
import fliptrace.judge.Judge;
import fliptrace.message.Message;
import fliptrace.puzzle.Solver;
import fliptrace.site.Html;
import fliptrace.site.files.PageFiles;
import fliptrace.trace.Trace;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "explain",
    description = "Writes one board's walkthrough as one self-contained web page.",
    customSynopsis = "fliptrace explain [OPTIONS] PUZZLE [FILE] --out PAGE.html",
    footerHeading = "%nExamples:%n",
    footer = {
      "  echo 1201/0120 | fliptrace explain gambler-bo --out walk.html",
      "  echo \"2x + y = 1\" | fliptrace explain system --mod 4 --out walk.html",
      "  fliptrace explain binary-table sample.in --case 2 --out case2.html"
    })
final class ExplainCommand implements Runnable {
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

  @SuppressWarnings("NullAway.Init")
  @Option(
      names = "--out",
      required = true,
      paramLabel = "PAGE.html",
      description = "The file to write.")
  private Path out;

  @Override
  public void run() {
    try (PageFiles files = new PageFiles(Input.files(main, file))) {
      files.requireFit(out);
      Judge judge = inputOptions.judge(puzzleOptions);
      Solver solver = methodOptions.solver(judge);
      Board board = inputOptions.boardToTrace(main, file, judge, solver);
      main.begin("cli.solving");
      Trace trace = solver.trace(judge.boardToClear(solver, board));
      Html page =
          new JudgePage(judge.on(board), main.phrases()).explain(solver.on(board), board, trace);
      files.add(out, text -> text.write(page.markup()));
      files.commit().forEach(main::say);
      main.say(Message.of("cli.explained", out, Message.grouped(trace.steps().size())));
    }
  }
}
