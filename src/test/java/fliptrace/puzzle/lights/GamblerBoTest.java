package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.Boards;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Counter;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GamblerBoTest {
  private final GamblerBo puzzle = new GamblerBo();
  private final Solver chase = Solver.of(puzzle).using("chase");
  private final Referee referee = new Referee(puzzle.rule());
  private final SplitMix64 random = new SplitMix64(5755);

  @Test
  void theThreeByThreeExampleChasesToItsOnlyAnswer() {
    Board board = Boards.of("120/012/201");
    Trace trace = chase.trace(board);

    assertThat(Traces.after(trace, "equations", "expressions").get(0).split("/"))
        .containsExactly(
            "x₁" + "x₂" + "x₃",
            "x₁+2x₂+2" + "2x₁+x₂+2x₃+1" + "2x₂+x₃",
            "x₁+x₂+x₃+1" + "x₁+2x₂+x₃+1" + "x₁+x₂+x₃",
            "2x₁+2" + "2x₂+2" + "2x₃+1");
    assertThat(Traces.after(trace, "equations", "matrix")).containsExactly("2001/0201/0022");
    assertThat(Presses.of(chase.solve(board))).isEqualTo(Boards.of("221/202/022"));
    assertThat(Traces.caption(trace.lastStep())).contains("13 presses", "No shorter");
  }

  @Test
  void theTwoByFourExampleNeedsFourSubtractions() {
    Board board = Boards.of("1201/0120");

    assertThat(chase.trace(board).steps())
        .filteredOn(step -> step.kind().equals("subtract"))
        .hasSize(4);
    assertThat(Presses.of(chase.solve(board))).isEqualTo(Boards.of("0112/1110"));
  }

  @Test
  void aFreeUnknownIsZeroAndItsQuietPatternProvesAnotherBoardImpossible() {
    Outcome.Solved solved = (Outcome.Solved) chase.solve(Boards.of("11/11"));
    Outcome.Impossible impossible = (Outcome.Impossible) chase.solve(Boards.of("10/00"));

    assertThat(Presses.of(solved)).isEqualTo(Boards.of("10/01"));
    assertThat(solved.minimal()).isFalse();
    assertThat(puzzle.quietPatterns(new Shape(2, 2))).containsExactly(Boards.of("21/12"));
    assertThat(impossible.weights()).isEqualTo(Boards.of("21/12"));
    assertThat(chase.trace(Boards.of("10/00")).steps())
        .filteredOn(step -> List.of("weights", "invariant").contains(step.kind()))
        .map(
            step ->
                step.working().orElseThrow().lines().stream()
                    .map(line -> line.values().get(0))
                    .toList())
        .containsExactly(List.of(2, 0, 0, 0, 2), List.of(4, 1, 1, 0, 0));
  }

  /**
   * An independent program's means over 1,000 boards of its own; chance moves each by about 0.1.
   */
  @Test
  void freeUnknownsAtZeroCostAboutFivePressesTooManyAtFiveByFive() {
    long plain = 0;
    long fewest = 0;
    for (int drawn = 0; drawn < 1000; drawn++) {
      Board board = solvable(5, 5);
      plain += Presses.of(chase.solve(board)).sum();
      fewest += Presses.of(chase.minimal().solve(board)).sum();
    }
    assertThat(plain / 1000.0).isBetween(21.4, 22.4);
    assertThat(fewest / 1000.0).isBetween(16.8, 17.4);
  }

  @ParameterizedTest
  @CsvSource({"4, 2, true", "5, 4, true", "2, 4, false", "3, 3, false"})
  void someShapesNeedASwap(int rows, int columns, boolean swaps) {
    List<Step> steps = chase.trace(solvable(rows, columns)).steps();
    assertThat(steps.stream().anyMatch(step -> step.kind().equals("swap"))).isEqualTo(swaps);
  }

  @Test
  void fiveByTwoHasNoCoefficientAtAll() {
    assertThat(Traces.after(chase.trace(solvable(5, 2)), "equations", "matrix"))
        .containsExactly("000/000");
  }

  @Test
  void all900ShapesAreSolvedWithinTheBoundOrProvenImpossible() {
    List<Integer> squares = new ArrayList<>();
    int singular = 0;
    int impossible = 0;
    for (int rows = 1; rows <= 30; rows++) {
      for (int columns = 1; columns <= 30; columns++) {
        Board board = solvable(rows, columns);
        Outcome.Solved solved = (Outcome.Solved) chase.solve(board);
        int nullity = solved.nullity().orElseThrow();
        assertThat(referee.verifies(board, solved)).as("%s", board).isTrue();
        assertThat(solved.moves().count()).isLessThanOrEqualTo(2L * rows * columns);
        assertThat(puzzle.quietPatterns(board.shape())).hasSize(nullity);

        Board any = random.nextBoard(board.shape(), 3);
        Outcome outcome = chase.solve(any);
        assertThat(referee.verifies(any, outcome)).as("%s", any).isTrue();
        impossible += outcome instanceof Outcome.Impossible ? 1 : 0;
        singular += nullity > 0 ? 1 : 0;
        if (rows == columns) {
          squares.add(nullity);
        }
      }
    }
    assertThat(squares)
        .containsExactly(
            0, 1, 0, 2, 3, 0, 0, 4, 2, 0, 3, 6, 6, 7, 0, 0, 12, 0, 6, 1, 0, 0, 3, 2, 6, 13, 6, 0, 9,
            0);
    assertThat(singular).isEqualTo(390);
    assertThat(impossible).isBetween(260, 390);
  }

  @Test
  void buildingTheExpressionsCostsFarMoreThanEliminating() {
    Trace trace = chase.trace(solvable(30, 30));
    long built = operationsAt(trace, "equations");

    assertThat(built).isBetween(108_000L, 112_000L);
    assertThat(operationsAt(trace, "staircase") - built).isBetween(5_000L, 7_000L);
  }

  @Test
  void theFullSystemGrowsNearTheFifthPower() {
    double ratio = (double) countFull(solvable(30, 30)) / countFull(solvable(15, 15));
    assertThat(Math.log(ratio) / Math.log(2)).isBetween(4.7, 5.3);
  }

  @ParameterizedTest
  @CsvSource({"2, 5000", "5000, 2", "1, 200000", "5, 601"})
  void veryWideAndVeryTallBoardsAreSolvedOrProvenImpossible(int rows, int columns) {
    Board board = solvable(rows, columns);
    Board any = random.nextBoard(board.shape(), 3);

    assertThat(referee.replay(board, ((Outcome.Solved) chase.solve(board)).moves()).isClear())
        .isTrue();
    assertThat(referee.verifies(any, chase.solve(any))).isTrue();
  }

  @Test
  void aBoardTurnedOnItsSideKeepsItsProofUpright() {
    Grid grid = new Grid(new Shape(2, 602));
    grid.set(0, 0, 1);
    Board board = grid.freeze();
    Outcome.Impossible proof = (Outcome.Impossible) chase.solve(board);

    assertThat(proof.weights().shape()).isEqualTo(board.shape());
    assertThat(referee.verifies(board, proof)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "enumerate; 30; 30; 3ᵐ·nm at most 100,000,000",
        "enumerate; 1; 5000; The method chase can take it",
        "full; 41; 40; at most 1,600 cells",
        "chase; 601; 601; a shorter side of at most 600"
      })
  void aBoardBeyondAMethodIsRefusedWithTheLimit(String method, int n, int m, String words) {
    assertThatThrownBy(() -> Solver.of(puzzle).using(method).methodToSolve(new Shape(n, m)))
        .isInstanceOfSatisfying(
            RefusalException.class,
            refusal -> assertThat(Phrases.in(Language.EN).text(refusal.reason())).contains(words));
  }

  private Board solvable(int rows, int columns) {
    return RandomBoards.solvable(puzzle.rule(), new Shape(rows, columns), random);
  }

  private long countFull(Board board) {
    Counter.Total total = new Counter.Total();
    assertThat(referee.verifies(board, Solver.of(puzzle).using("full").solve(board, total)))
        .isTrue();
    return total.operations();
  }

  private static long operationsAt(Trace trace, String kind) {
    return trace.steps().stream()
        .filter(step -> step.kind().equals(kind))
        .findFirst()
        .orElseThrow()
        .operations();
  }
}
