package fliptrace.judge;

import fliptrace.board.Board;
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
      cells += (1 + judge.on(board).bound(board.shape())) * judge.puzzle().rule().cellsPerMove();
    }
    return SPARE_CHARACTERS + cells * CHARACTERS_A_CELL;
  }

  /**
   * The answer's moves played on the board, ending with the verdict. Refuses a board that no method
   * traces.
   */
  public Trace replay(Board board, Verdict verdict) {
    solver.on(board).methodToTrace(board.shape());
    return Replay.of(judge.on(board), board, verdict);
  }

  private Verdict verdict(Board board, Claim claim, Optional<Message> surplus) {
    return new Ruling(judge.on(board), solver, board, claim).verdict(surplus);
  }
}
