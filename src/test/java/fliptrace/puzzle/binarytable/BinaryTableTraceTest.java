package fliptrace.puzzle.binarytable;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Explained;
import fliptrace.TraceAudit;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Playhead;
import fliptrace.trace.Question;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinaryTableTraceTest {
  private static final Puzzle PUZZLE = new BinaryTable();
  private static final Solver SWEEP = Solver.of(PUZZLE);
  private static final Solver OPTIMAL = SWEEP.using("optimal");

  @Test
  void theSweepShowsEachRowTheOddColumnAndEachBlockBeforeItsMoves() {
    Trace trace = TraceAudit.check(SWEEP, Boards.of("101/011/110"));
    assertThat(String.join(" ", trace.steps().stream().map(Step::kind).toList()))
        .isEqualTo(
            "start move move row-done odd-column move move column-done block move move solved");
    assertThat(Traces.after(trace, "row-done", "board")).containsExactly("000/110/110");
    assertThat(Traces.after(trace, "column-done", "board")).containsExactly("000/010/010");
    assertThat(trace.steps().get(8).details()).containsEntry("pattern", "10/10");
  }

  @Test
  void everyMethodsTraceFollowsTheRuleAndAsksAtEachKeyStep() {
    for (Board board : seededBoards()) {
      for (String method : List.of("sweep", "cell-by-cell", "optimal")) {
        List<Step> steps = TraceAudit.check(SWEEP.using(method), board).steps();
        assertThat(steps.subList(1, steps.size() - 1))
            .as("%s on %s", method, board)
            .allMatch(step -> !step.key() || step.question().isPresent());
        assertThat(steps).map(Traces::caption).allMatch(caption -> caption.length() <= 230);
      }
    }
  }

  @Test
  void eachBlockIsPickedOutAmongTheSixteenCases() {
    for (Board board : seededBoards()) {
      Trace trace = SWEEP.trace(board);
      int cases = Traces.panel(trace, "cases");
      int left = board.columns() % 2;
      for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
        if (playhead.step().kind().equals("block")) {
          int top = board.rows() - 2;
          String shown = Square.picture(new Square(top, left).patternOn(position(trace, playhead)));
          Cell answer = pick(playhead.step()).answers().get(0).get(0);
          assertThat(playhead.step().details()).containsEntry("pattern", shown);
          assertThat(playhead.value(cases, answer.row(), answer.column())).isEqualTo(shown);
          left += 2;
        }
      }
      assertThat(left).isEqualTo(board.columns());
      assertThat(Traces.after(trace, "row-done", "board")).hasSize(board.rows() - 2);
    }
  }

  @Test
  void theCasesAreLabelledWithTheirOnesAndMoves() {
    Trace trace = SWEEP.trace(Boards.of("00/00"));
    assertThat(trace.panels().get(Traces.panel(trace, "cases")).rowLabels())
        .containsExactly("4→4", "1→3", "2→2", "3→1", "0→0");
    assertThat(trace.panels().get(Traces.panel(trace, "cases")).cells())
        .filteredOn(value -> !value.isEmpty())
        .hasSize(16)
        .doesNotHaveDuplicates();
  }

  @Test
  void anLIsRightExactlyIfItClearsTheNextOneAndSpoilsNothingBeforeIt() {
    int asked = 0;
    for (Board board : seededBoards()) {
      Trace trace = SWEEP.trace(board);
      Board before = board;
      for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
        Step step = playhead.step();
        if (step.label().startsWith("push") && step.question().isPresent()) {
          assertThat(pick(step).answers()).hasSameElementsAs(ellsThatAdvance(before));
          asked++;
        }
        before = position(trace, playhead);
      }
    }
    assertThat(asked).isGreaterThan(50);
  }

  @Test
  void inABlockAnLIsRightExactlyIfItLeavesAShorterAnswer() {
    for (Board block : Boards.all(2, 2, 2).skip(1).toList()) {
      List<List<Cell>> nearer = new ArrayList<>();
      for (Move move : allMoves(block.shape())) {
        if (fewest(after(block, move)) < fewest(block)) {
          nearer.add(move.cells());
        }
      }
      assertThat(pick(SWEEP.trace(block).steps().get(2)).answers()).hasSameElementsAs(nearer);
    }
  }

  @Test
  void cellByCellIsHeldToTheEasyVersionsBound() {
    Trace trace = SWEEP.using("cell-by-cell").trace(Boards.of("11/11"));
    assertThat(trace.budget()).hasValue(12);
    assertThat(Traces.caption(trace.lastStep())).contains("easy version allows up to 12", "only 4");
    assertThat(SWEEP.trace(Boards.of("11/11")).budget()).hasValue(4);
  }

  @Test
  void theFrontiersOfOneSquareCostWhatItsPatternsDo() {
    Trace trace = OPTIMAL.trace(Boards.of("10/00"));
    Playhead playhead = new Playhead(trace);
    while (playhead.advance() && !playhead.step().kind().equals("settle")) {
      assertThat(playhead.step().moves()).isZero();
    }
    assertThat(Traces.show(trace, playhead, "frontiers", "="))
        .isEqualTo("[110]=1/[101]=1/[011]=1/[100]=2/[010]=2");
  }

  @Test
  void eachPreviewOnTheWalkBackIsTheBoardThatThePlanReallyLeaves() {
    for (Board board : seededBoards()) {
      Trace trace = OPTIMAL.trace(board);
      List<String> played = new ArrayList<>(List.of(board.toString()));
      played.addAll(Traces.after(trace, "move", "board"));
      List<String> previews = Traces.after(trace, "walk-back", "preview");
      assertThat(played).containsAll(previews);
      assertThat(previews).last().isEqualTo(board.toString());
    }
  }

  @Test
  void aTraceThatFallsBackToTheSweepSaysSo() {
    Trace trace = SWEEP.minimal().trace(new SplitMix64(3).nextBoard(new Shape(11, 11), 2));
    assertThat(trace.method()).isEqualTo("sweep");
    assertThat(trace.steps()).map(Traces::caption).anyMatch(text -> text.contains("at most 10"));
  }

  @Test
  void theWorstLargestTableIsExplainedInFourMegabytes(@TempDir Path folder) {
    Grid grid = new Grid(new Shape(100, 100));
    for (int row = 0; row < 100; row++) {
      for (int column = 0; column < 100; column++) {
        if (row < 98) {
          Square square = new Square(row, Math.max(0, column - 1));
          PUZZLE.rule().apply(grid, square.move(column == 0 ? 0b10_11 : 0b01_11));
        } else {
          grid.set(row, column, 1 - grid.get(row, column));
        }
      }
    }
    Board worst = grid.freeze();
    assertThat(((Outcome.Solved) SWEEP.solve(worst)).moves().count()).isEqualTo(10_000);
    assertThat(Explained.in(folder, SWEEP, worst).toFile().length()).isLessThan(4_000_000);
  }

  private static List<Board> seededBoards() {
    SplitMix64 random = new SplitMix64(1439);
    List<Board> boards = new ArrayList<>();
    for (int rows = 2; rows <= 7; rows++) {
      for (int columns = 2; columns <= 7; columns++) {
        boards.add(random.nextBoard(new Shape(rows, columns), 2));
      }
    }
    return boards;
  }

  /** By trying every L: those after which the first 1 in the sweep's order comes later. */
  private static List<List<Cell>> ellsThatAdvance(Board board) {
    return allMoves(board.shape()).stream()
        .filter(move -> firstOne(after(board, move)) > firstOne(board))
        .map(Move::cells)
        .toList();
  }

  private static int firstOne(Board board) {
    int top = board.rows() - 2;
    int first = Integer.MAX_VALUE;
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        int turn =
            row < top
                ? row * board.columns() + column
                : top * board.columns() + 2 * column + row - top;
        first = board.get(row, column) == 1 ? Math.min(first, turn) : first;
      }
    }
    return first;
  }

  private static List<Move> allMoves(Shape shape) {
    List<Move> moves = new ArrayList<>();
    PUZZLE.rule().forEachMove(shape, moves::add);
    return moves;
  }

  private static Board after(Board board, Move move) {
    return new Referee(PUZZLE.rule()).replay(board, Moves.listed(List.of(move)));
  }

  private static long fewest(Board board) {
    return ((Outcome.Solved) OPTIMAL.solve(board)).moves().count();
  }

  private static Board position(Trace trace, Playhead playhead) {
    return Boards.of(Traces.show(trace, playhead, "board", ""));
  }

  private static Question.Pick pick(Step step) {
    return (Question.Pick) step.question().orElseThrow();
  }
}
