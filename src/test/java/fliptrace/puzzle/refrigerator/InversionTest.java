package fliptrace.puzzle.refrigerator;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.TraceAudit;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.site.walkthrough.Listing;
import fliptrace.trace.Counter;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InversionTest {
  private final Refrigerator puzzle = new Refrigerator();
  private final Solver solver = Solver.of(puzzle);
  private final Referee referee = new Referee(puzzle.rule());
  private final SplitMix64 random = new SplitMix64(2965);

  @Test
  void threeTurnsOnThirteenByThirteenAreFoundAgain() {
    List<Move> turns = List.of(Move.at(0, 4), Move.at(0, 7), Move.at(12, 11));
    Board door = referee.replay(new Grid(new Shape(13, 13)).freeze(), Moves.listed(turns));

    assertThat(solve(door).moves()).containsExactlyElementsOf(turns);
    assertThat(solve(door).minimal()).isTrue();
    assertThat(TraceAudit.check(solver, door).lastStep().moves()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,6", "7,1", "2,3", "3,3", "3,4", "4,3", "5,2", "3,5", "5,3"})
  void everySetOfTurnsShrinksToTheFewestWithItsEffect(int rows, int columns) {
    Map<Board, Long> fewest = new HashMap<>();
    Boards.all(rows, columns, 2).forEach(set -> fewest.merge(door(set), set.sum(), Math::min));

    Boards.all(rows, columns, 2)
        .forEach(
            set -> {
              Board shortest = shorten(set);
              assertThat(door(shortest)).isEqualTo(door(set));
              assertThat(shortest.sum()).isEqualTo(fewest.get(door(set)));
            });
  }

  /** These have few enough answers for the solver to count every one. */
  @ParameterizedTest
  @CsvSource({"7,7", "9,7", "5,11", "13,3", "9,10", "12,5"})
  void largerDoorsAgreeWithTheSearchOfAllAnswers(int rows, int columns) {
    for (int round = 0; round < 20; round++) {
      Board set = sprinkled(new Shape(rows, columns), 1 + random.nextInt(rows * columns));
      Board shortest = shorten(set);
      assertThat(door(shortest)).isEqualTo(door(set));
      assertThat(shortest.sum()).isEqualTo(solve(door(set)).moves().count());
    }
  }

  @Test
  void thinTurnsAreNeverCalledShortestWrongly() {
    int proven = 0;
    int longer = 0;
    for (int round = 0; round < 4000; round++) {
      Shape shape = new Shape(3 + 2 * random.nextInt(4), 3 + 2 * random.nextInt(4));
      Board set = sprinkled(shape, random.nextInt((int) shape.cells() / 2));
      boolean shortest = shorten(set).sum() == set.sum();
      boolean claimed = ThinTurns.areShortest(set, Counter.NONE);
      assertThat(claimed && !shortest).as("%s", set).isFalse();
      proven += claimed ? 1 : 0;
      longer += shortest ? 0 : 1;
    }
    assertThat(List.of(proven, longer)).allMatch(count -> count > 100);
  }

  @ParameterizedTest
  @CsvSource({"21,21,20", "21,3001,2000", "301,400,9000", "23,23,22", "29,29,50", "201,301,4000"})
  void aPlantedAnswerIsFoundAndProven(int rows, int columns, int turns) {
    Board planted = sprinkled(new Shape(rows, columns), turns);
    Outcome.Solved solved = solve(door(planted));

    assertThat(solved.moves().counts()).contains(planted);
    assertThat(solved.minimal()).isTrue();
  }

  @Test
  void theLocalSearchMatchesTheExactOneWhereBothRun() {
    for (int round = 0; round < 8; round++) {
      Board set = random.nextBoard(new Shape(17, 15), 2);
      OddLines lines = new OddLines(set);
      boolean[] crossings = Descent.best(lines, Counter.NONE);
      int turns = 0;
      int gap = lines.length();
      for (int line = 0; line < lines.count(); line++) {
        int in = 0;
        for (int place = 0; place < lines.length(); place++) {
          in += lines.get(line, place) ^ (crossings[place] ? 1 : 0);
        }
        turns += Math.min(in, lines.length() - in);
        gap = Math.min(gap, Math.abs(lines.length() - 2 * in));
      }
      assertThat(turns + (turns + set.sum()) % 2 * gap).isEqualTo(shorten(set).sum());
    }
  }

  @Test
  void beyondTheLimitACrowdedAnswerSaysThatItIsUnproven() {
    Board door = door(random.nextBoard(new Shape(23, 25), 2));

    assertThat(solve(door).minimal()).isFalse();
    assertThat(solve(door).moves().count()).isLessThan(23 * 25 / 2);
    assertThat(TraceAudit.check(solver, door).steps())
        .filteredOn(step -> step.kind().equals("unproven"))
        .map(Traces::caption)
        .singleElement()
        .asString()
        .contains("not proven shortest", "longer than 21");
  }

  @Test
  void tracesReachEveryLabelledLine() {
    Set<String> reached = new HashSet<>();
    for (int size : new int[] {1313, 1513, 324, 2403, 123, 525}) {
      Board door = door(random.nextBoard(new Shape(size / 100, size % 100), 2));
      Trace trace = TraceAudit.check(solver, door);
      trace.steps().stream().map(Step::label).forEach(reached::add);
    }
    assertThat(reached).containsAll(Listing.of("puzzle/refrigerator/Inversion").labels());
  }

  @Test
  void eachHintLeavesAnAnswerOneTurnShorter() {
    Board door = door(random.nextBoard(new Shape(13, 13), 2));
    for (long left = solve(door).moves().count(); left > 0; left--) {
      Moves moves = solve(door).moves();
      assertThat(moves.count()).isEqualTo(left);
      door = referee.replay(door, Moves.listed(List.of(moves.iterator().next())));
    }
    assertThat(door.isClear()).isTrue();
  }

  private Outcome.Solved solve(Board door) {
    return (Outcome.Solved) solver.solve(door);
  }

  private static Board shorten(Board turns) {
    return Inversion.shorten(turns, operations -> {}).moves().counts().orElseThrow();
  }

  private Board door(Board turns) {
    return referee.replay(new Grid(turns.shape()).freeze(), Moves.counted(turns));
  }

  private Board sprinkled(Shape shape, int turns) {
    Grid grid = new Grid(shape);
    for (int turn = 0; turn < turns; turn++) {
      grid.set(random.nextInt(shape.rows()), random.nextInt(shape.columns()), 1);
    }
    return grid.freeze();
  }
}
