package fliptrace.browser;

import static fliptrace.message.Tree.object;
import static fliptrace.message.Tree.plain;

import fliptrace.board.Board;
import fliptrace.board.Shape;
import fliptrace.board.Wiring;
import fliptrace.catalog.RuleOptions;
import fliptrace.judge.Judge;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.play.BoardData;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.puzzle.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    // A goal that is a whole board leaves no choice of size.
    Optional<Shape> only =
        puzzle.variant().goal().map(Board::shape).filter(shape -> shape.cells() > 1);
    for (Shape shape :
        only.map(shape -> List.of(traceable(puzzle, shape))).orElse(puzzle.paperShapes())) {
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
        "shapes", shapes,
        "presses", presses(puzzle));
  }

  /** The presses that have names, for a puzzle whose rule may be changed. */
  private static List<Object> presses(Puzzle puzzle) {
    List<Object> presses = new ArrayList<>();
    try {
      puzzle.withVariant(new Variant(Optional.empty(), Variant.Wrap.BOTH, Optional.empty()));
    } catch (RefusalException fixedRule) {
      return presses;
    }
    for (RuleOptions.Press press : RuleOptions.PRESSES) {
      presses.add(object("name", press.name(), "line", press.cells()));
    }
    return presses;
  }

  /** The request's own board, with all that drawing it takes. */
  static Object show(Request request) {
    return BoardData.of(request.puzzle(), request.board());
  }

  /** A network with the start {@code cells}. */
  static Object restart(Request request) {
    Wiring wiring = request.board().wiring().orElseThrow();
    return BoardData.of(request.puzzle(), Board.of(request.grid("cells")).wired(wiring));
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
    traceable(puzzle.on(board), board.shape());
    Map<String, Object> answer = BoardData.of(puzzle, board);
    answer.put("boards", boards.size());
    if (!notes.isEmpty()) {
      answer.put("note", plain(Plain.followed(notes.get(0), notes.subList(1, notes.size()))));
    }
    return answer;
  }

  static Shape traceable(Puzzle puzzle, Shape shape) {
    Solver.of(puzzle).methodToTrace(shape);
    return shape;
  }
}
