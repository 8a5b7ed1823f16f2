package fliptrace.puzzle.refrigerator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.Boards;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefrigeratorTest {
  private final Refrigerator puzzle = new Refrigerator();
  private final Solver solver = Solver.of(puzzle);
  private final Referee referee = new Referee(puzzle.rule());

  @Test
  void theJudgesSampleCancelsFourteenTurnsToSix() {
    Board board = Boards.of("0100/0000/0000/0100");
    Trace trace = solver.trace(board);

    assertThat(Traces.after(trace, "mark", "marks"))
        .containsExactly("1111/0100/0100/0100", "1211/0200/0200/1211");
    assertThat(((Outcome.Solved) solver.solve(board)).moves())
        .map(Object::toString)
        .containsExactly("(1, 1)", "(1, 3)", "(1, 4)", "(4, 1)", "(4, 3)", "(4, 4)");
  }

  @Test
  void all65536RefrigeratorsGetTheirShortestAnswer() {
    int[] fewest = fewestTurns(4, 4);
    for (int number = 0; number < fewest.length; number++) {
      Board board = Boards.numbered(4, 4, 2, number);
      Outcome.Solved marks = (Outcome.Solved) solver.using("marks").solve(board);
      Outcome.Solved parity = (Outcome.Solved) solver.using("parity").solve(board);
      assertThat(referee.verifies(board, marks)).isTrue();
      assertThat(marks.moves().count()).isEqualTo(fewest[number]);
      assertThat(parity).isEqualTo(marks);
      if (number % 257 == 0) {
        assertThat(solver.using("search").solve(board)).isEqualTo(marks);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,4", "5,1", "2,3", "3,2", "3,3", "3,4", "4,3", "2,5"})
  void oddShapesAgreeWithBreadthFirstSearch(int rows, int columns) {
    int[] fewest = fewestTurns(rows, columns);
    long solvable = Arrays.stream(fewest).filter(turns -> turns >= 0).count();
    for (int number = 0; number < fewest.length; number++) {
      Board board = Boards.numbered(rows, columns, 2, number);
      Outcome parity = solver.using("parity").solve(board);
      Outcome search = solver.using("search").solve(board);
      assertThat(referee.verifies(board, parity)).as("parity on %s", board).isTrue();
      assertThat(referee.verifies(board, search)).as("search on %s", board).isTrue();
      assertThat(search instanceof Outcome.Solved solved ? solved.moves().count() : -1)
          .isEqualTo(fewest[number]);
      assertThat(solvable << parity.nullity().orElseThrow()).isEqualTo(fewest.length);
    }
  }

  @ParameterizedTest
  @CsvSource({"3,4,3", "4,3,3", "5,7,10", "6,6,0"})
  void quietPatternsChangeNothing(int rows, int columns, int nullity) {
    Shape shape = new Shape(rows, columns);
    Board board = new SplitMix64(1).nextBoard(shape, 2);
    assertThat(puzzle.quietPatterns(shape))
        .hasSize(nullity)
        .doesNotHaveDuplicates()
        .allMatch(pattern -> referee.replay(board, Moves.counted(pattern)).equals(board));
  }

  @Test
  void marksRefusesAnOddBoardAndNamesAMethodThatTakesIt() {
    assertThatThrownBy(() -> solver.using("marks").solve(Boards.of("100/000/000")))
        .isInstanceOfSatisfying(
            RefusalException.class,
            refusal ->
                assertThat(Phrases.in(Language.EN).text(refusal.reason()))
                    .isEqualTo(
                        "The method marks solves boards with an even number of rows and of columns"
                            + " and at most 400 rows and 400 columns; this one is 3×3. The method"
                            + " parity can take it."));
  }

  /** By breadth-first search from the open door, with a rule written anew; −1 if impossible. */
  private static int[] fewestTurns(int rows, int columns) {
    int cells = rows * columns;
    List<Integer> crosses = new ArrayList<>();
    for (int handle = 0; handle < cells; handle++) {
      int cross = 0;
      for (int other = 0; other < cells; other++) {
        if (other / columns == handle / columns || other % columns == handle % columns) {
          cross |= 1 << other;
        }
      }
      crosses.add(cross);
    }
    int[] fewest = new int[1 << cells];
    Arrays.fill(fewest, 1, fewest.length, -1);
    Queue<Integer> queue = new ArrayDeque<>(List.of(0));
    while (!queue.isEmpty()) {
      int board = queue.remove();
      for (int cross : crosses) {
        if (fewest[board ^ cross] < 0) {
          fewest[board ^ cross] = fewest[board] + 1;
          queue.add(board ^ cross);
        }
      }
    }
    return fewest;
  }
}
