package fliptrace.puzzle.binarytable;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Moment;
import fliptrace.TraceAudit;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.puzzle.Blackboard;
import fliptrace.puzzle.CellColumns;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the working of Binary Table's steps to the panels beside it. */
class TableWorkingTest {
  private static final List<Moment> ALL = traceSome();

  @Test
  void onlyStepsThatComputeNothingLackAWorking() {
    ALL.forEach(moment -> new Blackboard(moment).isTidy());
    assertThat(ALL)
        .filteredOn(moment -> moment.step().working().isEmpty())
        .map(moment -> moment.step().kind())
        .containsOnly("start", "odd-column", "frontier", "fewest", "solved");
  }

  @Test
  void anLGoesFromTheOldBoardToTheNewAndIsTheOneLit() {
    for (Blackboard shown : ofKinds("move")) {
      shown.changes("board");
      if (!shown.moment().step().label().startsWith("push")) {
        assertThat(litElls(shown)).containsExactly(picture(shown.cells()));
      }
    }
  }

  @Test
  void theTallyCountsTheMovesPlayedAndTheCellsFinished() {
    for (Blackboard shown : ofKinds("row-done", "column-done")) {
      int part = shown.lit("board", Role.FOCUS).size();
      int before = shown.lit("board", Role.DONE).size();
      assertThat(shown.line(1).get(1)).isEqualTo(part);
      assertThat(shown.line(2)).containsExactly(shown.moment().step().moves(), before + part);
    }
  }

  @Test
  void theLsLitBesideABlockCoverAnOddNumberOfItsOnesAndClearIt() {
    for (Blackboard shown : ofKinds("block")) {
      Board board = shown.moment().was("board");
      List<Cell> block = shown.lit("board", Role.FOCUS);
      List<Integer> ones = block.stream().map(at -> board.get(at.row(), at.column())).toList();
      List<String> odd = new ArrayList<>();
      for (int at = 0; at < 4; at++) {
        String ell = Blackboard.text(shown.working().headings().get(at));
        int covered = IntStream.range(0, 4).map(cell -> ones.get(cell) * bits(ell).get(cell)).sum();
        assertThat(shown.line(2).get(at)).isEqualTo(covered);
        if (covered % 2 == 1) {
          odd.add(ell);
        }
      }
      assertThat(litElls(shown)).isEqualTo(odd);
      assertThat(flips(odd)).map(count -> count % 2).isEqualTo(ones);
    }
  }

  @Test
  void theThreeLsLitFlipTheFoundOneAlone() {
    for (Blackboard shown : ofKinds("cell")) {
      Cell one = shown.lit("board", Role.FOCUS).get(0);
      assertThat(IntStream.range(0, 3).mapToObj(shown::line))
          .isEqualTo(litElls(shown).stream().map(TableWorkingTest::bits).toList());
      assertThat(shown.line(3))
          .map(count -> count % 2)
          .isEqualTo(shown.inColumns(cell -> cell.equals(one) ? 1 : 0));
    }
  }

  @Test
  void aSettledCellLeadsToThePreviewFromAFrontierAtItsListedCost() {
    for (Blackboard shown : ofKinds("settle")) {
      Moment moment = shown.moment();
      if (shown.cells().isEmpty()) {
        // The frontiers that an edge starts from are those that the square before it gave.
        String earlier = Blackboard.text(moment.trace().steps().get(moment.index() - 1).caption());
        assertThat(earlier).containsPattern("gives? " + shown.line(0).get(0) + " ");
        continue;
      }
      int cells = shown.cells().size();
      assertThat(shown.line(2).subList(0, cells)).isEqualTo(shown.inColumns(moment.is("preview")));
      assertThat(listed(moment.after(), moment))
          .containsEntry(shown.label(2).substring("to ".length()), shown.line(2).get(cells));
      String from = shown.label(0).substring("from ".length());
      Map<String, Integer> before = listed(moment.before(), moment);
      int dearest = before.values().stream().max(Integer::compare).orElseThrow();
      if (cells < CellColumns.MOST) {
        assertThat(shown.line(0)).startsWith(digits(from));
        assertThat(shown.line(2).subList(1, cells)).containsExactly(digits(shown.label(2)));
      }
      assertThat(shown.line(0).get(cells))
          .isBetween(before.getOrDefault(from, dearest), before.getOrDefault(from, 1000));
    }
  }

  @Test
  void theWalkBackGoesFromOnePreviewToTheOneBeforeByThePlannedPattern() {
    for (Blackboard shown : ofKinds("walk-back")) {
      Moment moment = shown.moment();
      int cells = shown.cells().size();
      assertThat(shown.line(0).subList(0, cells)).isEqualTo(shown.inColumns(moment.is("preview")));
      assertThat(shown.line(2).subList(0, cells)).isEqualTo(shown.inColumns(moment.was("preview")));
      for (Cell square : shown.lit("plan", Role.FOCUS)) {
        String planned = moment.after().get(moment.panel("plan"))[square.row()][square.column()];
        List<Integer> flipped = new ArrayList<>();
        for (Cell corner : new Square(square.row(), square.column()).columns().cells()) {
          flipped.add(Math.abs(shown.line(1).get(shown.cells().indexOf(corner))));
        }
        assertThat(flipped).isEqualTo(bits(planned));
      }
      Blackboard next = new Blackboard(ALL.get(ALL.indexOf(moment) + 1));
      boolean more = next.moment().step().kind().equals("walk-back");
      assertThat(shown.line(0).get(cells))
          .isEqualTo(more ? next.line(2).get(next.cells().size()) : 0);
    }
  }

  private static Integer[] digits(String text) {
    return text.chars().filter(Character::isDigit).mapToObj(c -> c - '0').toArray(Integer[]::new);
  }

  private static Map<String, Integer> listed(List<String[][]> panels, Moment moment) {
    Map<String, Integer> costs = new HashMap<>();
    for (String[] row : panels.get(moment.panel("frontiers"))) {
      if (!row[0].isEmpty()) {
        costs.put(row[0], Integer.parseInt(row[1]));
      }
    }
    return costs;
  }

  private static List<String> litElls(Blackboard shown) {
    String[][] ells = shown.moment().after().get(shown.moment().panel("ells"));
    return shown.lit("ells", Role.SOURCE).stream().map(at -> ells[at.row()][at.column()]).toList();
  }

  private static String picture(List<Cell> ell) {
    int top = ell.get(0).row();
    int left = Math.min(ell.get(0).column(), ell.get(1).column());
    StringBuilder digits = new StringBuilder();
    for (int at = 0; at < 4; at++) {
      digits.append(ell.contains(new Cell(top + at / 2, left + at % 2)) ? 1 : 0);
    }
    return digits.insert(2, '/').toString();
  }

  private static List<Integer> bits(String picture) {
    return picture.replace("/", "").chars().mapToObj(digit -> digit - '0').toList();
  }

  private static List<Integer> flips(List<String> ells) {
    return IntStream.range(0, 4)
        .mapToObj(cell -> ells.stream().mapToInt(ell -> bits(ell).get(cell)).sum())
        .toList();
  }

  private static List<Blackboard> ofKinds(String... kinds) {
    List<Moment> some =
        ALL.stream().filter(moment -> List.of(kinds).contains(moment.step().kind())).toList();
    assertThat(some).map(moment -> moment.step().kind()).contains(kinds);
    return some.stream().map(Blackboard::new).toList();
  }

  private static List<Moment> traceSome() {
    SplitMix64 random = new SplitMix64(1439);
    List<Moment> all = new ArrayList<>();
    for (int size : new int[] {22, 25, 52, 33, 45, 64}) {
      Board board = random.nextBoard(new Shape(size / 10, size % 10), 2);
      for (String method : List.of("sweep", "cell-by-cell", "optimal")) {
        all.addAll(
            Moment.allOf(TraceAudit.check(Solver.of(new BinaryTable()).using(method), board)));
      }
    }
    return all;
  }
}
