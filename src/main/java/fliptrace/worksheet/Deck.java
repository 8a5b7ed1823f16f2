package fliptrace.worksheet;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Rule;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Deals solvable boards of one shape, never the solved one and none twice. They are alike in the
 * cells to clear and in the length of their answer, until such boards run short.
 *
 * <p>A seed must give the same boards for ever: never change the draws or these constants.
 */
final class Deck implements Supplier<Board> {
  private static final int SAMPLE = 41;

  /** So many misses in a row mean that few boards are left within the tolerance. */
  private static final int PATIENCE = 400;

  private final Solver solver;
  private final Rule rule;
  private final Shape shape;
  private final SplitMix64 random;
  private final Set<Board> dealt = new HashSet<>();
  private final int usualCells;
  private final int usualMoves;
  private int tolerance = 1;

  Deck(Puzzle puzzle, Shape shape, SplitMix64 random) {
    this.solver = Solver.of(puzzle);
    this.rule = puzzle.rule();
    this.shape = shape;
    this.random = random;
    // The sample has a seed of its own, so that two classes get sheets of the same difficulty.
    SplitMix64 sample = new SplitMix64(0);
    List<Integer> cells = new ArrayList<>();
    List<Integer> moves = new ArrayList<>();
    for (int drawn = 0; drawn < SAMPLE; drawn++) {
      Board board = RandomBoards.solvable(rule, shape, sample);
      cells.add(cellsToClear(board));
      moves.add(moves(board));
    }
    usualCells = median(cells);
    usualMoves = median(moves);
  }

  /** The caller must know that a board is left: see {@link SolvableBoards}. */
  @Override
  public Board get() {
    for (int draws = 1; ; draws++) {
      Board board = RandomBoards.solvable(rule, shape, random);
      if (cellsToClear(board) > 0 && !dealt.contains(board) && isUsual(board)) {
        dealt.add(board);
        return Givens.asSet(board);
      }
      if (draws % PATIENCE == 0) {
        tolerance++;
      }
    }
  }

  private boolean isUsual(Board board) {
    return Math.abs(cellsToClear(board) - usualCells) <= tolerance
        && Math.abs(moves(board) - usualMoves) <= tolerance;
  }

  private int moves(Board board) {
    return (int) ((Outcome.Solved) solver.solve(board)).moves().count();
  }

  private int cellsToClear(Board start) {
    Board board = new Referee(rule).beyondGoal(start);
    int cells = 0;
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        cells += board.get(row, column) == 0 ? 0 : 1;
      }
    }
    return cells;
  }

  /** By counting, which spares the browser's engine the library's sort. */
  private static int median(List<Integer> values) {
    for (int median = 0; ; median++) {
      int notAbove = 0;
      for (int value : values) {
        notAbove += value <= median ? 1 : 0;
      }
      if (notAbove > values.size() / 2) {
        return median;
      }
    }
  }
}
