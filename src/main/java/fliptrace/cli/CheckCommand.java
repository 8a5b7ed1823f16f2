package fliptrace.cli;

import fliptrace.board.Board;
import fliptrace.judge.Checker;
import fliptrace.judge.Judge;
import fliptrace.judge.Verdict;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Solver;
import fliptrace.site.Html;
import fliptrace.site.files.PageFiles;
import fliptrace.trace.Counter;
import fliptrace.trace.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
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
    try (PageFiles files = new PageFiles(Input.files(main, inputFile, answerFile))) {
      if (out != null) {
        files.requireFit(out);
      }
      return check(files);
    }
  }

  private int check(PageFiles files) throws IOException {
    Judge judge = inputOptions.judge(puzzleOptions.puzzle());
    Input answer = Input.of(answerFile, main);
    Input input = Input.of(inputFile, main);
    List<Board> boards =
        inputOptions.read(main, input, judge, Solver.of(judge.puzzle())::methodToSolve);
    Checker checker = new Checker(judge);
    OptionalInt chosen = inputOptions.chosen();
    CheckReport report =
        new CheckReport(chosen.orElse(0) + 1, chosen.isPresent() ? 1 : boards.size());
    Optional<VerdictsJson> objects =
        json ? Optional.of(new VerdictsJson(main.phrases())) : Optional.empty();
    TerminalProgress progress = main.begin("cli.checking");
    progress.reached(0, report.cases());
    judge(
        checker,
        boards,
        answer,
        // One case is as far along as its text; many are as far as their number.
        report.cases() == 1 ? progress : Counter.NONE,
        verdict -> {
          CheckReport.Case judged = report.add(verdict);
          objects.ifPresent(each -> each.add(judged));
          progress.reached(report.judged(), report.cases());
        });
    if (objects.isPresent()) {
      objects.get().print(report, main.out());
    } else {
      main.out().print(report.text(main.outputPhrases()));
    }
    if (out != null) {
      CheckReport.Case shown = report.toReplay();
      Trace trace = replay(checker, boards.get(shown.number() - 1), shown, out);
      Html page =
          new JudgePage(judge, main.phrases())
              .replay(trace, report.ruling(input.name(), answer.name()));
      files.add(out, text -> text.write(page.markup()));
      files.commit().forEach(main::say);
      main.say(Message.of("cli.replayed", out, shown.number()));
    }
    return report.accepted() ? Main.DONE : Main.WRONG_ANSWER;
  }

  private void judge(
      Checker checker, List<Board> boards, Input answer, Counter bytes, Consumer<Verdict> verdicts)
      throws IOException {
    long longest = checker.longestOutput(boards);
    OptionalInt chosen = inputOptions.chosen();
    try (answer) {
      if (chosen.isPresent() && boards.size() > 1) {
        answer.keep();
        verdicts.accept(
            checker.checkCase(boards, chosen.getAsInt(), () -> answer.words(longest, bytes)));
      } else {
        checker.check(boards, answer.words(longest, bytes), verdicts);
      }
    } catch (UncheckedIOException e) {
      throw answer.unreadable(Objects.requireNonNull(e.getCause()));
    }
  }

  private static Trace replay(Checker checker, Board board, CheckReport.Case shown, Path file) {
    try {
      return checker.replay(board, shown.verdict());
    } catch (RefusalException tooLarge) {
      throw new RefusalException("cli.no-replay", file, board.shape(), shown.number());
    }
  }
}
