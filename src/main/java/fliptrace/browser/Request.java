package fliptrace.browser;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.catalog.RuleOptions;
import fliptrace.judge.Alternatives;
import fliptrace.judge.Judge;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.text.Audience;
import fliptrace.text.Hints;
import fliptrace.text.Layout;
import fliptrace.text.TextException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** What a page asks of the engine: named fields, some of which come straight from a link. */
interface Request {
  int MOST_DIGITS = 18;

  /** A field as text, or empty where there is none. */
  String text(String name);

  /** A field that holds rows of numbers; no rows where there is none. */
  int[][] grid(String name);

  default long number(String name) {
    String digits = text(name);
    boolean valid = !digits.isEmpty() && digits.length() <= MOST_DIGITS;
    long number = 0;
    for (int at = 0; valid && at < digits.length(); at++) {
      valid = digits.charAt(at) >= '0' && digits.charAt(at) <= '9';
      number = number * 10 + digits.charAt(at) - '0';
    }
    if (!valid) {
      throw notANumber(name);
    }
    return number;
  }

  default int smallNumber(String name) {
    long number = number(name);
    if (number > Integer.MAX_VALUE) {
      throw notANumber(name);
    }
    return (int) number;
  }

  default Puzzle puzzle() {
    Map<String, String> options = new LinkedHashMap<>();
    for (String name : RuleOptions.NAMES) {
      options.put(name, text(name));
    }
    if (!text("mod").isEmpty()) {
      options.put("mod", Integer.toString(smallNumber("mod")));
    }
    return Catalog.puzzle(text("puzzle"), options);
  }

  /** The puzzle with the holes or the network of the field {@code board}, if there is one. */
  default Puzzle wiredPuzzle() {
    return text("board").isEmpty() ? puzzle() : puzzle().on(board());
  }

  default Solver solver() {
    Solver solver = Solver.of(wiredPuzzle());
    solver = text("method").isEmpty() ? solver : solver.using(text("method"));
    return text("minimal").isEmpty() ? solver : solver.minimal();
  }

  default Judge judge() {
    return text("judge").isEmpty() ? Judge.of(puzzle()) : Judge.named(text("judge"), puzzle());
  }

  /**
   * The boards of the field {@code text}; {@code admission} may refuse each before it is made. The
   * reader's notes are added to {@code notes}.
   */
  default List<Board> boards(ObjIntConsumer<Shape> admission, List<Message> notes) {
    Optional<Layout> named = Optional.empty();
    for (Layout layout : Layout.values()) {
      if (layout.id().equals(text("layout"))) {
        named = Optional.of(layout);
      }
    }
    Hints hints = new Hints(named, text("symbols").trim());
    try {
      return judge()
          .read(
              text("source"),
              text("text"),
              hints,
              admission,
              note -> notes.add(note.placed(Audience.PLAYGROUND)));
    } catch (TextException refusal) {
      throw new RefusalException(
          Alternatives.offered(refusal, text("text"), puzzle(), Catalog.grids())
              .reason(Audience.PLAYGROUND));
    }
  }

  /**
   * The field {@code board}, as {@link Board#toLine} writes it, or else the plain {@code cells}.
   */
  default Board board() {
    return text("board").isEmpty()
        ? Board.of(grid("cells"))
        : Catalog.board(puzzle(), "board", text("board"));
  }

  /** A field whose rows are moves, each as the row and column of one cell after another. */
  default List<Move> moves(String name) {
    List<Move> moves = new ArrayList<>();
    for (int[] places : grid(name)) {
      List<Cell> cells = new ArrayList<>();
      for (int at = 0; at < places.length; at += 2) {
        cells.add(new Cell(places[at], places[at + 1]));
      }
      moves.add(new Move(cells));
    }
    return moves;
  }

  default Shape shape() {
    return text("board").isEmpty()
        ? new Shape(smallNumber("rows"), smallNumber("columns"))
        : board().shape();
  }

  private RefusalException notANumber(String name) {
    return new RefusalException("engine.not-a-number", Message.of("engine." + name), text(name));
  }
}
