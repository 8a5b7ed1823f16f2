package fliptrace.puzzle;

import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import java.util.Optional;
import java.util.function.Consumer;

/** What a move does. It knows nothing of solving, so it can judge any solver. */
public interface Rule {
  /** Hears what a move adds to each cell that it touches, once a cell. */
  @FunctionalInterface
  interface Effect {
    void add(int row, int column, int amount);
  }

  int modulus();

  /** The effects of a legal move. */
  void effects(Shape shape, Move move, Effect effect);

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
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column++) {
        action.accept(Move.at(row, column));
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
