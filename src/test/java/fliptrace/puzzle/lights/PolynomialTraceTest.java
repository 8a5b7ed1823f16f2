package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.TraceAudit;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Panel;
import fliptrace.trace.Playhead;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolynomialTraceTest {
  @Test
  void theLessonsBoardShowsTheLessonsPolynomials() {
    Solver solver = Solver.of(Catalog.puzzle("gambler-bo")).using("polynomial");
    Trace trace = solver.trace(Boards.of("1201/0120"));

    assertThat(Traces.after(trace, "leftover", "trial")).containsExactly("0000/2102/1112");
    // U, r, P, s, g and x.
    assertThat(Traces.after(trace, "solve", "polynomials").get(0).split("/", -1))
        .containsSubsequence("10001", "2100", "110", "1121", "1", "2102");
    assertThat(Traces.after(trace, "gcd", "multipliers")).containsExactly("0/1/212/2212");
    // Step 8 spreads the row 0 1 0 0, which is shown as a row and not as coefficients.
    assertThat(Traces.caption(trace.steps().get(7))).contains("ones in columns 1 and 3");
    assertThat(Traces.after(trace, "build-u", "rows").get(1)).endsWith("/1010");
  }

  @ParameterizedTest
  @CsvSource({"gambler-bo,3,2", "lights-out,2,1", "lights-out,5,1"})
  void everyShownPolynomialMeansWhatItsStepSays(String id, int p, int centre) {
    Puzzle puzzle = Catalog.puzzle(id).withModulus(p);
    Solver solver = Solver.of(puzzle).using("polynomial");
    SplitMix64 random = new SplitMix64(p);
    for (int rows = 1; rows <= 5; rows++) {
      for (int columns = 1; columns <= 5; columns++) {
        Shape shape = new Shape(rows, columns);
        for (Board board :
            List.of(
                random.nextBoard(shape, p), RandomBoards.solvable(puzzle.rule(), shape, random))) {
          Trace trace = TraceAudit.check(solver, board);
          assertThat(trace.steps())
              .filteredOn(step -> step.kind().equals("chase-row"))
              .hasSize(rows);
          new Replay(trace, board, centre).run();
        }
      }
    }
  }

  @Test
  void aLargeTraceKeepsItsCaptionsShortAndItsKeyStepsAsk() {
    Puzzle puzzle = Catalog.puzzle("gambler-bo");
    Board board = RandomBoards.solvable(puzzle.rule(), new Shape(29, 29), new SplitMix64(1));
    Trace trace = Solver.of(puzzle).using("polynomial").trace(board);

    new Replay(trace, board, 2).run();
    assertThat(trace.steps()).map(Traces::caption).allMatch(caption -> caption.length() <= 260);
    assertThat(trace.steps())
        .filteredOn(step -> step.key() && step.question().isEmpty())
        .map(Step::kind)
        .containsOnly("start", "solved");
  }

  /** Checks each polynomial by what it does to rows, with none of the solver's algebra. */
  private static final class Replay {
    private final Trace trace;
    private final Playhead playhead;
    private final Board board;
    private final int centre;
    private final int n;
    private final int m;
    private final int[] zeros;
    private int chased;
    private int units;
    private int forced;
    private int divisions;

    Replay(Trace trace, Board board, int centre) {
      this.trace = trace;
      this.board = board;
      this.centre = centre;
      playhead = new Playhead(trace);
      n = board.rows();
      m = board.columns();
      zeros = new int[m];
    }

    void run() {
      while (playhead.advance()) {
        switch (playhead.step().kind()) {
          case "chase-row" ->
              assertThat(line("trial", ++chased)).isEqualTo(chase(zeros, chased, true));
          case "build-u" -> assertThat(named(line("units", ++units))).isEqualTo(unit(units));
          case "name-row" -> assertThat(named(found("r"))).isEqualTo(chase(zeros, n, true));
          case "build-p" ->
              assertThat(named(line("forced", ++forced))).isEqualTo(chase(unit(0), forced, false));
          case "divide" -> division(++divisions + 1);
          case "gcd" -> assertThat(timesP(found("s"))).isEqualTo(named(found("g")));
          case "divide-leftover" ->
              assertThat(plus(apply(found("r ÷ g"), named(found("g"))), 1, named(found("r mod g"))))
                  .isEqualTo(named(found("r")));
          case "solve" -> assertThat(chase(named(found("x")), n, true)).isEqualTo(zeros);
          case "quiet-row" -> assertThat(chase(line("weighing", 0), n, false)).isEqualTo(zeros);
          default -> {}
        }
      }
      assertThat(List.of(chased, units, forced)).containsExactly(n, m, n);
    }

    private void division(int line) {
      int[] remainder = named(line("remainders", line));
      if (!Arrays.equals(remainder, zeros)) {
        assertThat(timesP(line("multipliers", line))).isEqualTo(remainder);
      }
    }

    private int[] timesP(int[] polynomial) {
      return chase(named(polynomial), n, false);
    }

    /** The presses so many rows below the first, on the board or on a clear one. */
    private int[] chase(int[] first, int rows, boolean onBoard) {
      int[] above = zeros;
      int[] here = first;
      for (int row = 0; row < rows; row++) {
        int[] sum = plus(plus(spread(here), centre, here), 1, above);
        for (int column = 0; onBoard && column < m; column++) {
          sum[column] += board.get(row, column);
        }
        above = here;
        here = plus(zeros, -1, sum);
      }
      return here;
    }

    private int[] named(int[] polynomial) {
      return apply(polynomial, unit(0));
    }

    /** Coefficients run from the highest power, as in the panels. */
    private int[] apply(int[] polynomial, int[] row) {
      int[] sum = zeros;
      for (int coefficient : polynomial) {
        sum = plus(spread(sum), coefficient, row);
      }
      return sum;
    }

    private int[] spread(int[] row) {
      return IntStream.range(0, m)
          .map(at -> (at > 0 ? row[at - 1] : 0) + (at + 1 < m ? row[at + 1] : 0))
          .toArray();
    }

    private int[] plus(int[] row, int times, int[] other) {
      return IntStream.range(0, m)
          .map(at -> Math.floorMod(row[at] + times * other[at], trace.modulus()))
          .toArray();
    }

    private int[] unit(int column) {
      return IntStream.range(0, m).map(at -> at == column ? 1 : 0).toArray();
    }

    private int[] found(String name) {
      Panel panel = trace.panels().get(Traces.panel(trace, "polynomials"));
      return line("polynomials", panel.rowLabels().indexOf(name));
    }

    private int[] line(String id, int row) {
      int panel = Traces.panel(trace, id);
      return IntStream.range(0, trace.panels().get(panel).columns())
          .map(column -> Integer.parseInt("0" + playhead.value(panel, row, column)))
          .toArray();
    }
  }
}
