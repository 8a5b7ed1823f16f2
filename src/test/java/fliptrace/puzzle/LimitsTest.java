package fliptrace.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.message.RefusalException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A board at a method's limit really works, and one row more is refused by its shape alone. */
class LimitsTest {
  @ParameterizedTest
  @CsvSource({
    "gambler-bo,3,chase,500000,2",
    "lights-out,97,full,40,40",
    "lights-out,97,full,1600,1",
    "lights-out,2,enumerate,1,22",
    "lights-out,97,enumerate,36,3",
  })
  void theLargestBoardIsSolved(String id, int p, String method, int rows, int columns) {
    Solver solver = Solver.of(Catalog.puzzle(id).withModulus(p)).using(method);
    Board board = new SplitMix64(p).nextBoard(new Shape(rows, columns), p);
    Outcome outcome = solver.solve(board);

    assertThat(new Referee(solver.puzzle().rule()).verifies(board, outcome)).isTrue();
    assertThatThrownBy(() -> solver.methodToSolve(new Shape(rows + 1, columns)))
        .isInstanceOf(RefusalException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "lights-out,97,chase,40,40",
    "lights-out,97,polynomial,40,40",
    "gambler-bo,3,chase,40,1",
    "gambler-bo,3,polynomial,40,1",
    "gambler-bo,3,full,6,6",
    "gambler-bo,3,full,1,36",
    "gambler-bo,3,enumerate,3,10",
    "binary-table,2,sweep,100,100",
    "binary-table,2,cell-by-cell,50,50",
    "binary-table,2,optimal,100,10",
    "binary-table,2,optimal,10,100",
  })
  void theLargestBoardIsTraced(String id, int p, String method, int rows, int columns) {
    Solver solver = Solver.of(Catalog.puzzle(id).withModulus(p)).using(method);
    Board board = new SplitMix64(p).nextBoard(new Shape(rows, columns), p);
    Outcome outcome = solver.tell(board).outcome();

    assertThat(new Referee(solver.puzzle().rule()).verifies(board, outcome)).isTrue();
    assertThatThrownBy(() -> solver.methodToTrace(new Shape(rows + 1, columns)))
        .isInstanceOf(RefusalException.class);
  }
}
