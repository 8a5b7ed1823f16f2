package fliptrace.browser;

import static fliptrace.message.Tree.object;

import fliptrace.board.Board;
import fliptrace.figure.PlayerData;
import fliptrace.puzzle.Solver;
import fliptrace.puzzle.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Walkthroughs for the player. */
final class Solving {
  private Solving() {}

  static Object trace(Request request) {
    Solver solver = request.solver();
    Board board = request.board();
    Map<Integer, Integer> pivots = new TreeMap<>();
    for (int[] pivot : request.grid("pivots")) {
      pivots.put(pivot[1], pivot[0]);
    }
    Solver.Told told = solver.tell(board, pivots);
    return object(
        "trace", PlayerData.of(told.trace()),
        "outcome", Plain.outcome(solver.puzzle(), board, told.outcome()));
  }

  static Object totals(Request request) {
    List<Object> rows = new ArrayList<>();
    for (Totals totals : Totals.ofEachMethod(request.solver(), request.board())) {
      rows.add(List.of(totals.method(), totals.moves(), totals.operations()));
    }
    return rows;
  }
}
