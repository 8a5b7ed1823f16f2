package fliptrace;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import fliptrace.site.walkthrough.Listing;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Audits every method of the catalog, so that a new puzzle is covered by being listed. */
class EveryTraceTest {
  @Test
  void tracesFollowTheRuleAndReachEveryLabelledLine() {
    Set<String> labelled = new TreeSet<>();
    Set<String> reached = new TreeSet<>();
    for (Puzzle listed : Catalog.grids()) {
      for (int modulus : listed.moduli().stream().limit(3).toList()) {
        Puzzle puzzle = listed.withModulus(modulus);
        for (Board board : boards(puzzle)) {
          for (Solver solver : solvers(puzzle, board.shape())) {
            Trace trace = TraceAudit.check(solver, board);
            List<String> used = trace.steps().stream().map(Step::label).distinct().toList();
            List<String> offered = new ArrayList<>(List.of(""));
            for (String source : trace.sources()) {
              for (String label : Listing.of(source).labels()) {
                offered.add(label);
                labelled.add(source + ":" + label);
                if (used.contains(label)) {
                  reached.add(source + ":" + label);
                }
              }
            }
            assertThat(offered).as(trace.method()).doesNotHaveDuplicates().containsAll(used);
          }
        }
      }
    }
    assertThat(reached).isNotEmpty().containsAll(labelled);
  }

  private static List<Solver> solvers(Puzzle puzzle, Shape shape) {
    List<Solver> solvers = new ArrayList<>(List.of(Solver.of(puzzle).minimal()));
    for (Method method : puzzle.methods()) {
      if (method.traces().allows(shape)) {
        solvers.add(Solver.of(puzzle).using(method.id()));
      }
    }
    return solvers;
  }

  /** Clear, solvable and arbitrary boards, of shapes with swaps, free unknowns and odd sides. */
  private static List<Board> boards(Puzzle puzzle) {
    SplitMix64 random = new SplitMix64(2965);
    List<Board> boards = new ArrayList<>();
    for (int size : new int[] {11, 13, 41, 22, 23, 32, 24, 42, 33, 34, 43, 44, 52, 54, 27}) {
      Shape shape = new Shape(size / 10, size % 10);
      if (Math.min(shape.rows(), shape.columns()) >= puzzle.shortestSide()) {
        boards.add(new Grid(shape).freeze());
        boards.add(RandomBoards.solvable(puzzle.rule(), shape, random));
        boards.add(RandomBoards.solvable(puzzle.rule(), shape, random));
        boards.add(random.nextBoard(shape, puzzle.rule().modulus()));
      }
    }
    return boards;
  }
}
