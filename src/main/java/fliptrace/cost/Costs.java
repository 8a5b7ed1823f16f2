package fliptrace.cost;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Counter;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Counts one puzzle's operations and moves by running its solvers. The boards depend on the shape
 * alone, so every method meets the same ones. Each count is made once, whichever thread asks.
 */
public final class Costs {
  private final Puzzle puzzle;
  private final Map<Shape, List<Board>> boards = new ConcurrentHashMap<>();
  private final Map<String, Sample> samples = new ConcurrentHashMap<>();

  public Costs(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** Refuses a shape beyond the method's limit. */
  public Sample of(Method method, Shape shape) {
    return sample(method.id(), Solver.of(puzzle).using(method.id()), shape);
  }

  /** The method on each n×n board that it takes. */
  public List<Sample> onSquares(Method method, List<Integer> sides) {
    List<Sample> found = new ArrayList<>();
    for (int side : sides) {
      Shape shape = new Shape(side, side);
      if (side >= puzzle.shortestSide() && method.solves().allows(shape)) {
        found.add(of(method, shape));
      }
    }
    return found;
  }

  /** What {@code --minimal} gives; the sample says whether that is proven shortest. */
  public Sample shortest(Shape shape) {
    Solver solver = Solver.of(puzzle).minimal();
    boolean ownMethod = puzzle.minimalMethod().isPresent();
    return sample(ownMethod ? solver.methodToSolve(shape).id() : "minimal", solver, shape);
  }

  /** Solvable boards, each as likely as any other. */
  List<Board> boards(Shape shape) {
    return boards.computeIfAbsent(shape, this::draw);
  }

  private Sample sample(String name, Solver solver, Shape shape) {
    solver.methodToSolve(shape); // Refuses before any board is drawn.
    return samples.computeIfAbsent(name + " " + shape, key -> count(name, solver, shape));
  }

  private Sample count(String name, Solver solver, Shape shape) {
    LongSummaryStatistics operations = new LongSummaryStatistics();
    LongSummaryStatistics moves = new LongSummaryStatistics();
    boolean minimal = true;
    for (Board board : boards(shape)) {
      Counter.Total total = new Counter.Total();
      Outcome.Solved solved = (Outcome.Solved) solver.solve(board, total);
      operations.accept(total.operations());
      moves.accept(solved.moves().count());
      minimal &= solved.minimal();
    }
    return new Sample(
        puzzle.id(),
        name,
        shape,
        boards(shape).size(),
        operations.getAverage(),
        operations.getMax(),
        moves.getAverage(),
        moves.getMax(),
        minimal);
  }

  private List<Board> draw(Shape shape) {
    // Small boards vary most, and large ones cost most.
    int count = shape.cells() <= 256 ? 12 : shape.cells() < 1_000_000 ? 3 : 1;
    SplitMix64 random = new SplitMix64(((long) shape.rows() << 32) + shape.columns());
    List<Board> drawn = new ArrayList<>();
    while (drawn.size() < count) {
      drawn.add(RandomBoards.solvable(puzzle.rule(), shape, random));
    }
    return drawn;
  }
}
