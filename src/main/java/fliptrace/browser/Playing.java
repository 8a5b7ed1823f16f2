package fliptrace.browser;

import static fliptrace.message.Tree.plain;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What someone who plays by hand needs of the rule and the solver. */
final class Playing {
  private Playing() {}

  /** Every legal move on a shape. */
  static Object moves(Request request) {
    List<Object> moves = new ArrayList<>();
    request.puzzle().rule().forEachMove(request.shape(), move -> moves.add(Plain.move(move)));
    return moves;
  }

  /** The cells that a legal move touches. */
  static Object reach(Request request) {
    List<Object> places = new ArrayList<>();
    request
        .puzzle()
        .rule()
        .effects(
            request.shape(),
            move(request),
            (row, column, amount) -> places.add(List.of(row, column)));
    return places;
  }

  /** The cells after a legal move. */
  static Object play(Request request) {
    Grid grid = request.board().toGrid();
    request.puzzle().rule().apply(grid, move(request));
    return Plain.cells(grid.freeze());
  }

  /** The outcome from this position and, if moves are left, the next one with its reason. */
  static Object advise(Request request) {
    Solver solver = request.solver();
    Puzzle puzzle = solver.puzzle();
    Board board = request.board();
    Outcome outcome = solver.solve(board);
    Map<String, Object> advice = Plain.outcome(puzzle, board, outcome);
    if (outcome instanceof Outcome.Solved solved && solved.moves().count() > 0) {
      Move next = solved.moves().iterator().next();
      advice.put("move", Plain.move(next));
      advice.put("reason", plain(puzzle.whyMove(board, next, solved.moves())));
    }
    return advice;
  }

  private static Move move(Request request) {
    List<Cell> cells = new ArrayList<>();
    for (int[] place : request.grid("move")) {
      cells.add(new Cell(place[0], place[1]));
    }
    return new Move(cells);
  }
}
