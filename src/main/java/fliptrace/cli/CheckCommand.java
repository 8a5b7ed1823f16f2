package fliptrace.cli;

import fliptrace.board.Board;
import fliptrace.board.Moves;
import fliptrace.judge.Checker;
import fliptrace.judge.Judge;
import fliptrace.judge.Verdict;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Solver;
import fliptrace.site.Html;
import fliptrace.site.Templates;
import fliptrace.site.Theme;
import fliptrace.site.WholeFile;
import fliptrace.site.walkthrough.ExplainPage;
import fliptrace.trace.Trace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "check",
    description = "Judges a program's output, and says what is wrong with it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  fliptrace check binary-table sample.in mine.out",
      "  ./a.out < in.txt | fliptrace check gambler-bo in.txt - --out replay.html"
    })
final class CheckCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init")
  @ParentCommand
  private Main main;

  @Mixin private final PuzzleOptions puzzleOptions = new PuzzleOptions();
  @Mixin private final InputOptions inputOptions = new InputOptions();

  @Parameters(
      index = "1",
      paramLabel = "INPUT",
      description = "The boards that the program was given, or - for standard input.")
  private String inputFile = "";

  @Parameters(
      index = "2",
      paramLabel = "ANSWER",
      description = "What the program printed, or - for standard input.")
  private String answerFile = "";

  @Option(
      names = "--out",
      paramLabel = "PAGE.html",
      description = "Also write a page that replays the first wrong case, or else the first.")
  private @Nullable Path out;

  @Option(names = "--json", description = "Print the verdicts as JSON.")
  private boolean json;

  @Override
  public Integer call() {
    if (inputFile.equals(Input.STANDARD) && answerFile.equals(Input.STANDARD)) {
      throw new RefusalException("cli.stdin-twice");
    }
    if (out != null) {
      Input.requireOtherFile(inputFile, out);
      Input.requireOtherFile(answerFile, out);
    }
    Judge judge = inputOptions.judge(puzzleOptions.puzzle());
    Input answer = Input.of(answerFile, main);
    List<Board> boards =
        inputOptions.read(
            Input.of(inputFile, main), judge, Solver.of(judge.puzzle())::methodToSolve);
    Checker checker = new Checker(judge);
    OptionalInt chosen = inputOptions.chosen();
    CheckReport report =
        new CheckReport(
            chosen.orElse(0) + 1,
            chosen.isPresent() ? 1 : boards.size(),
            verdicts(checker, boards, answer));
    main.out().print(json ? report.json(main.phrases()) : report.text(main.phrases()));
    if (out != null) {
      int number = report.caseToReplay();
      replay(checker, boards.get(number - 1), report, out);
    }
    return report.accepted() ? Main.DONE : Main.WRONG_ANSWER;
  }

  private List<Verdict> verdicts(Checker checker, List<Board> boards, Input answer) {
    CharSequence text;
    try {
      text = answer.text();
    } catch (RefusalException notText) {
      // A binary or endless output is the program's fault, like any other.
      return List.of(
          new Verdict(
              Verdict.Kind.MALFORMED, notText.reason(), Moves.listed(List.of()), Optional.empty()));
    }
    OptionalInt chosen = inputOptions.chosen();
    return chosen.isPresent()
        ? List.of(checker.checkCase(boards, chosen.getAsInt(), answer.name(), text))
        : checker.check(boards, answer.name(), text);
  }

  private void replay(Checker checker, Board board, CheckReport report, Path file) {
    Trace trace;
    try {
      trace = checker.replay(board, report.verdict(report.caseToReplay()));
    } catch (RefusalException tooLarge) {
      throw new RefusalException("cli.no-replay", file, board.shape(), report.caseToReplay());
    }
    Html page =
        ExplainPage.render(new Templates(Theme.builtIn()), main.phrases(), trace, List.of());
    WholeFile.write(file, page.markup());
    main.say(Message.of("cli.replayed", file, report.caseToReplay()));
  }
}
