package fliptrace.puzzle.binarytable;

import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.Rule;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A move flips an L: three different cells of one 2×2 square. */
final class EllRule implements Rule {
  @Override
  public int modulus() {
    return 2;
  }

  @Override
  public int cellsPerMove() {
    return 3;
  }

  @Override
  public void effects(Shape shape, Move move, Effect effect) {
    for (Cell cell : move.cells()) {
      effect.add(cell.row(), cell.column(), 1);
    }
  }

  @Override
  public Optional<Message> objection(Move move) {
    List<Cell> cells = move.cells();
    for (int index = 0; index < 3; index++) {
      Cell one = cells.get(index);
      Cell other = cells.get((index + 1) % 3);
      if (one.equals(other)) {
        return Optional.of(Message.of("binary-table.illegal.repeated", one));
      }
      if (Math.abs(one.row() - other.row()) > 1 || Math.abs(one.column() - other.column()) > 1) {
        return Optional.of(Message.of("binary-table.illegal.apart", one, other));
      }
    }
    return Optional.empty();
  }

  @Override
  public void forEachMove(Shape shape, Consumer<Move> action) {
    for (int top = 0; top < shape.rows() - 1; top++) {
      for (int left = 0; left < shape.columns() - 1; left++) {
        for (int ell : Square.ELLS) {
          action.accept(new Square(top, left).move(ell));
        }
      }
    }
  }
}
