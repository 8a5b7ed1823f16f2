package fliptrace.cli;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.judge.AnswerWriter;
import fliptrace.judge.Judge;
import fliptrace.message.Message;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Rule;
import fliptrace.puzzle.Solver;
import java.io.IOException;
import java.util.ArrayList;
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
    description = "Prints the moves that solve each board, or -1 where none do.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  echo 0100/0000/0000/0100 | fliptrace solve refrigerator",
      "  fliptrace solve gambler-bo boards.txt --minimal --json",
      "  fliptrace solve lights-out sample.in --judge poj3279",
      "  echo 111/1_1/111 | fliptrace solve lights-out --mod 4 --wrap both",
      "  echo \"start: 000; goal: 1; edges: 1-2 2-3\" | fliptrace solve switches",
      "  echo \"2x + 3y = 1; 3x + 2y = 4\" | fliptrace solve system --mod 6"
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
    Judge judge = inputOptions.judge(puzzleOptions);
    Solver solver = methodOptions.solver(judge);
    List<Board> boards = inputOptions.read(main, Input.of(file, main), judge, solver);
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
        objects.get().write(judge.on(board), board, outcome);
      } else {
        lines.write(index + 1, board, outcome);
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
      return Optional.of(proof(judge.on(board), board, impossible.weights().plain()));
    }
    if (!judge.solvesBoards() || ((Outcome.Solved) outcome).minimal()) {
      return Optional.empty();
    }
    return solver
        .on(board)
        .whyUnproven(board.shape(), outcome)
        .or(
            () ->
                judge.wantsFewest()
                    ? Optional.of(Message.of("cli.add-minimal"))
                    : Optional.empty());
  }

  private static Message proof(Judge judge, Board board, Board weights) {
    Rule rule = judge.puzzle().rule();
    int modulus = rule.modulus();
    Object shown = Message.of("cli.weights-in-json");
    if (board.shape().cells() <= MOST_WEIGHTS_SAID) {
      shown = judge.names().isEmpty() ? weights.toLine(modulus) : listed(weights);
    }
    long sum = Referee.weightedSum(board, weights) % modulus;
    if (!judge.hasGoal()) {
      return Message.of("cli.impossible", shown, sum, modulus);
    }
    long excess = Referee.weightedSum(new Referee(rule).beyondGoal(board), weights);
    int goal = Math.floorMod(sum - excess, modulus);
    return judge.wantsValues()
        ? Message.of("cli.impossible-system", shown, goal, modulus)
        : Message.of("cli.impossible-goal", shown, sum, modulus, goal);
  }

  /** A network's lights and a system's equations are numbered, and 110 would read as one weight. */
  private static String listed(Board weights) {
    List<String> each = new ArrayList<>();
    for (int row = 0; row < weights.rows(); row++) {
      for (int column = 0; column < weights.columns(); column++) {
        each.add(String.valueOf(weights.get(row, column)));
      }
    }
    return String.join(", ", each);
  }
}
