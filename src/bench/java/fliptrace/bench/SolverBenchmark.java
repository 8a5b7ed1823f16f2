package fliptrace.bench;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Gambler Bo, untraced, on seeded solvable squares. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 2, jvmArgs = "-Xmx256m")
public class SolverBenchmark {
  private static final Puzzle PUZZLE = Catalog.puzzle("gambler-bo");

  @State(Scope.Benchmark)
  public static class ForChase {
    @Param("500")
    public int side;

    Board board;

    @Setup
    public void draw() {
      board = square(side);
    }
  }

  /** 632² is a tenth of 2000². */
  @State(Scope.Benchmark)
  public static class ForPolynomial {
    @Param({"500", "632", "2000"})
    public int side;

    Board board;

    @Setup
    public void draw() {
      board = square(side);
    }
  }

  /** A board and its answer as flat arrays with a border of zeros, so that no cell is special. */
  @State(Scope.Benchmark)
  public static class ForPass {
    @Param("2000")
    public int side;

    byte[] cells;
    byte[] presses;

    @Setup
    public void draw() {
      Board board = square(side);
      Outcome outcome = Solver.of(PUZZLE).using("polynomial").solve(board);
      cells = bordered(board);
      presses = bordered(((Outcome.Solved) outcome).moves().counts().orElseThrow());
      if (!Arrays.equals(apply(), new byte[cells.length])) {
        throw new IllegalStateException("The pass does not clear the board");
      }
    }

    byte[] apply() {
      byte[] cells = this.cells;
      byte[] presses = this.presses;
      byte[] after = new byte[cells.length];
      int width = side + 2;
      for (int row = 1; row <= side; row++) {
        for (int at = row * width + 1, end = at + side; at < end; at++) {
          int around =
              presses[at - width] + presses[at - 1] + presses[at + 1] + presses[at + width];
          after[at] = (byte) ((cells[at] + 2 * presses[at] + around) % 3);
        }
      }
      return after;
    }

    private byte[] bordered(Board board) {
      byte[] flat = new byte[(side + 2) * (side + 2)];
      for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
          flat[(row + 1) * (side + 2) + column + 1] = (byte) board.get(row, column);
        }
      }
      return flat;
    }
  }

  @Benchmark
  public Outcome chase(ForChase state) {
    return Solver.of(PUZZLE).using("chase").solve(state.board);
  }

  @Benchmark
  public Outcome polynomial(ForPolynomial state) {
    return Solver.of(PUZZLE).using("polynomial").solve(state.board);
  }

  @Benchmark
  public byte[] pass(ForPass state) {
    return state.apply();
  }

  private static Board square(int side) {
    return Inputs.solvable(PUZZLE, new Shape(side, side));
  }
}
