package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Notation;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.shortest.QuietPatterns;
import fliptrace.trace.Look;
import java.util.List;
import java.util.Optional;

/**
 * Everything that the rest of the program knows of a puzzle. Its phrases start with its id; see
 * docs/adding-a-puzzle.md for those it must have.
 */
public interface Puzzle {
  String id();

  Rule rule();

  /** How its original judge writes boards. */
  Notation notation();

  Look look();

  /** The default first. Without a named method, the first that takes the board is used. */
  List<Method> methods();

  /** Why a method that the puzzle has elsewhere is not among its {@link #methods} here. */
  default Optional<Message> whyNot(String methodId) {
    return Optional.empty();
  }

  /** The most moves that an answer may have, whatever the board holds. */
  long bound(Shape shape);

  /** The bound that a method is held to: larger where it answers an easier version. */
  default long bound(Shape shape, Method method) {
    return bound(shape);
  }

  /** Why {@code move}, the first of {@code answer}, is a good one to play on {@code board}. */
  Message whyMove(Board board, Move move, Moves answer);

  /** Whether its judge accepts shortest answers only. */
  default boolean wantsFewest() {
    return false;
  }

  /** The method for shortest answers, where searching quiet patterns is not the way. */
  default Optional<Method> minimalMethod() {
    return Optional.empty();
  }

  /** Its own way to shorten an answer, for boards with too many quiet patterns to search. */
  default Optional<Shortener> shortener() {
    return Optional.empty();
  }

  /** The grids of single-cell moves that change nothing. */
  default QuietPatterns quietPatterns(Shape shape) {
    return QuietPatterns.none(rule().modulus());
  }

  /** The fewest rows, and the fewest columns, that a board may have. */
  default int shortestSide() {
    return 1;
  }

  /**
   * The sizes that worksheets take in turn unless told otherwise. Seeds depend on them. The chase
   * needs real elimination at these two, for every modulus; at 3×3 it may need none.
   */
  default List<Shape> paperShapes() {
    return List.of(new Shape(2, 4), new Shape(3, 4));
  }

  /** The moduli that {@link #withModulus} takes. */
  default List<Integer> moduli() {
    return List.of(rule().modulus());
  }

  default Puzzle withModulus(int modulus) {
    if (modulus != rule().modulus()) {
      throw new RefusalException("solver.fixed-modulus", id(), rule().modulus(), modulus);
    }
    return this;
  }

  default Variant variant() {
    return Variant.NONE;
  }

  default Puzzle withVariant(Variant variant) {
    if (!variant.isNone()) {
      throw new RefusalException("linear.fixed-rule", id());
    }
    return this;
  }

  /**
   * The puzzle with the part of its rule that this board brings, such as its holes. Whoever uses
   * {@link #rule} on a board asks for this first.
   */
  default Puzzle on(Board board) {
    if (board.wiring().isPresent()) {
      throw new RefusalException("linear.plain-boards", id());
    }
    return this;
  }

  /** Its rule in words, with whatever its variant and its board have changed. */
  default Message statement() {
    return phrase("rule", rule().modulus(), rule().modulus() - 1);
  }

  /** Ends a walkthrough: plays the answer on the board, or shows the proof on it. */
  default void conclude(Stage stage, Board board, Outcome outcome) {
    new Finale(stage).tell(board, outcome);
  }

  /** One of its own phrases. */
  default Message phrase(String name, Object... arguments) {
    return Message.of(id() + "." + name, arguments);
  }
}
