package fliptrace.browser;

import static fliptrace.message.Tree.object;
import static fliptrace.message.Tree.plain;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Boards, moves and outcomes as plain data. */
final class Plain {
  private Plain() {}

  static List<Object> cells(Board board) {
    List<Object> rows = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      List<Object> values = new ArrayList<>();
      for (int column = 0; column < board.columns(); column++) {
        values.add(board.get(row, column));
      }
      rows.add(values);
    }
    return rows;
  }

  static Map<String, Object> board(Puzzle puzzle, Board board) {
    return object("cells", cells(board), "line", board.toLine(puzzle.rule().modulus()));
  }

  static Message followed(Message words, List<Message> notes) {
    Message all = words;
    for (Message note : notes) {
      all = Message.of("reader.then", all, note);
    }
    return all;
  }

  static List<Object> move(Move move) {
    List<Object> places = new ArrayList<>();
    for (Cell cell : move.cells()) {
      places.add(List.of(cell.row(), cell.column()));
    }
    return places;
  }

  static Map<String, Object> outcome(Puzzle puzzle, Board board, Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return object(
          "count",
          solved.moves().count(),
          "minimal",
          solved.minimal(),
          "moves",
          runs(solved.moves()));
    }
    Board weights = ((Outcome.Impossible) outcome).weights();
    int modulus = puzzle.rule().modulus();
    long sum = Referee.weightedSum(board, weights) % modulus;
    return object(
        "count", -1,
        "weights", cells(weights),
        "reason", plain(Message.of(proofKey(weights, modulus), sum, modulus)));
  }

  /** Each move, with how often it is played in a row. */
  private static List<Object> runs(Moves moves) {
    List<Object> runs = new ArrayList<>();
    Map<String, Object> run = object();
    List<Cell> last = List.of();
    int times = 0;
    for (Move move : moves) {
      if (!move.cells().equals(last)) {
        last = move.cells();
        times = 0;
        run = object("move", move(move));
        runs.add(run);
      }
      run.put("times", ++times);
    }
    return runs;
  }

  private static String proofKey(Board weights, int modulus) {
    for (int row = 0; row < weights.rows(); row++) {
      for (int column = 0; column < weights.columns(); column++) {
        if (weights.get(row, column) > 1) {
          return "engine.impossible.weighted";
        }
      }
    }
    return modulus == 2 ? "engine.impossible.odd" : "engine.impossible.sum";
  }
}
