package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.trace.Counter;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Solves, counts or traces boards of one puzzle: chooses the method and holds it to its limits. */
public final class Solver {
  private final Puzzle puzzle;
  private final Optional<Method> named;
  private final boolean minimal;

  private Solver(Puzzle puzzle, Optional<Method> named, boolean minimal) {
    this.puzzle = puzzle;
    this.named = named;
    this.minimal = minimal;
  }

  /** Uses the puzzle's default method, or the next that takes the board. */
  public static Solver of(Puzzle puzzle) {
    return new Solver(puzzle, Optional.empty(), false);
  }

  /** Uses this method and no other. */
  public Solver using(String methodId) {
    List<String> known = new ArrayList<>();
    for (Method method : puzzle.methods()) {
      if (method.id().equals(methodId)) {
        return new Solver(puzzle, Optional.of(method), minimal);
      }
      known.add(method.id());
    }
    throw new RefusalException("solver.unknown-method", methodId, puzzle.id(), Message.list(known));
  }

  /** Looks for a shortest answer; the outcome says whether it is proven to be one. */
  public Solver minimal() {
    return new Solver(puzzle, named, true);
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public Outcome solve(Board board) {
    return solve(board, Counter.NONE);
  }

  public Outcome solve(Board board, Counter counter) {
    Method method = methodToSolve(board.shape());
    requireValues(board);
    return method.solver().apply(board, counter);
  }

  public Trace trace(Board board) {
    Method method = methodToTrace(board.shape());
    requireValues(board);
    Stage stage = new Stage(puzzle, board, puzzle.bound(board.shape(), method));
    Outcome outcome = method.narrator().apply(board, stage);
    new Finale(stage).tell(board, outcome);
    return stage.finish(method.id(), method.sources());
  }

  /** The method that would solve this shape; refuses a shape beyond its limit. */
  public Method methodToSolve(Shape shape) {
    return choose(shape, Method::solves, "solver.beyond-solve");
  }

  /** The method that would trace this shape; refuses a shape beyond its limit. */
  public Method methodToTrace(Shape shape) {
    return choose(shape, Method::traces, "solver.beyond-trace");
  }

  private Method choose(Shape shape, Function<Method, Limit> limit, String refusalKey) {
    if (Math.min(shape.rows(), shape.columns()) < puzzle.shortestSide()) {
      throw new RefusalException("solver.too-small", puzzle.id(), puzzle.shortestSide(), shape);
    }
    Optional<Method> preferred = named.isEmpty() && minimal ? puzzle.minimalMethod() : named;
    if (preferred.isPresent() && limit.apply(preferred.get()).allows(shape)) {
      return preferred.get();
    }
    Optional<Method> able = firstThatTakes(shape, limit);
    if (named.isEmpty() && able.isPresent()) {
      return able.get();
    }
    Method refusing = named.orElse(puzzle.methods().get(0));
    Message advice =
        able.map(method -> Message.of("solver.try-method", method.id()))
            .or(
                () ->
                    firstThatTakes(shape, Method::solves)
                        .map(method -> Message.of("solver.try-solving", method.id())))
            .orElse(Message.of("solver.no-method"));
    throw new RefusalException(
        refusalKey, refusing.id(), limit.apply(refusing).description(), shape, advice);
  }

  private Optional<Method> firstThatTakes(Shape shape, Function<Method, Limit> limit) {
    for (Method method : puzzle.methods()) {
      if (limit.apply(method).allows(shape)) {
        return Optional.of(method);
      }
    }
    return Optional.empty();
  }

  private void requireValues(Board board) {
    int modulus = puzzle.rule().modulus();
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        if (board.get(row, column) >= modulus) {
          throw new RefusalException(
              "solver.bad-value", new Cell(row, column), board.get(row, column), modulus - 1);
        }
      }
    }
  }
}
