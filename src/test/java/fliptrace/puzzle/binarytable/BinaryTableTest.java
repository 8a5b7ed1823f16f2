package fliptrace.puzzle.binarytable;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.Message;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BinaryTableTest {
  private static final Puzzle PUZZLE = new BinaryTable();
  private static final Referee REFEREE = new Referee(PUZZLE.rule());

  @ParameterizedTest
  @CsvSource({"2,2", "2,3", "3,2", "2,4", "4,2", "3,3", "3,4", "4,3", "4,4"})
  void theSweepClearsEveryTableAndItsMoveCountIsBinomial(int rows, int columns) {
    int cells = rows * columns;
    long[] byMoves = new long[cells + 1];
    Boards.all(rows, columns, 2).forEach(board -> byMoves[moves("sweep", board)]++);
    long choose = 1;
    for (int count = 0; count <= cells; count++) {
      assertThat(byMoves[count]).as("tables of %d moves", count).isEqualTo(choose);
      choose = choose * (cells - count) / (count + 1);
    }
  }

  @ParameterizedTest
  @CsvSource({"2,2", "2,3", "3,2", "2,4", "4,2", "3,3", "3,4", "4,3", "4,4"})
  void cellByCellSpendsThreeMovesOnEachOne(int rows, int columns) {
    assertThat(Boards.all(rows, columns, 2))
        .allMatch(board -> moves("cell-by-cell", board) == 3 * board.sum());
  }

  @Test
  void seededTablesUpToTheJudgesLargestAreClearedWithinTheBound() {
    SplitMix64 random = new SplitMix64(1439);
    List<Shape> shapes =
        new ArrayList<>(List.of(new Shape(100, 100), new Shape(2, 99), new Shape(99, 2)));
    while (shapes.size() < 40) {
      shapes.add(new Shape(2 + random.nextInt(99), 2 + random.nextInt(99)));
    }
    for (Shape shape : shapes) {
      Board board = random.nextBoard(shape, 2);
      assertThat((long) moves("sweep", board)).isLessThanOrEqualTo(shape.cells());
      assertThat((long) moves("cell-by-cell", board)).isEqualTo(3 * board.sum());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2,2,1 4 6 4 1",
    "2,3,1 8 25 24 6",
    "3,2,1 8 25 24 6",
    "3,3,1 16 105 220 150 20",
    "4,4,1 36 582 4716 17106 25740 15047 2276 32"
  })
  void optimalGivesTheKnownDistributions(int rows, int columns, String expected) {
    int[] byMoves = new int[expected.split(" ", -1).length];
    Boards.all(rows, columns, 2).forEach(board -> byMoves[moves("optimal", board)]++);
    assertThat(Arrays.stream(byMoves).mapToObj(Integer::toString))
        .containsExactly(expected.split(" ", -1));
  }

  @Test
  void theLessonsTableTakesSixMovesBySweepAndFourAtBest() {
    assertThat(moves("sweep", Boards.of("101/011/110"))).isEqualTo(6);
    assertThat(moves("optimal", Boards.of("101/011/110"))).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({"3,4", "4,3", "2,7", "7,2", "3,5", "6,3"})
  void optimalAgreesWithBreadthFirstSearch(int rows, int columns) {
    int[] distances = distances(rows, columns);
    int stride = distances.length / 4096 | 1;
    for (int number = 0; number < distances.length; number += stride) {
      Board board = Boards.numbered(rows, columns, 2, number);
      assertThat(moves("optimal", board)).as("%s", board).isEqualTo(distances[number]);
    }
  }

  /** A move flips three cells, so ones that form k separate Ls need exactly k moves. */
  @ParameterizedTest
  @CsvSource({"10,240", "240,10"})
  void optimalStaysExactOnAStripLongEnoughToBeCheckpointed(int rows, int columns) {
    SplitMix64 random = new SplitMix64(7);
    int[][] cells = new int[rows][columns];
    int planted = 0;
    for (int top = 0; top < rows; top += 2) {
      for (int left = 0; left < columns; left += 2) {
        int gap = random.nextInt(5);
        for (int place = 0; gap < 4 && place < 4; place++) {
          cells[top + place / 2][left + place % 2] = place == gap ? 0 : 1;
        }
        planted += gap < 4 ? 1 : 0;
      }
    }
    assertThat(moves("optimal", Board.of(cells))).isEqualTo(planted);
  }

  @Test
  void aShortestAnswerIsClaimedOnlyWhereTheShorterSideIsAtMostTen() {
    Solver solver = Solver.of(PUZZLE).minimal();
    Board narrow = new SplitMix64(1).nextBoard(new Shape(12, 10), 2);
    Board wide = new SplitMix64(1).nextBoard(new Shape(12, 11), 2);
    assertThat(((Outcome.Solved) solver.solve(narrow)).minimal()).isTrue();
    assertThat(((Outcome.Solved) solver.solve(wide)).minimal()).isFalse();
    assertThat(REFEREE.verifies(wide, solver.solve(wide))).isTrue();
    assertThat(solver.methodToTrace(new Shape(10, 100)).id()).isEqualTo("optimal");
  }

  @Test
  void theRuleAllowsExactlyTheFourLsOfEachSquare() {
    Shape shape = new Shape(3, 4);
    List<Move> legal = new ArrayList<>();
    for (int triple = 0; triple < 12 * 12 * 12; triple++) {
      Move move = new Move(List.of(cell(triple % 12), cell(triple / 12 % 12), cell(triple / 144)));
      if (REFEREE.objection(shape, move).isEmpty()) {
        legal.add(move);
      }
    }
    List<Move> listed = new ArrayList<>();
    PUZZLE.rule().forEachMove(shape, listed::add);
    assertThat(listed).hasSize(6 * 4).doesNotHaveDuplicates();
    assertThat(legal).as("each L in its six orders").hasSize(6 * listed.size()).containsAll(listed);
  }

  @ParameterizedTest
  @CsvSource({
    "sweep,010/000/000,row",
    "sweep,000/000/100,column",
    "sweep,000/001/000,block",
    "optimal,011/001/000,row",
    "optimal,0110/0100,other"
  })
  void aHintGivesTheReasonThatHoldsForItsMove(String method, String line, String reason) {
    Board board = Boards.of(line);
    Moves answer = ((Outcome.Solved) Solver.of(PUZZLE).using(method).solve(board)).moves();
    Message hint = PUZZLE.whyMove(board, answer.iterator().next(), answer);
    assertThat(hint.key()).isEqualTo("binary-table.hint." + reason);
  }

  private static Cell cell(int index) {
    return new Cell(index / 4, index % 4);
  }

  /** The length of the method's answer, which must clear the board by legal moves. */
  private static int moves(String method, Board board) {
    Outcome outcome = Solver.of(PUZZLE).using(method).solve(board);
    if (!REFEREE.verifies(board, outcome)) {
      throw new AssertionError(method + " does not clear " + board);
    }
    return (int) ((Outcome.Solved) outcome).moves().count();
  }

  /** The fewest moves for each table, numbered as {@link Boards#numbered} does. */
  private static int[] distances(int rows, int columns) {
    List<Integer> ells = new ArrayList<>();
    for (int corner = 0; corner < (rows - 1) * columns; corner++) {
      int square = (0b11 | 0b11 << columns) << corner;
      for (int rest = square; rest != 0 && corner % columns < columns - 1; rest &= rest - 1) {
        ells.add(square ^ Integer.lowestOneBit(rest));
      }
    }
    int[] distances = new int[1 << (rows * columns)];
    Queue<Integer> queue = new ArrayDeque<>(List.of(0));
    while (!queue.isEmpty()) {
      int table = queue.remove();
      for (int ell : ells) {
        if (table != ell && distances[table ^ ell] == 0) {
          distances[table ^ ell] = distances[table] + 1;
          queue.add(table ^ ell);
        }
      }
    }
    return distances;
  }
}
