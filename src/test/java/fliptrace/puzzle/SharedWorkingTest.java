package fliptrace.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Moment;
import fliptrace.TraceAudit;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.shortest.Odometer;
import fliptrace.trace.Role;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the working of played moves, proofs and tries to the panels beside it. */
class SharedWorkingTest {
  private static final List<Moment> ALL = new ArrayList<>();

  static {
    SplitMix64 random = new SplitMix64(11);
    add("lights-out", 2, 2, 3, random);
    add("lights-out", 2, 5, 5, random);
    add("lights-out", 2, 9, 9, random);
    add("lights-out", 7, 1, 5, random);
    add("gambler-bo", 3, 2, 2, random);
    add("gambler-bo", 3, 8, 8, random);
    add("refrigerator", 2, 3, 3, random);
    add("refrigerator", 2, 9, 4, random);
  }

  @Test
  void aPlayedMoveGoesFromTheOldBoardToTheNew() {
    for (Blackboard shown : ofKinds("move")) {
      Board was = shown.moment().was("board");
      Board is = shown.moment().is("board");
      if (shown.moment().trace().puzzle().equals("refrigerator")) {
        int opened = Moment.sum(was, (r, c) -> was.get(r, c) > is.get(r, c) ? 1 : 0);
        int closed = Moment.sum(was, (r, c) -> was.get(r, c) < is.get(r, c) ? 1 : 0);
        shown.reads(was.sum(), opened, closed, is.sum());
      } else {
        shown.changes("board");
      }
    }
  }

  @Test
  void theWeightedSumHasEveryTermOfTheBoard() {
    for (Blackboard shown : ofKinds("weights")) {
      assertTerms(shown, shown.moment().was("board"), shown.moment().is("weights"));
    }
  }

  @Test
  void theMoveNamedAddsNothingToTheWeightedSum() {
    for (Blackboard shown : ofKinds("invariant")) {
      Board effect = effectOfNamedCell(shown);
      assertTerms(shown, effect, shown.moment().was("weights"));
      assertThat(shown.lit("weights", Role.FOCUS)).hasSameElementsAs(Stage.nonZero(effect));
    }
    for (Blackboard shown : ofKinds("impossible")) {
      Moment moment = shown.moment();
      long sum = Referee.weightedSum(moment.is("board"), moment.is("weights"));
      shown.reads(sum % moment.trace().modulus(), 0, sum % moment.trace().modulus(), 0);
    }
  }

  @Test
  void aQuietPatternsCellGainsFromEachMoveThatReachesIt() {
    for (Blackboard shown : ofKinds("quiet-pattern")) {
      Board pattern = shown.moment().is("quiet");
      Cell cell = shown.lit("quiet", Role.FOCUS).get(0);
      Grid gains = new Grid(pattern.shape());
      for (int at = 0; at < pattern.shape().cells(); at++) {
        int row = at / pattern.columns();
        int column = at % pattern.columns();
        gains.set(row, column, effect(shown, row, column).get(cell.row(), cell.column()));
      }
      assertTerms(shown, pattern, gains.freeze());
    }
  }

  @Test
  void everyTryAddsThePatternInViewToTheFirstAnswer() {
    for (Blackboard shown : ofKinds("quiet-try", "quiet-best")) {
      Moment moment = shown.moment();
      Board first = moment.was("answer");
      Board added = moment.was("quiet");
      Board result = moment.is("answer");
      assertThat(first).isEqualTo(firstAnswer(moment));
      assertThat(result).isEqualTo(Odometer.plus(first, added, moment.trace().modulus()));
      if (shown.cells().isEmpty()) {
        shown.reads(
            first.sum(),
            Moment.sum(first, (r, c) -> added.get(r, c) == 0 ? 0 : first.get(r, c)),
            Moment.sum(first, (r, c) -> added.get(r, c) == 0 ? 0 : result.get(r, c)),
            result.sum());
      } else {
        shown.changes("answer");
      }
    }
  }

  private static Board firstAnswer(Moment later) {
    return ALL.stream()
        .filter(at -> at.step().kind().equals("quiet-start") && at.trace().equals(later.trace()))
        .findFirst()
        .orElseThrow()
        .is("answer");
  }

  /**
   * Each line is the term of the cell, or the subtotal of the rows, that it names; none is lost.
   */
  private static void assertTerms(Blackboard shown, Board values, Board weights) {
    int total = 0;
    for (int line = 0; line < shown.working().lines().size() - 1; line++) {
      List<Integer> named = Blackboard.numbers(shown.label(line));
      int top = named.get(0) - 1;
      int term = shown.line(line).get(0);
      if (shown.label(line).startsWith("row")) {
        int end = named.get(named.size() - 1);
        assertThat(term)
            .isEqualTo(
                Moment.sum(
                    values,
                    (r, c) -> r >= top && r < end ? values.get(r, c) * weights.get(r, c) : 0));
      } else {
        int column = named.get(1) - 1;
        assertThat(named).endsWith(values.get(top, column), weights.get(top, column));
        assertThat(term).isEqualTo(named.get(2) * named.get(3));
      }
      total += term;
    }
    assertThat(total).isEqualTo(Moment.sum(values, (r, c) -> values.get(r, c) * weights.get(r, c)));
  }

  private static Board effectOfNamedCell(Blackboard shown) {
    List<Integer> named = Blackboard.numbers(Blackboard.text(shown.moment().step().caption()));
    return effect(shown, named.get(0) - 1, named.get(1) - 1);
  }

  private static Board effect(Blackboard shown, int row, int column) {
    Moment moment = shown.moment();
    Grid grid = new Grid(moment.is("board").shape());
    Puzzle puzzle = Catalog.puzzle(moment.trace().puzzle()).withModulus(moment.trace().modulus());
    puzzle.rule().apply(grid, Move.at(row, column));
    return grid.freeze();
  }

  private static List<Blackboard> ofKinds(String... kinds) {
    List<Blackboard> some =
        ALL.stream()
            .filter(moment -> List.of(kinds).contains(moment.step().kind()))
            .map(Blackboard::new)
            .toList();
    assertThat(some).hasSizeGreaterThan(3).allSatisfy(Blackboard::isTidy);
    return some;
  }

  private static void add(String id, int p, int rows, int columns, SplitMix64 random) {
    Puzzle puzzle = Catalog.puzzle(id).withModulus(p);
    Shape shape = new Shape(rows, columns);
    for (Board board :
        List.of(RandomBoards.solvable(puzzle.rule(), shape, random), random.nextBoard(shape, p))) {
      ALL.addAll(Moment.allOf(TraceAudit.check(Solver.of(puzzle).minimal(), board)));
    }
  }
}
