package fliptrace.cli;

import fliptrace.board.Board;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.judge.Alternatives;
import fliptrace.judge.Judge;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Solver;
import fliptrace.text.Audience;
import fliptrace.text.Hints;
import fliptrace.text.Layout;
import fliptrace.text.TextException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for the options that say how boards are read. */
final class InputOptions {
  static final String FILE_HELP =
      "A judge's input, a grid of cells (_ is a hole), rows joined by /, a network of switches "
          + "or equations. "
          + "Without it, or with -, standard input.";

  @Option(
      names = "--judge",
      paramLabel = "NAME",
      completionCandidates = Judges.class,
      description = "The contest problem whose formats and bound apply (see below).")
  private @Nullable String judge;

  @Option(
      names = "--layout",
      paramLabel = "L",
      completionCandidates = Layouts.class,
      description =
          "Needed only where a text can be read in two ways: judge (the judge's input), "
              + "sized (a size line above each board), grid (one board) "
              + "or grids (boards parted by empty lines).")
  private @Nullable Layout layout;

  @Option(
      names = "--symbols",
      paramLabel = "S",
      description =
          "What the text writes for 0, 1 and so on: characters, as in .X, "
              + "or words, as in dark,lit.")
  private String symbols = "";

  @Option(
      names = "--case",
      paramLabel = "K",
      description = "Take only board K of several, counting from 1.")
  private @Nullable Integer number;

  Judge judge(PuzzleOptions puzzle) {
    return puzzle.judge(judge);
  }

  /** The index of the board that {@code --case} names. */
  OptionalInt chosen() {
    return number == null ? OptionalInt.empty() : OptionalInt.of(number - 1);
  }

  /** All the boards. Any that will be used must be within the solver's limits. */
  List<Board> read(Main main, Input input, Judge judge, Solver solver) {
    return read(main, input, judge, chosen(), solver, Solver::methodToSolve);
  }

  private List<Board> read(
      Main main,
      Input input,
      Judge judge,
      OptionalInt used,
      Solver solver,
      BiConsumer<Solver, Shape> limit) {
    CharSequence text = input.text();
    List<Board> boards;
    try {
      boards =
          judge.read(
              input.name(),
              text,
              new Hints(Optional.ofNullable(layout), symbols),
              (shape, index) -> {
                if (used.orElse(index) == index) {
                  limit.accept(solver, shape);
                }
              },
              note -> main.say(note.placed(Audience.COMMAND_LINE)));
    } catch (TextException refusal) {
      throw Alternatives.offered(refusal, text, judge.puzzle(), Catalog.puzzles());
    }
    if (number != null && (number < 1 || number > boards.size())) {
      throw new RefusalException("cli.no-case", input.name(), boards.size(), number);
    }
    for (int index = 0; index < boards.size(); index++) {
      Board board = boards.get(index);
      // Holes or a goal may rule out a board that its shape did not. Say so before any output.
      if (used.orElse(index) == index && (board.wiring().isPresent() || judge.hasGoal())) {
        limit.accept(solver.on(board), board.shape());
      }
    }
    return boards;
  }

  /** The one board that a walkthrough is about: the first, unless another is chosen. */
  Board boardToTrace(Main main, String file, Judge judge, Solver solver) {
    if (!judge.solvesBoards()) {
      throw new RefusalException("cli.no-walkthrough", String.valueOf(this.judge));
    }
    Input input = Input.of(file, main);
    int index = chosen().orElse(0);
    List<Board> boards =
        read(main, input, judge, OptionalInt.of(index), solver, Solver::methodToTrace);
    if (number == null && boards.size() > 1) {
      main.say(Message.of("cli.first-case", input.name(), boards.size()));
    }
    return boards.get(index);
  }

  static final class Judges implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Judge.ids().iterator();
    }
  }

  static final class Layouts implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(Layout.values()).map(Layout::id).iterator();
    }
  }
}
