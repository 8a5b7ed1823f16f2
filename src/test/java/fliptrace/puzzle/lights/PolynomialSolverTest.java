package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Counter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolynomialSolverTest {
  private final SplitMix64 random = new SplitMix64(7);

  @ParameterizedTest
  @CsvSource({
    "gambler-bo,3,30",
    "lights-out,2,30",
    "lights-out,3,30",
    "lights-out,5,30",
    "lights-out,7,30",
    "lights-out,97,12"
  })
  void everyShapeGetsTheChasesPressesOrAProof(String id, int p, int longestSide) {
    Puzzle puzzle = Catalog.puzzle(id).withModulus(p);
    int impossible = 0;
    for (int rows = 1; rows <= longestSide; rows++) {
      for (int columns = 1; columns <= longestSide; columns++) {
        Shape shape = new Shape(rows, columns);
        Outcome outcome = agreed(puzzle, random.nextBoard(shape, p));
        if (outcome instanceof Outcome.Impossible) {
          impossible++;
          agreed(puzzle, RandomBoards.solvable(puzzle.rule(), shape, random));
        }
      }
    }
    assertThat(impossible).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"2,601", "5,599", "5,2003", "2003,5"})
  void longBoardsAreTurnedAsTheChaseTurnsThem(int rows, int columns) {
    Puzzle puzzle = Catalog.puzzle("gambler-bo");
    Shape shape = new Shape(rows, columns);

    assertThat(agreed(puzzle, RandomBoards.solvable(puzzle.rule(), shape, random)))
        .isInstanceOf(Outcome.Solved.class);
    agreed(puzzle, random.nextBoard(shape, 3));
  }

  @ParameterizedTest
  @CsvSource({"gambler-bo,3,728,728", "lights-out,97,701,700", "lights-out,2,2,600001"})
  void boardsBeyondTheChaseFallToItInLinearWork(String id, int p, int rows, int columns) {
    Puzzle puzzle = Catalog.puzzle(id).withModulus(p);
    Shape shape = new Shape(rows, columns);
    Board board = random.nextBoard(shape, p);
    Counter.Total counter = new Counter.Total();

    Outcome outcome = Solver.of(puzzle).solve(board, counter);

    assertThat(Solver.of(puzzle).methodToSolve(shape).id()).isEqualTo("polynomial");
    assertThat(new Referee(puzzle.rule()).verifies(board, outcome)).isTrue();
    assertThat(counter.operations()).isLessThan(25 * shape.cells());
  }

  @ParameterizedTest
  @CsvSource({"gambler-bo,3,17,17,12", "lights-out,2,19,19,16", "gambler-bo,3,5,2,2"})
  void eachQuietPatternPressesOneFreeUnknownOnce(
      String id, int p, int rows, int columns, int nullity) {
    Puzzle puzzle = Catalog.puzzle(id);
    Board board = random.nextBoard(new Shape(rows, columns), p);
    List<Board> patterns = puzzle.quietPatterns(board.shape());

    assertThat(patterns).hasSize(nullity);
    for (int index = 0; index < nullity; index++) {
      Board pattern = patterns.get(index);
      assertThat(new Referee(puzzle.rule()).replay(board, Moves.counted(pattern))).isEqualTo(board);
      for (int free = 0; free < nullity; free++) {
        assertThat(pattern.get(0, columns - nullity + free)).isEqualTo(free == index ? 1 : 0);
      }
    }
  }

  @Test
  void aVeryWideBoardHasQuietPatternsOfItsOwnShape() {
    Puzzle puzzle = Catalog.puzzle("lights-out");
    Board clear = new Grid(new Shape(1, 50_000)).freeze();

    assertThat(puzzle.quietPatterns(clear.shape()))
        .map(pattern -> pattern.toLine(2))
        .containsExactly("110".repeat(16_666) + "11");
  }

  private static Outcome agreed(Puzzle puzzle, Board board) {
    Outcome chase = Solver.of(puzzle).using("chase").solve(board);
    Outcome polynomial = Solver.of(puzzle).using("polynomial").solve(board);
    assertThat(new Referee(puzzle.rule()).verifies(board, polynomial)).as("%s", board).isTrue();
    assertThat(polynomial.nullity()).isEqualTo(chase.nullity());
    if (chase instanceof Outcome.Solved) {
      assertThat(polynomial).isEqualTo(chase);
    }
    return polynomial;
  }
}
