package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.TraceAudit;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Playhead;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays traces by the rule alone: every state, number in a caption and accepted answer. */
class NarrationTest {
  private static final int LONGEST_CAPTION = 260;

  static Stream<Arguments> puzzles() {
    return Stream.of(
        Arguments.of("gambler-bo", 3),
        Arguments.of("lights-out", 2),
        Arguments.of("lights-out", 5),
        Arguments.of("lights-out", 97));
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void theChaseShowsTheForcedPressesAndHonestRowOperations(String id, int p) {
    Solver solver = Solver.of(Presses.puzzle(id, p)).using("chase");
    for (Board board : boards(solver, 11, 15, 41, 22, 24, 42, 33, 44, 52, 54, 55, 83, 27, 56, 99)) {
      Trace trace = audited(solver, board);
      Replay replay = new Replay(solver.puzzle(), board, trace);
      ChaseCheck chase = new ChaseCheck(replay);
      EliminationCheck elimination = new EliminationCheck(replay);
      while (replay.advance()) {
        chase.check();
        elimination.check();
        checkFreePattern(replay);
      }
      assertThat(count(trace, "chase-row")).isEqualTo(board.rows());
      assertThat(elimination.pivots()).isEqualTo(board.columns() - nullity(solver, board));
    }
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void theFullSystemWritesTheRuleAndThenEliminates(String id, int p) {
    Solver solver = Solver.of(Presses.puzzle(id, p)).using("full");
    for (Board board : boards(solver, 11, 15, 41, 22, 23, 33, 44)) {
      Trace trace = audited(solver, board);
      Replay replay = new Replay(solver.puzzle(), board, trace);
      EliminationCheck elimination = new EliminationCheck(replay);
      for (int written = 0; replay.advance(); ) {
        if (replay.step().kind().equals("equation")) {
          checkEquation(replay, written++);
        }
        elimination.check();
        checkFreePattern(replay);
      }
      assertThat(count(trace, "equation")).isEqualTo(board.shape().cells());
      assertThat(elimination.pivots()).isEqualTo(board.shape().cells() - nullity(solver, board));
    }
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void enumerationShowsOrCountsEveryTry(String id, int p) {
    Solver solver = Solver.of(Presses.puzzle(id, p)).using("enumerate");
    for (Board board : p == 97 ? boards(solver, 11, 32) : boards(solver, 11, 22, 33, 44, 55)) {
      Trace trace = audited(solver, board);
      Replay replay = new Replay(solver.puzzle(), board, trace);
      ChaseCheck chase = new ChaseCheck(replay);
      int tries = 0;
      while (replay.advance()) {
        chase.check();
        String kind = replay.step().kind();
        if (List.of("try", "found", "skip").contains(kind)) {
          String told = kind.equals("skip") ? "([\\d,]+) more" : "Try ([\\d,]+)";
          int number = Integer.parseInt(replay.find(told).group(1).replace(",", ""));
          tries += kind.equals("skip") ? number : 1;
          checkTry(replay, tries);
        }
      }
      assertThat((double) tries).isEqualTo(Math.pow(p, board.columns()));
      assertThat(trace.steps()).filteredOn(step -> step.moves() == 0).hasSizeLessThan(25);
    }
  }

  @Test
  void theJudgesLargestBoardIsToldTrulyAndInProportion() {
    Puzzle puzzle = new GamblerBo();
    Board board = RandomBoards.solvable(puzzle.rule(), new Shape(30, 30), new SplitMix64(30));
    Trace trace = Solver.of(puzzle).trace(board);
    Replay replay = new Replay(puzzle, board, trace);
    ChaseCheck chase = new ChaseCheck(replay);
    EliminationCheck elimination = new EliminationCheck(replay);
    while (replay.advance() && replay.step().moves() == 0) {
      chase.check();
      elimination.check();
    }

    assertThat(count(trace, "pivot")).isEqualTo(30);
    assertThat(trace.steps()).filteredOn(Step::key).hasSizeLessThan(20);
    assertThat(trace.steps().stream().mapToInt(step -> step.changes().size()).sum())
        .isLessThan(40_000);
  }

  @Test
  void worksheetsGetEachStateOfTheChase() {
    Trace trace = Solver.of(new GamblerBo()).trace(Boards.of("1201/0120"));
    List<String> states = new ArrayList<>();
    for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
      for (Step.Paper paper : playhead.step().paper()) {
        String panel = trace.panels().get(paper.panel()).id();
        states.add(panel.equals("expressions") ? panel : Traces.show(trace, playhead, panel, ""));
      }
    }
    assertThat(states)
        .containsExactly(
            "expressions",
            "11102/12112/11212/01111",
            "11102/01010/00110/01111",
            "11102/01010/00110/00101",
            "11102/01010/00110/00012",
            "0112");
  }

  /** Also holds key steps to a question, questions to panels in view, and captions to a length. */
  private static Trace audited(Solver solver, Board board) {
    Trace trace = TraceAudit.check(solver, board);
    List<Integer> visible = List.of();
    for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
      Step step = playhead.step();
      if (step.key() && !List.of("start", "weights", "solved").contains(step.kind())) {
        assertThat(step.question()).as(step.kind()).isPresent();
      }
      if (step.question().isPresent()) {
        assertThat(step.question().get().pointers()).map(Step.Highlight::panel).isSubsetOf(visible);
      }
      assertThat(Phrases.in(Language.EN).text(step.caption())).hasSizeLessThan(LONGEST_CAPTION);
      visible = Traces.latestPanels(trace, playhead.index());
    }
    return trace;
  }

  private static void checkEquation(Replay replay, int cell) {
    int m = replay.m;
    int cells = replay.n * m;
    int[] equation = new int[cells + 1];
    List<Cell> reach = new ArrayList<>();
    for (int press = 0; press < cells; press++) {
      equation[press] = Presses.effect(replay.puzzle, press / m, press % m, cell / m, cell % m);
      if (equation[press] != 0) {
        reach.add(new Cell(press / m, press % m));
      }
    }
    equation[cells] = Math.floorMod(-replay.board.get(cell / m, cell % m), replay.p);

    assertThat(replay.numbers("matrix")[cell]).containsExactly(equation);
    assertThat(replay.origin("matrix", cell)).isEqualTo(new Cell(cell / m, cell % m));
    replay.expectPicks("unknowns", List.of(reach));
  }

  /** The presses shown are that try's, and lead to the board shown beside them. */
  private static void checkTry(Replay replay, int number) {
    Board presses = Board.of(replay.numbers("answer"));
    Board result = Board.of(replay.numbers("result"));
    Board lastRow = Board.of(replay.numbers("result")[replay.n - 1]);

    assertThat(Arrays.stream(replay.numbers("answer")[0]).reduce(0, (a, b) -> a * replay.p + b))
        .isEqualTo(number - 1);
    assertThat(new Referee(replay.puzzle.rule()).replay(replay.board, Moves.counted(presses)))
        .isEqualTo(result);
    assertThat(result.sum()).isEqualTo(lastRow.sum());
    if (!replay.step().kind().equals("skip")) {
      assertThat(result.isClear()).isEqualTo(replay.step().kind().equals("found"));
    }
  }

  private static void checkFreePattern(Replay replay) {
    if (replay.step().kind().equals("free-pattern")) {
      Board pattern = Board.of(replay.numbers("free-pattern"));
      assertThat(pattern.isClear()).isFalse();
      assertThat(new Referee(replay.puzzle.rule()).replay(replay.board, Moves.counted(pattern)))
          .isEqualTo(replay.board);
      if (replay.shows("answer")) {
        int unknown = replay.said("0 for x([₀-₉]+)")[0] - 1;
        assertThat(pattern.get(unknown / replay.m, unknown % replay.m)).isOne();
        assertThat(replay.numbers("answer")[unknown / replay.m][unknown % replay.m]).isZero();
      }
    }
  }

  /** A solvable and an arbitrary board of each size, written as its rows' and columns' digit. */
  private static List<Board> boards(Solver solver, int... sizes) {
    SplitMix64 random = new SplitMix64(5755);
    List<Board> boards = new ArrayList<>();
    for (int size : sizes) {
      Shape shape = new Shape(size / 10, size % 10);
      boards.add(RandomBoards.solvable(solver.puzzle().rule(), shape, random));
      boards.add(random.nextBoard(shape, solver.puzzle().rule().modulus()));
    }
    return boards;
  }

  private static int nullity(Solver solver, Board board) {
    Outcome outcome = solver.solve(board);
    return outcome.nullity().orElseThrow();
  }

  private static long count(Trace trace, String kind) {
    return trace.steps().stream().filter(step -> step.kind().equals(kind)).count();
  }
}
