package fliptrace.worksheet;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Network;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Deals solvable systems of so many equations and unknowns, none twice. Each has as few solutions
 * as that size allows, so every student meets as many pivots.
 *
 * <p>A seed must give the same systems for ever: never change the draws or these constants.
 */
final class RandomSystems implements Supplier<Board> {
  /** So many misses in a row mean that hardly any system is left. */
  private static final int PATIENCE = 5_000;

  private final Puzzle puzzle;
  private final int modulus;
  private final Shape size;
  private final SplitMix64 random;
  private final Set<Board> dealt = new HashSet<>();

  RandomSystems(Puzzle puzzle, Shape size, SplitMix64 random) {
    this.puzzle = puzzle;
    this.modulus = puzzle.rule().modulus();
    this.size = size;
    this.random = random;
  }

  @Override
  public Board get() {
    Board zeros = new Grid(new Shape(size.rows(), 1)).freeze();
    for (int draws = 0; draws < PATIENCE; draws++) {
      Board amounts = random.nextBoard(size, modulus);
      Network network =
          new Network(
              Network.Kind.EQUATIONS,
              modulus,
              Network.numberedUnknowns(size.columns()),
              amounts,
              zeros);
      Board start =
          RandomBoards.solvable(puzzle.on(zeros.wired(network)).rule(), zeros.shape(), random);
      Board system = Givens.asSet(start);
      if (!start.isClear() && hasNoEmptyLine(amounts) && hasFullRank(system) && dealt.add(system)) {
        return system;
      }
    }
    throw new RefusalException("worksheet.refuse.too-few.systems", size, dealt.size(), modulus);
  }

  private boolean hasFullRank(Board system) {
    BigInteger fewest = BigInteger.valueOf(modulus).pow(Math.max(0, size.columns() - size.rows()));
    return ((Outcome.Solved) Solver.of(puzzle).solve(system))
        .answers()
        .orElseThrow()
        .equals(fewest);
  }

  private boolean hasNoEmptyLine(Board amounts) {
    Set<Integer> rows = new HashSet<>();
    Set<Integer> columns = new HashSet<>();
    for (int row = 0; row < size.rows(); row++) {
      for (int column = 0; column < size.columns(); column++) {
        if (amounts.get(row, column) != 0) {
          rows.add(row);
          columns.add(column);
        }
      }
    }
    return rows.size() == size.rows() && columns.size() == size.columns();
  }
}
