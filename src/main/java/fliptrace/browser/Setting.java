package fliptrace.browser;

import static fliptrace.message.Tree.object;
import static fliptrace.message.Tree.plain;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.judge.Judge;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Sets up a puzzle and its board. A board that no method traces is refused before it is made. */
final class Setting {
  private Setting() {}

  static Object describe(Request request) {
    Puzzle puzzle = request.solver().puzzle();
    List<Object> methods = new ArrayList<>();
    for (Method method : puzzle.methods()) {
      methods.add(method.id());
    }
    List<Object> shapes = new ArrayList<>();
    for (Shape shape : puzzle.paperShapes()) {
      shapes.add(List.of(shape.rows(), shape.columns()));
    }
    return object(
        "look", puzzle.look().id(),
        "modulus", puzzle.rule().modulus(),
        "moduli", puzzle.moduli(),
        "methods", methods,
        "judges", Judge.idsFor(puzzle),
        "cellsPerMove", puzzle.rule().cellsPerMove(),
        "shortestSide", puzzle.shortestSide(),
        "shapes", shapes);
  }

  /** The cells, cut or padded with zeros to the shape and reduced by the modulus. */
  static Object fit(Request request) {
    Puzzle puzzle = request.puzzle();
    Shape shape = traceable(puzzle, request.shape());
    int[][] cells = request.grid("cells");
    Grid grid = new Grid(shape);
    for (int row = 0; row < Math.min(cells.length, shape.rows()); row++) {
      for (int column = 0; column < Math.min(cells[row].length, shape.columns()); column++) {
        grid.set(row, column, cells[row][column] % puzzle.rule().modulus());
      }
    }
    return Plain.board(puzzle, grid.freeze());
  }

  static Object random(Request request) {
    Puzzle puzzle = request.puzzle();
    Shape shape = traceable(puzzle, request.shape());
    SplitMix64 random = new SplitMix64(request.number("seed"));
    Board board;
    do {
      board = RandomBoards.solvable(puzzle.rule(), shape, random);
    } while (board.isClear());
    return Plain.board(puzzle, board);
  }

  /** One board of a text, the first unless {@code case} names another, and how many it holds. */
  static Object read(Request request) {
    Puzzle puzzle = request.puzzle();
    int number = request.text("case").isEmpty() ? 1 : request.smallNumber("case");
    List<Message> notes = new ArrayList<>();
    List<Board> boards = request.boards((shape, index) -> {}, notes);
    if (number < 1 || number > boards.size()) {
      throw new RefusalException("engine.no-such-case", number, boards.size());
    }
    Board board = boards.get(number - 1);
    traceable(puzzle, board.shape());
    Map<String, Object> answer = Plain.board(puzzle, board);
    answer.put("boards", boards.size());
    if (!notes.isEmpty()) {
      answer.put("note", plain(Plain.followed(notes.get(0), notes.subList(1, notes.size()))));
    }
    return answer;
  }

  private static Shape traceable(Puzzle puzzle, Shape shape) {
    Solver.of(puzzle).methodToTrace(shape);
    return shape;
  }
}
