package fliptrace.trace;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Judges questions as a learner meets them: from the panels before the step, by trying every
 * answer. The sweep's Ls and the chased cells are judged beside the tests of their traces.
 */
class QuestionsTest {
  /** A question, and every panel's values while it is asked. */
  private record Asked(Trace trace, int index, List<String[][]> panels) {
    Step step() {
      return trace.steps().get(index);
    }

    Question question() {
      return step().question().orElseThrow();
    }

    Question.Pick pick() {
      return (Question.Pick) question();
    }

    Set<Set<Cell>> accepted() {
      return pick().answers().stream().map(Set::copyOf).collect(Collectors.toSet());
    }

    boolean accepts(int number) {
      Question.Numbers numbers = (Question.Numbers) question();
      return (number - numbers.fields().get(0).answer()) % numbers.modulus() == 0;
    }

    int value(String panel, int row, int column) {
      return Integer.parseInt(panels.get(Traces.panel(trace, panel))[row][column]);
    }

    Step.Highlight pointer(Role role) {
      return question().pointers().stream()
          .filter(at -> at.role() == role)
          .findFirst()
          .orElseThrow();
    }

    List<Cell> cells(String id) {
      Panel panel = trace.panels().get(Traces.panel(trace, id));
      return IntStream.range(0, panel.cells().size())
          .mapToObj(at -> new Cell(at / panel.columns(), at % panel.columns()))
          .toList();
    }

    /** What a learner is told who picks this cell alone. */
    String reason(Cell cell) {
      return Phrases.in(Language.EN)
          .text(
              pick().objections().stream()
                  .filter(no -> cell.row() >= no.row() && cell.row() < no.row() + no.rows())
                  .filter(
                      no ->
                          cell.column() >= no.column()
                              && cell.column() < no.column() + no.columns())
                  .map(Question.Objection::reason)
                  .findFirst()
                  .orElse(pick().otherwise()));
    }
  }

  private static final List<Asked> ALL = askEveryMethod();

  @Test
  void theCellsOfACrossFlipItsHandleAlone() {
    for (Asked asked : prompted("refrigerator.ask.cross")) {
      Step.Highlight handle = asked.pointer(Role.FOCUS);
      assertThat(flippedByTurning(asked)).containsExactly(new Cell(handle.row(), handle.column()));
    }
  }

  @Test
  void theOddCellsOpenTheDoor() {
    for (Asked asked : prompted("refrigerator.ask.odd")) {
      assertThat(flippedByTurning(asked))
          .isEqualTo(
              asked.cells("board").stream()
                  .filter(cell -> asked.value("board", cell.row(), cell.column()) == 1)
                  .toList());
    }
  }

  @Test
  void aParityIsThatOfTheLinePointedAt() {
    for (Asked asked : prompted("refrigerator.ask.sum")) {
      Step.Highlight line = asked.pointer(Role.SOURCE);
      int closed = 0;
      for (int at = 0; at < line.rows() * line.columns(); at++) {
        closed +=
            asked.value(
                "board", line.row() + at / line.columns(), line.column() + at % line.columns());
      }
      assertThat(asked.accepts(closed % 2)).isTrue();
      assertThat(asked.accepts(1 - closed % 2)).isFalse();
    }
  }

  @Test
  void theRightCaseLooksLikeTheBlockAndAWrongOneIsToldWhatDiffers() {
    for (Asked asked : prompted("binary-table.ask.case")) {
      Step.Highlight block = asked.pointer(Role.FOCUS);
      StringBuilder digits = new StringBuilder();
      for (int at = 0; at < 4; at++) {
        digits.append(asked.value("board", block.row() + at / 2, block.column() + at % 2));
      }
      String picture = digits.insert(2, '/').toString();
      for (Cell cell : asked.cells("cases")) {
        String shown = asked.panels().get(asked.pick().panel())[cell.row()][cell.column()];
        assertThat(asked.accepted().contains(Set.of(cell))).isEqualTo(shown.equals(picture));
        if (!shown.isEmpty() && !shown.equals(picture)) {
          assertThat(asked.reason(cell))
              .startsWith("That case has " + ones(shown))
              .contains(
                  ones(shown) == ones(picture) ? "other places" : "block has " + ones(picture));
        }
      }
    }
  }

  @Test
  void aSquaresLsMayComeInAnyOrder() {
    for (String prompt : List.of("binary-table.ask.through", "binary-table.ask.planned")) {
      for (Asked asked : prompted(prompt)) {
        // The moves that the solver goes on to make in this square, read off the board's changes.
        Set<Set<Cell>> coming = new HashSet<>();
        List<Step> steps = asked.trace().steps();
        for (int at = asked.index();
            steps
                .get(at)
                .question()
                .map(Question::pointers)
                .orElse(List.of())
                .equals(asked.question().pointers());
            at++) {
          coming.add(
              steps.get(at).changes().stream()
                  .filter(change -> change.panel() == asked.pick().panel())
                  .map(change -> new Cell(change.row(), change.column()))
                  .collect(Collectors.toSet()));
        }
        assertThat(asked.accepted()).isEqualTo(coming);
      }
    }
  }

  @Test
  void aPivotIsRightExactlyIfItCanRemoveItsUnknownAndBringsNoOtherBack() {
    for (Asked asked : prompted("elimination.ask.pivot")) {
      int column = asked.pick().answers().get(0).get(0).column();
      for (Cell cell : asked.cells("matrix")) {
        boolean finished =
            IntStream.range(0, column)
                .anyMatch(left -> asked.value("matrix", cell.row(), left) != 0);
        boolean zero = asked.value("matrix", cell.row(), column) == 0;
        boolean right = cell.column() == column && !finished && !zero;
        assertThat(asked.accepted().contains(Set.of(cell))).isEqualTo(right);
        if (!right) {
          assertThat(asked.reason(cell))
              .contains(
                  cell.column() != column
                      ? "not in the column"
                      : finished ? "is finished" : "is 0");
        }
      }
    }
  }

  @Test
  void aMultiplierIsRightExactlyIfItDoesItsJob() {
    for (Asked asked : prompted("elimination.ask.subtract")) {
      Step.Highlight pivot = asked.pointer(Role.PIVOT);
      int above = asked.value("matrix", pivot.row(), pivot.column());
      int below = asked.value("matrix", asked.pointer(Role.CHANGED).row(), pivot.column());
      for (int times = -10; times <= 10; times++) {
        assertThat(asked.accepts(times))
            .isEqualTo((below - times * above) % asked.trace().modulus() == 0);
      }
    }
    for (Asked asked : prompted("elimination.ask.scale")) {
      Step.Highlight pivot = asked.pointer(Role.PIVOT);
      int value = asked.value("matrix", pivot.row(), pivot.column());
      for (int times = -10; times <= 10; times++) {
        assertThat(asked.accepts(times))
            .isEqualTo((times * value - 1) % asked.trace().modulus() == 0);
      }
    }
  }

  @Test
  void noQuestionPointsAtItsAnswerOrNeedsAPanelThatComesWithIt() {
    for (Asked asked : ALL) {
      for (Step.Highlight pointer : asked.question().pointers()) {
        assertThat(asked.trace().panels().get(pointer.panel()).firstStep())
            .as(asked.question().prompt().key())
            .isLessThan(asked.index());
      }
      if (asked.question() instanceof Question.Pick pick) {
        Set<Cell> lit = new HashSet<>();
        for (Step.Highlight area : pick.pointers()) {
          for (int at = 0;
              area.panel() == pick.panel() && at < area.rows() * area.columns();
              at++) {
            lit.add(
                new Cell(area.row() + at / area.columns(), area.column() + at % area.columns()));
          }
        }
        assertThat(asked.accepted()).as(pick.prompt().key()).doesNotContain(lit);
      }
    }
  }

  private static List<Cell> flippedByTurning(Asked asked) {
    assertThat(asked.accepted()).hasSize(1);
    List<Cell> turned = asked.pick().answers().get(0);
    return asked.cells("board").stream()
        .filter(
            cell ->
                turned.stream()
                            .filter(
                                turn -> turn.row() == cell.row() || turn.column() == cell.column())
                            .count()
                        % 2
                    == 1)
        .toList();
  }

  private static long ones(String picture) {
    return picture.chars().filter(digit -> digit == '1').count();
  }

  private static List<Asked> prompted(String key) {
    List<Asked> some =
        ALL.stream().filter(asked -> asked.question().prompt().key().equals(key)).toList();
    assertThat(some).as(key).hasSizeGreaterThan(2);
    return some;
  }

  private static List<Asked> askEveryMethod() {
    List<Asked> all = new ArrayList<>();
    SplitMix64 random = new SplitMix64(6);
    for (Puzzle listed : Catalog.grids()) {
      for (int modulus : listed.moduli().stream().limit(3).toList()) {
        Puzzle puzzle = listed.withModulus(modulus);
        for (int size : new int[] {22, 23, 24, 42, 33, 34, 44}) {
          Shape shape = new Shape(size / 10, size % 10);
          Board board = RandomBoards.solvable(puzzle.rule(), shape, random);
          for (Method method : puzzle.methods()) {
            if (method.traces().allows(shape) && !board.isClear()) {
              ask(Solver.of(puzzle).using(method.id()).trace(board), all);
            }
          }
        }
      }
    }
    ask(Solver.of(Catalog.puzzle("gambler-bo")).trace(Boards.of("10/00")), all);
    return all;
  }

  private static void ask(Trace trace, List<Asked> all) {
    Playhead playhead = new Playhead(trace);
    for (int next = 1; playhead.advance() && next < trace.steps().size(); next++) {
      if (trace.steps().get(next).question().isPresent()) {
        List<String[][]> panels = new ArrayList<>();
        for (Panel panel : trace.panels()) {
          String[][] values = new String[panel.rows()][panel.columns()];
          for (int at = 0; at < panel.cells().size(); at++) {
            int row = at / panel.columns();
            int column = at % panel.columns();
            values[row][column] = playhead.value(panels.size(), row, column);
          }
          panels.add(values);
        }
        all.add(new Asked(trace, next, panels));
      }
    }
  }
}
