package fliptrace.linear;

import fliptrace.algebra.Solutions;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.shortest.QuietPatterns;
import java.util.List;
import java.util.Optional;

/** A puzzle that needs to give only its rule, to be solved, traced, played and checked. */
public interface RulePuzzle extends Puzzle {
  @Override
  default Notation notation() {
    return new Notation(rule().modulus(), "", true, Optional.empty(), true);
  }

  @Override
  default List<Method> methods() {
    return List.of(LinearMethods.chase(rule()), LinearMethods.full(rule(), 1_600));
  }

  @Override
  default Optional<Message> whyNot(String methodId) {
    return methodId.equals("bits") && rule().modulus() != 2
        ? Optional.of(Message.of("linear.bits-need-two", rule().modulus()))
        : Optional.empty();
  }

  /** No button needs M presses, since they would change nothing. */
  @Override
  default long bound(Shape shape) {
    return (rule().modulus() - 1) * rule().buttons(shape).cells();
  }

  @Override
  default Message whyMove(Board board, Move move, Moves answer) {
    return Hints.why(rule(), board, move, answer.counts().orElseThrow());
  }

  @Override
  default QuietPatterns quietPatterns(Shape shape) {
    LinearSystem system = LinearSystem.of(rule(), new Grid(shape).freeze());
    Solutions all = LinearMethods.solutions(system);
    return new QuietPatterns(
        rule().modulus(),
        all.orders(),
        index -> system.buttons().grid(all.nullVector().apply(index)));
  }
}
