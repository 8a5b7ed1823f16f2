package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Shape;
import fliptrace.linear.RulePuzzle;
import fliptrace.message.Message;
import fliptrace.puzzle.Method;
import fliptrace.shortest.QuietPatterns;
import java.util.List;
import java.util.Optional;

/** All that Gambler Bo and Lights Out share: they differ in two numbers of the rule. */
abstract class PressPuzzle implements RulePuzzle {
  private final PressRule rule;
  private final List<Method> methods;

  PressPuzzle(PressRule rule) {
    this.rule = rule;
    methods = Methods.of(rule);
  }

  @Override
  public PressRule rule() {
    return rule;
  }

  @Override
  public List<Method> methods() {
    return methods;
  }

  @Override
  public Optional<Message> whyNot(String methodId) {
    Optional<Message> reason = Methods.whyNot(rule, methodId);
    return reason.isPresent() ? reason : RulePuzzle.super.whyNot(methodId);
  }

  /** Answers are in reading order, so no press comes before this one's row. */
  @Override
  public Message whyMove(Board board, Move move, Moves answer) {
    if (!rule.isClassic()) {
      return RulePuzzle.super.whyMove(board, move, answer);
    }
    Cell cell = move.cells().get(0);
    Board presses = answer.counts().orElseThrow();
    int times = presses.get(cell.row(), cell.column());
    if (cell.row() > 0) {
      Cell above = new Cell(cell.row() - 1, cell.column());
      int value = board.get(above.row(), above.column());
      return Message.of("lights.hint.forced", cell, above, value, times, rule.modulus());
    }
    if (board.rows() == 1) {
      return Message.of("lights.hint.one-row", cell, times);
    }
    NumberChase numbers = NumberChase.silent(rule, board);
    int left = numbers.cellsLeft(numbers.chaseFrom(new int[board.columns()]));
    return left > 0
        ? Message.of("lights.hint.first-row", cell, left, times)
        : Message.of("lights.hint.shortcut", cell, answer.count());
  }

  @Override
  public QuietPatterns quietPatterns(Shape shape) {
    if (!rule.isClassic() || !rule.mod().isPrime()) {
      return RulePuzzle.super.quietPatterns(shape);
    }
    if (shape.columns() <= Methods.widest(shape)) {
      return new PolynomialSolver(rule, shape, operations -> {}).quietPatterns();
    }
    List<Board> tall = quietPatterns(Sideways.turned(shape));
    return QuietPatterns.basis(
        rule.modulus(), tall.size(), index -> Sideways.transposed(tall.get(index)));
  }
}
