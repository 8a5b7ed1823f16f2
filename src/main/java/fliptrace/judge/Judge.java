package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Notation;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.text.BoardReader;
import fliptrace.text.Hints;
import fliptrace.text.Note;
import fliptrace.trace.Counter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** A contest problem set on a puzzle: what its input holds, and what it takes for an answer. */
public final class Judge {
  private record Problem(
      String id, String puzzle, Form form, int boundFactor, Optional<Notation> notation) {}

  private static final List<Problem> PROBLEMS =
      List.of(
          new Problem("poj2965", "refrigerator", Form.MOVES, 1, Optional.empty()),
          new Problem("cf1439a2", "binary-table", Form.MOVES, 1, Optional.empty()),
          new Problem("cf1439a1", "binary-table", Form.MOVES, 3, Optional.empty()),
          new Problem("hdu5755", "gambler-bo", Form.MOVES, 1, Optional.empty()),
          practice("poj1222", Form.NUMBERED_GRID, "", true, Optional.of(new Shape(5, 6))),
          practice("poj3279", Form.LEAST_GRID, "", false, Optional.empty()),
          practice("poj1753", Form.COUNT, "wb", false, Optional.of(new Shape(4, 4))),
          practice("harmonious", Form.QUIET_PATTERN, "", true, Optional.empty()));

  private final Puzzle puzzle;
  private final Problem problem;

  private Judge(Puzzle puzzle, Problem problem) {
    this.puzzle = puzzle;
    this.problem = problem;
  }

  private static Problem practice(
      String id, Form form, String symbols, boolean counted, Optional<Shape> shape) {
    Notation notation = new Notation(2, symbols, counted, shape, symbols.isEmpty());
    return new Problem(id, "lights-out", form, 1, Optional.of(notation));
  }

  /** The puzzle's own judge. */
  public static Judge of(Puzzle puzzle) {
    return new Judge(puzzle, new Problem("", puzzle.id(), Form.MOVES, 1, Optional.empty()));
  }

  public static Judge named(String id, Puzzle puzzle) {
    for (Problem problem : PROBLEMS) {
      if (!problem.id().equals(id)) {
        continue;
      }
      if (!problem.puzzle().equals(puzzle.id())) {
        throw new RefusalException("judge.other-puzzle", id, problem.puzzle(), puzzle.id());
      }
      Judge judge = new Judge(puzzle, problem);
      if (judge.notation().modulus() != puzzle.rule().modulus()) {
        throw new RefusalException(
            "solver.fixed-modulus", id, judge.notation().modulus(), puzzle.rule().modulus());
      }
      return judge;
    }
    throw new RefusalException("judge.unknown", id, Message.list(ids()));
  }

  public static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (Problem problem : PROBLEMS) {
      ids.add(problem.id());
    }
    return ids;
  }

  /** Those of {@link #ids} that are set on this puzzle with its modulus. */
  public static List<String> idsFor(Puzzle puzzle) {
    List<String> ids = new ArrayList<>();
    for (Problem problem : PROBLEMS) {
      if (problem.puzzle().equals(puzzle.id())
          && new Judge(puzzle, problem).notation().modulus() == puzzle.rule().modulus()) {
        ids.add(problem.id());
      }
    }
    return ids;
  }

  /** Empty for a puzzle's own judge where none was named. */
  public String id() {
    return problem.id();
  }

  /** Whether the problem's cells are black for 1 and white for 0. */
  public boolean hasPieces() {
    return form() == Form.COUNT || form() == Form.LEAST_GRID;
  }

  /** Whether all cells 1 is as good an end as all cells 0. */
  public boolean takesEitherColour() {
    return form() == Form.COUNT;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** Whether only a shortest answer is right. */
  public boolean wantsFewest() {
    return puzzle.wantsFewest() || form() == Form.LEAST_GRID || form() == Form.COUNT;
  }

  /** False where the answer is a property of a size, not a way to clear a board. */
  public boolean solvesBoards() {
    return form() != Form.QUIET_PATTERN;
  }

  /** The most moves that an answer may have. */
  public long bound(Shape shape) {
    return problem.boundFactor() * puzzle.bound(shape);
  }

  /**
   * The cases of an input; where it holds only sizes, a clear board of each.
   *
   * @see BoardReader#read(String, CharSequence, Notation, Hints, ObjIntConsumer)
   */
  public List<Board> read(
      String source, CharSequence text, Hints hints, ObjIntConsumer<Shape> admission) {
    return read(source, text, hints, admission, note -> {});
  }

  /** The same, and {@code notes} hears of what was left out although it could be cells. */
  public List<Board> read(
      String source,
      CharSequence text,
      Hints hints,
      ObjIntConsumer<Shape> admission,
      Consumer<Note> notes) {
    if (!solvesBoards()) {
      return SizeList.read(source, text, admission);
    }
    Optional<Shape> only = problem.notation().flatMap(Notation::fixedShape);
    return BoardReader.read(
        source,
        text,
        notation(),
        hints,
        (shape, index) -> {
          if (only.isPresent() && !only.get().equals(shape)) {
            throw new RefusalException("judge.other-shape", problem.id(), only.get(), shape);
          }
          admission.accept(shape, index);
        },
        notes);
  }

  /** The answer that this judge wants, from a solver that seeks the fewest moves if it must. */
  public Outcome solve(Solver solver, Board board) {
    return solve(solver, board, Counter.NONE);
  }

  public Outcome solve(Solver solver, Board board, Counter counter) {
    if (solvesBoards()) {
      return solver.solve(boardToClear(solver, board), counter);
    }
    List<Board> patterns = puzzle.quietPatterns(board.shape());
    Board pattern = patterns.isEmpty() ? board : patterns.get(0);
    return new Outcome.Solved(
        Moves.counted(pattern), patterns.isEmpty(), OptionalInt.of(patterns.size()));
  }

  /** The board itself; or, where all cells on will do as well and is nearer, its negative. */
  public Board boardToClear(Solver solver, Board board) {
    if (!takesEitherColour()) {
      return board;
    }
    Board negative = negative(board);
    return length(solver.solve(negative)) < length(solver.solve(board)) ? negative : board;
  }

  /** The board with each 0 a 1, and each 1 a 0. */
  public static Board negative(Board board) {
    Grid grid = new Grid(board.shape());
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        grid.set(row, column, 1 - board.get(row, column));
      }
    }
    return grid.freeze();
  }

  private static long length(Outcome outcome) {
    return outcome instanceof Outcome.Solved solved ? solved.moves().count() : Long.MAX_VALUE;
  }

  Form form() {
    return problem.form();
  }

  Notation notation() {
    return problem.notation().orElse(puzzle.notation());
  }
}
