package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import java.util.Optional;

/** Verifies answers and proofs by the rule alone. */
public record Referee(Rule rule) {
  /** Why the move may not be played, if it may not. */
  public Optional<Message> objection(Shape shape, Move move) {
    if (move.cells().size() != rule.cellsPerMove()) {
      return Optional.of(Message.of("solver.move-size", rule.cellsPerMove(), move.cells().size()));
    }
    for (Cell cell : move.cells()) {
      if (!rule.buttons(shape).contains(cell.row(), cell.column())) {
        return Optional.of(Message.of("solver.move-outside", cell, shape));
      }
      if (rule.isHole(cell.row(), cell.column())) {
        return Optional.of(Message.of("linear.move-in-hole", cell));
      }
    }
    return rule.objection(move);
  }

  /** The board after legal moves. */
  public Board replay(Board board, Moves moves) {
    Grid grid = board.toGrid();
    rule.applyAll(grid, moves);
    return grid.freeze();
  }

  /** Each cell less its goal: a clear board exactly when the puzzle is solved. */
  public Board beyondGoal(Board board) {
    Grid grid = new Grid(board.shape());
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        grid.set(
            row,
            column,
            Math.floorMod(board.get(row, column) - rule.goal(row, column), rule.modulus()));
      }
    }
    return grid.freeze();
  }

  public boolean verifies(Board board, Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      for (Move move : solved.moves()) {
        if (objection(board.shape(), move).isPresent()) {
          return false;
        }
      }
      return beyondGoal(replay(board, solved.moves())).isClear();
    }
    Board weights = ((Outcome.Impossible) outcome).weights();
    return weightedSum(beyondGoal(board), weights) % rule.modulus() != 0 && noMoveChanges(weights);
  }

  /** The sum of each cell times its weight, not yet reduced. */
  public static long weightedSum(Board board, Board weights) {
    long sum = 0;
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        sum += (long) board.get(row, column) * weights.get(row, column);
      }
    }
    return sum;
  }

  /** What a move adds to the weighted sum, not yet reduced. */
  public int weightOf(Move move, Board weights) {
    int[] sum = {0};
    rule.effects(
        weights.shape(),
        move,
        (row, column, amount) -> sum[0] += amount * weights.get(row, column));
    return sum[0];
  }

  /** The move that best shows cancelling: a move that adds nothing at all would show none. */
  Move heaviestMove(Board weights) {
    Move[] best = {Move.at(0, 0)};
    int[] most = {-1};
    rule.forEachMove(
        weights.shape(),
        move -> {
          int weight = weightOf(move, weights);
          if (weight > most[0]) {
            most[0] = weight;
            best[0] = move;
          }
        });
    return best[0];
  }

  private boolean noMoveChanges(Board weights) {
    boolean[] steady = {true};
    rule.forEachMove(
        weights.shape(), move -> steady[0] &= weightOf(move, weights) % rule.modulus() == 0);
    return steady[0];
  }
}
