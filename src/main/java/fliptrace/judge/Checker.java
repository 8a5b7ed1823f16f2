package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Outcome;
import fliptrace.judge.Verdict.Kind;
import fliptrace.message.Message;
import fliptrace.puzzle.Solver;
import fliptrace.text.Tokens;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Judges a program's output as the original judge would. Moves are replayed by the rule alone; a
 * solver is asked only whether a board is impossible, or how few moves it takes.
 */
public final class Checker {
  private static final int CELLS_NAMED = 8;
  private static final int CHARACTERS_A_CELL = 24;
  private static final int SPARE_CHARACTERS = 64 << 20;

  private final Judge judge;
  private final Solver solver;

  public Checker(Judge judge) {
    this.judge = judge;
    Solver plain = Solver.of(judge.puzzle());
    this.solver = judge.wantsFewest() ? plain.minimal() : plain;
  }

  /**
   * A verdict for each board in turn, at least one. They stop early after a case whose text cannot
   * be followed. Nothing in the output is a reason to throw.
   */
  public void check(List<Board> boards, Tokens output, Consumer<Verdict> verdicts) {
    AnswerReader reader = new AnswerReader(judge, output);
    int number = 0;
    for (Board board : boards) {
      Claim claim = reader.next(++number, board);
      boolean lost = claim.garbled().isPresent();
      boolean last = !lost && number == boards.size();
      verdicts.accept(verdict(board, claim, last ? reader.surplus() : Optional.empty()));
      if (lost) {
        break;
      }
    }
  }

  /** The same for an output that is at hand, which messages call {@code source}. */
  public List<Verdict> check(List<Board> boards, String source, CharSequence output) {
    List<Verdict> verdicts = new ArrayList<>();
    check(boards, new Tokens(source, output), verdicts::add);
    return verdicts;
  }

  /**
   * The verdict on one case, from an output that answers either that case alone or them all.
   *
   * @param output gives it from its start, once for each of these readings
   */
  public Verdict checkCase(List<Board> boards, int index, Supplier<Tokens> output) {
    AnswerReader alone = new AnswerReader(judge, output.get());
    Claim claim = alone.next(index + 1, boards.get(index));
    if (claim.garbled().isPresent() || alone.surplus().isPresent()) {
      AnswerReader all = new AnswerReader(judge, output.get());
      for (int number = 1; number <= index + 1; number++) {
        claim = all.next(number, boards.get(number - 1));
        if (claim.garbled().isPresent() && number <= index) {
          Message lost = Message.of("judge.lost", number, claim.garbled().get());
          return new Verdict(Kind.MALFORMED, lost, 0, AnswerReader.NO_MOVES, Optional.empty());
        }
      }
      if (index + 1 == boards.size()) {
        return verdict(boards.get(index), claim, all.surplus());
      }
    }
    return verdict(boards.get(index), claim, Optional.empty());
  }

  /** More characters than any right answer to these boards needs, however loosely it is spaced. */
  public long longestOutput(List<Board> boards) {
    long cells = 0;
    for (Board board : boards) {
      cells += (1 + judge.bound(board.shape())) * judge.puzzle().rule().cellsPerMove();
    }
    return SPARE_CHARACTERS + cells * CHARACTERS_A_CELL;
  }

  /**
   * The answer's moves played on the board, ending with the verdict. Refuses a board that no method
   * traces.
   */
  public Trace replay(Board board, Verdict verdict) {
    solver.methodToTrace(board.shape());
    return Replay.of(judge, board, verdict);
  }

  private Verdict verdict(Board board, Claim claim, Optional<Message> surplus) {
    if (claim.objection().isPresent()) {
      return say(Kind.ILLEGAL_MOVE, claim, claim.objection().get());
    }
    long bound = judge.bound(board.shape());
    if (!judge.wantsFewest() && claim.count() > bound) {
      return say(Kind.OVER_BOUND, claim, "judge.over-bound", claim.count(), bound, board.shape());
    }
    Optional<Message> garbled = claim.garbled().isPresent() ? claim.garbled() : surplus;
    if (garbled.isPresent()) {
      return say(Kind.MALFORMED, claim, garbled.get());
    }
    if (claim.count() == Claim.IMPOSSIBLE) {
      return judge.solve(solver, board) instanceof Outcome.Solved solved
          ? say(Kind.SOLVABLE, claim, "judge.solvable", impossibleWord(), solved.moves().count())
          : say(Kind.ACCEPTED, claim, "judge.impossible");
    }
    if (judge.form() == Form.COUNT) {
      return countVerdict(board, claim);
    }
    Board left = claim.left();
    if (!left.isClear()) {
      return say(Kind.CELLS_LEFT, claim, cellsLeft(left, claim));
    }
    if (judge.form() == Form.QUIET_PATTERN) {
      return claim.count() == 0 && !judge.puzzle().quietPatterns(board.shape()).isEmpty()
          ? say(Kind.WRONG, claim, "judge.all-zero", board.shape())
          : say(Kind.ACCEPTED, claim, claim.count() == 0 ? "judge.only-zero" : "judge.quiet");
    }
    return judge.wantsFewest()
        ? fewestVerdict(board, claim)
        : say(Kind.ACCEPTED, claim, "judge.within", claim.count(), bound);
  }

  private Verdict countVerdict(Board board, Claim claim) {
    if (!(judge.solve(solver, board) instanceof Outcome.Solved best)) {
      return say(Kind.WRONG, claim, "judge.count-for-impossible", claim.count(), impossibleWord());
    }
    return best.moves().count() == claim.count()
        ? say(Kind.ACCEPTED, claim, "judge.count-right", claim.count())
        : say(Kind.WRONG, claim, "judge.count-wrong", claim.count(), best.moves().count());
  }

  /** The claim's moves clear the board, so the solver finds an answer too. */
  private Verdict fewestVerdict(Board board, Claim claim) {
    Outcome.Solved best = (Outcome.Solved) judge.solve(solver, board);
    long fewest = best.moves().count();
    if (claim.count() > fewest) {
      String key = best.minimal() ? "judge.not-fewest" : "judge.shorter-known";
      return say(Kind.NOT_FEWEST, claim, key, claim.count(), fewest);
    }
    if (!best.minimal() && claim.count() > 1) {
      return say(Kind.UNPROVEN, claim, "judge.unproven", claim.count());
    }
    if (judge.form() == Form.LEAST_GRID && best.minimal()) {
      Board least = best.moves().counts().orElseThrow();
      Board given = claim.moves().counts().orElseThrow();
      for (int row = 0; row < board.rows(); row++) {
        for (int column = 0; column < board.columns(); column++) {
          if (least.get(row, column) != given.get(row, column)) {
            return say(Kind.WRONG, claim, "judge.not-least", fewest, new Cell(row, column));
          }
        }
      }
    }
    return say(Kind.ACCEPTED, claim, "judge.fewest", claim.count());
  }

  private Message cellsLeft(Board left, Claim claim) {
    List<Object> named = new ArrayList<>();
    int count = 0;
    for (int row = 0; row < left.rows(); row++) {
      for (int column = 0; column < left.columns(); column++) {
        if (left.get(row, column) != 0 && count++ < CELLS_NAMED) {
          named.add(new Cell(row, column));
        }
      }
    }
    Message cells = Message.list(named);
    return Message.of(
        judge.form() == Form.QUIET_PATTERN ? "judge.not-quiet" : "judge.cells-left",
        claim.count(),
        count,
        count > CELLS_NAMED ? Message.of("judge.and-more", cells, count - CELLS_NAMED) : cells);
  }

  private String impossibleWord() {
    return judge.form().impossible();
  }

  private static Verdict say(Kind kind, Claim claim, String key, Object... arguments) {
    return say(kind, claim, Message.of(key, arguments));
  }

  private static Verdict say(Kind kind, Claim claim, Message message) {
    return new Verdict(kind, message, claim.legal(), claim.moves(), claim.illegal());
  }
}
