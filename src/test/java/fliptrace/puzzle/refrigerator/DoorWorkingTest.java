package fliptrace.puzzle.refrigerator;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Moment;
import fliptrace.TraceAudit;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.puzzle.Blackboard;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Role;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the working of the refrigerator's own steps to the panels beside it. */
class DoorWorkingTest {
  private static final List<Moment> ALL = traceSome();

  @Test
  void onlyStepsThatComputeNothingLackAWorking() {
    ALL.forEach(moment -> new Blackboard(moment).isTidy());
    assertThat(ALL)
        .filteredOn(moment -> moment.step().working().isEmpty())
        .map(moment -> moment.step().kind())
        .containsOnly("start", "lines-start", "lines-choose", "lines-best", "solved");
  }

  @Test
  void aCrossAddsToTheOldMarksAndPairsCancel() {
    ofKinds("mark").forEach(shown -> shown.changes("marks"));
    for (Blackboard shown : ofKinds("keep-odd")) {
      Board marks = shown.moment().was("marks");
      int paired = Moment.sum(marks, (r, c) -> marks.get(r, c) & ~1);
      shown.reads(marks.sum(), paired, shown.moment().is("answer").sum());
    }
  }

  @Test
  void aParityComesFromItsLineAndGoesInItsMargin() {
    for (Blackboard shown : ofKinds("sum-row", "sum-column")) {
      Board door = shown.moment().was("board");
      Cell margin = shown.lit("parities", Role.FOCUS).get(0);
      int ones =
          Moment.sum(
              door, (r, c) -> r == margin.row() || c == margin.column() ? door.get(r, c) : 0);
      shown.reads(
          ones, ones & ~1, shown.moment().is("parities").get(margin.row(), margin.column()));
    }
  }

  @Test
  void comparedParitiesAreThoseOfTheLinesNamed() {
    for (Blackboard shown : ofKinds("compare")) {
      Board door = shown.moment().was("board");
      for (int at = 0; at < shown.working().headings().size(); at++) {
        String name = Blackboard.text(shown.working().headings().get(at));
        int line = Blackboard.numbers(name).get(0) - 1;
        boolean row = name.startsWith("row");
        int ones = Moment.sum(door, (r, c) -> (row ? r : c) == line ? door.get(r, c) : 0);
        int flipped = Moment.sum(door, (r, c) -> (row ? r : c) == line && r * c == 0 ? 1 : 0);
        assertThat(List.of(shown.line(0).get(at), shown.line(1).get(at)))
            .containsExactly(ones % 2, flipped);
      }
    }
  }

  @Test
  void aDecisionAddsTheHandleAndItsTwoMargins() {
    for (Blackboard shown : ofKinds("decide")) {
      Board parities = shown.moment().was("parities");
      Cell cell = shown.lit("answer", Role.CHANGED).get(0);
      shown.reads(
          parities.get(cell.row(), cell.column()),
          parities.get(cell.row(), parities.columns() - 1),
          parities.get(parities.rows() - 1, cell.column()),
          shown.moment().is("answer").get(cell.row(), cell.column()));
    }
    ofKinds("add-row", "add-column").forEach(shown -> shown.changes("answer"));
  }

  @Test
  void aTriedSetIsWorkedOutWhereItFails() {
    for (Blackboard shown : ofKinds("try", "skip", "found")) {
      Board set = shown.moment().is("answer");
      shown.readsLines(
          List.of(
              shown.inColumns(shown.moment().was("board")),
              shown.inColumns(
                  cell ->
                      Moment.sum(
                          set,
                          (r, c) -> r == cell.row() || c == cell.column() ? set.get(r, c) : 0)),
              shown.inColumns(shown.moment().is("result"))));
      assertThat(shown.line(2).contains(1))
          .isEqualTo(!shown.moment().step().kind().equals("found"));
    }
  }

  @Test
  void anInvertedLineTradesItsTurnsForTheRest() {
    for (Blackboard shown : ofKinds("lines-cross", "lines-invert", "lines-even")) {
      Board was = shown.moment().was("answer");
      Board is = shown.moment().is("answer");
      int lost = Moment.sum(was, (r, c) -> was.get(r, c) > is.get(r, c) ? 1 : 0);
      int gained = Moment.sum(was, (r, c) -> was.get(r, c) < is.get(r, c) ? 1 : 0);
      shown.reads(was.sum(), lost, gained, is.sum());
    }
  }

  private static List<Blackboard> ofKinds(String... kinds) {
    List<Moment> some =
        ALL.stream().filter(moment -> List.of(kinds).contains(moment.step().kind())).toList();
    assertThat(some).map(moment -> moment.step().kind()).contains(kinds);
    return some.stream().map(Blackboard::new).toList();
  }

  private static List<Moment> traceSome() {
    Solver solver = Solver.of(new Refrigerator());
    SplitMix64 random = new SplitMix64(4);
    List<Moment> all = new ArrayList<>();
    for (String door : List.of("0100/0000/0000/0100", "100/000/000", "11/00/00", "100/100")) {
      all.addAll(Moment.allOf(TraceAudit.check(solver.using("parity"), Boards.of(door))));
      all.addAll(Moment.allOf(TraceAudit.check(solver.using("search"), Boards.of(door))));
    }
    for (Shape shape :
        List.of(new Shape(4, 4), new Shape(6, 8), new Shape(13, 13), new Shape(3, 24))) {
      Board door = RandomBoards.solvable(solver.puzzle().rule(), shape, random);
      all.addAll(Moment.allOf(TraceAudit.check(solver, door)));
    }
    all.addAll(Moment.allOf(TraceAudit.check(solver, Boards.of("1".repeat(23)))));
    return all;
  }
}
