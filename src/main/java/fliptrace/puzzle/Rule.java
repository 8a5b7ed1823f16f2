package fliptrace.puzzle;

import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Shape;
import fliptrace.board.Wiring;
import fliptrace.message.Message;
import java.util.Optional;
import java.util.function.Consumer;

/** What a move does. It knows nothing of solving, so it can judge any solver. */
public interface Rule {
  /** Hears what a move adds to each cell that it changes, once a cell. */
  @FunctionalInterface
  interface Effect {
    void add(int row, int column, int amount);
  }

  int modulus();

  /** The effects of a legal move. */
  void effects(Shape shape, Move move, Effect effect);

  /** What a move at a single cell counts in: the board itself, unless the buttons stand apart. */
  default Shape buttons(Shape shape) {
    return shape;
  }

  /** What people call a legal move. */
  default String name(Move move) {
    return move.toString();
  }

  /** The value that a cell must end with. */
  default int goal(int row, int column) {
    return 0;
  }

  /** A hole has no light and no button, and holds 0. */
  default boolean isHole(int row, int column) {
    return false;
  }

  /** The part of this rule that its boards bring with them. */
  default Optional<Wiring> wiring() {
    return Optional.empty();
  }

  /** How many cells name a move. */
  default int cellsPerMove() {
    return 1;
  }

  /** Why a move on {@link #cellsPerMove} cells inside the board is still illegal, if it is. */
  default Optional<Message> objection(Move move) {
    return Optional.empty();
  }

  /** Every legal move, once each. */
  default void forEachMove(Shape shape, Consumer<Move> action) {
    Shape buttons = buttons(shape);
    for (int row = 0; row < buttons.rows(); row++) {
      for (int column = 0; column < buttons.columns(); column++) {
        if (!isHole(row, column)) {
          action.accept(Move.at(row, column));
        }
      }
    }
  }

  default void apply(Grid grid, Move move) {
    int modulus = modulus();
    effects(
        grid.shape(),
        move,
        (row, column, amount) -> grid.set(row, column, (grid.get(row, column) + amount) % modulus));
  }

  /** A rule whose moves touch many cells overrides this with something quicker. */
  default void applyAll(Grid grid, Moves moves) {
    for (Move move : moves) {
      apply(grid, move);
    }
  }
}
