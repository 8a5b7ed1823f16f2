package fliptrace.cli;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.judge.AnswerWriter;
import fliptrace.judge.Judge;
import fliptrace.message.Message;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "solve",
    description = "Prints the moves that clear each board, or -1 where none do.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  echo 0100/0000/0000/0100 | fliptrace solve refrigerator",
      "  fliptrace solve gambler-bo boards.txt --minimal --json",
      "  fliptrace solve lights-out sample.in --judge poj3279"
    })
final class SolveCommand implements Callable<Integer> {
  /** Larger proofs are left to {@code --json}. */
  private static final int MOST_WEIGHTS_SAID = 100;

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

  @Option(names = "--json", description = "Print a JSON array with one object for each board.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    Judge judge = inputOptions.judge(puzzleOptions.puzzle());
    Solver solver = methodOptions.solver(judge);
    List<Board> boards =
        inputOptions.read(main, Input.of(file, main), judge, solver::methodToSolve);
    int first = inputOptions.chosen().orElse(0);
    int last = inputOptions.chosen().orElse(boards.size() - 1);

    AnswerWriter lines = new AnswerWriter(judge, main.out()::print);
    Optional<OutcomeJson> objects =
        json ? Optional.of(new OutcomeJson(main.out())) : Optional.empty();
    TerminalProgress progress = main.begin("cli.solving");
    for (int index = first; index <= last; index++) {
      Board board = boards.get(index);
      progress.reached(index - first, last - first + 1);
      Outcome outcome = judge.solve(solver, board, progress);
      if (objects.isPresent()) {
        objects.get().write(outcome);
      } else {
        lines.write(index + 1, outcome);
      }
      Optional<Message> remark = remark(judge, solver, board, outcome);
      if (remark.isPresent()) {
        lines.flush();
        main.say(
            boards.size() > 1 ? Message.of("cli.case", index + 1, remark.get()) : remark.get());
      }
    }
    lines.flush();
    if (objects.isPresent()) {
      objects.get().finish();
    }
    return Main.DONE;
  }

  /** What the judge's output cannot say: why there is no answer, or that it may not be shortest. */
  private static Optional<Message> remark(
      Judge judge, Solver solver, Board board, Outcome outcome) {
    if (outcome instanceof Outcome.Impossible impossible) {
      int modulus = judge.puzzle().rule().modulus();
      Board weights = impossible.weights();
      Object shown =
          board.shape().cells() <= MOST_WEIGHTS_SAID
              ? weights.toLine(modulus)
              : Message.of("cli.weights-in-json");
      long sum = Referee.weightedSum(board, weights) % modulus;
      return Optional.of(Message.of("cli.impossible", shown, sum, modulus));
    }
    if (!judge.solvesBoards()) {
      return Optional.empty();
    }
    boolean unproven = judge.wantsFewest() && !((Outcome.Solved) outcome).minimal();
    return solver
        .whyUnproven(board.shape(), outcome)
        .or(() -> unproven ? Optional.of(Message.of("cli.add-minimal")) : Optional.empty());
  }
}
