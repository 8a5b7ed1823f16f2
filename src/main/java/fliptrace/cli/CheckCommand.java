package fliptrace.cli;

import fliptrace.board.Board;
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
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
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
  public Integer call() throws IOException {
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
        new CheckReport(chosen.orElse(0) + 1, chosen.isPresent() ? 1 : boards.size());
    Optional<VerdictsJson> objects =
        json ? Optional.of(new VerdictsJson(main.phrases())) : Optional.empty();
    judge(
        checker,
        boards,
        answer,
        verdict -> {
          CheckReport.Case judged = report.add(verdict);
          objects.ifPresent(each -> each.add(judged));
        });
    if (objects.isPresent()) {
      objects.get().print(report, main.out());
    } else {
      main.out().print(report.text(main.phrases()));
    }
    if (out != null) {
      replay(checker, boards.get(report.toReplay().number() - 1), report, out);
    }
    return report.accepted() ? Main.DONE : Main.WRONG_ANSWER;
  }

  private void judge(Checker checker, List<Board> boards, Input answer, Consumer<Verdict> verdicts)
      throws IOException {
    long longest = checker.longestOutput(boards);
    OptionalInt chosen = inputOptions.chosen();
    try (answer) {
      if (chosen.isPresent() && boards.size() > 1) {
        answer.keep();
        verdicts.accept(checker.checkCase(boards, chosen.getAsInt(), () -> answer.words(longest)));
      } else {
        checker.check(boards, answer.words(longest), verdicts);
      }
    } catch (UncheckedIOException e) {
      throw answer.unreadable(e.getCause());
    }
  }

  private void replay(Checker checker, Board board, CheckReport report, Path file) {
    Trace trace;
    try {
      trace = checker.replay(board, report.toReplay().verdict());
    } catch (RefusalException tooLarge) {
      throw new RefusalException("cli.no-replay", file, board.shape(), report.toReplay().number());
    }
    Html page =
        ExplainPage.render(new Templates(Theme.builtIn()), main.phrases(), trace, List.of());
    WholeFile.write(file, page.markup());
    main.say(Message.of("cli.replayed", file, report.toReplay().number()));
  }
}
