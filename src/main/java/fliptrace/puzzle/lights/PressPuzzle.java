package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.LazyPatterns;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Rule;
import java.util.List;
import java.util.Optional;

/** All that Gambler Bo and Lights Out share: they differ in two numbers of the rule. */
abstract class PressPuzzle implements Puzzle {
  private final PressRule rule;
  private final List<Method> methods;

  PressPuzzle(PressRule rule) {
    this.rule = rule;
    methods = Methods.of(rule);
  }

  @Override
  public Rule rule() {
    return rule;
  }

  @Override
  public Notation notation() {
    return new Notation(rule.modulus(), "", true, Optional.empty(), true);
  }

  @Override
  public List<Method> methods() {
    return methods;
  }

  /** No cell needs p presses, since they would change nothing. */
  @Override
  public long bound(Shape shape) {
    return (rule.modulus() - 1) * shape.cells();
  }

  /** Answers are in reading order, so no press comes before this one's row. */
  @Override
  public Message whyMove(Board board, Move move, Moves answer) {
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
  public List<Board> quietPatterns(Shape shape) {
    if (shape.columns() <= Methods.widest(shape)) {
      return new PolynomialSolver(rule, shape, operations -> {}).quietPatterns();
    }
    List<Board> tall = quietPatterns(Sideways.turned(shape));
    return new LazyPatterns(tall.size(), index -> Sideways.transposed(tall.get(index)));
  }
}
