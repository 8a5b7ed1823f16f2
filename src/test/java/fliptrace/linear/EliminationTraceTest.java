package fliptrace.linear;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.TraceAudit;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Network;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.linear.RandomRules.Sample;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Counter;
import fliptrace.trace.Playhead;
import fliptrace.trace.Question;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EliminationTraceTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 8, 9, 12, 30})
  void everyRuleIsToldStepByStepAsBruteForceHasIt(int modulus) {
    Random random = new Random(modulus);
    for (int round = 0; round < 40; round++) {
      Sample sample =
          round % 3 == 0 ? RandomRules.grid(modulus, random) : RandomRules.network(modulus, random);
      for (String method : modulus == 2 ? List.of("full", "bits") : List.of("full")) {
        Solver solver = Solver.of(sample.puzzle()).using(method).on(sample.board());
        Trace trace = TraceAudit.check(solver, sample.board());
        assertThat(EliminationStory.check(trace)).as("%s", sample).hasSameSizeAs(sample.answers());
        if (trace.puzzle().equals("system")) {
          assertSpeaksOfNoBoard(trace);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"4,2,3", "4,4,4", "6,2,2", "6,3,2", "6,5,5", "12,3,2"})
  void theClassicChaseIsToldForCompositeModuli(int modulus, int rows, int columns) {
    Puzzle puzzle = Catalog.puzzle("lights-out").withModulus(modulus);
    Shape shape = new Shape(rows, columns);
    for (Board board :
        List.of(new Grid(shape).freeze(), new SplitMix64(modulus).nextBoard(shape, modulus))) {
      EliminationStory.check(TraceAudit.check(Solver.of(puzzle).using("chase"), board));
    }
  }

  @Test
  void aPivotWithNoInverseYieldsAFurtherEquation() {
    Trace trace = trace(4, new int[] {2, 1, 1});
    assertThat(trace.steps())
        .map(Step::kind)
        .containsSubsequence("equations", "derive", "back-substitute", "count", "check", "solved");
    assertThat(caption(trace, "derive")).contains("2x₂ ≡ 2", "2x₁ ≡ 1, which no x₁ fits");
    assertThat(caption(trace, "count")).endsWith("2·2 = 4.");
    assertThat(caption(trace, "solved")).contains("x₁ = 0, x₂ = 1", "one of 4 solutions");
  }

  @Test
  void twoRowsWithoutAUnitGoThroughEuclid() {
    Trace trace = trace(6, new int[] {2, 3, 1}, new int[] {3, 2, 4});
    assertThat(trace.steps())
        .map(Traces::caption)
        .anyMatch(caption -> caption.contains("leaves the remainder 1"))
        .anyMatch(caption -> caption.contains("Euclid"));
    assertThat(EliminationStory.check(trace)).hasSize(1);
  }

  @Test
  void aContradictionEndsWithWeightsOnTheGivenEquations() {
    Trace trace = trace(4, new int[] {2, 1, 1}, new int[] {0, 2, 0});
    assertThat(trace.steps()).map(Step::kind).endsWith("contradiction", "weights", "impossible");
    assertThat(trace.lastStep().working().orElseThrow().lines())
        .map(line -> line.values())
        .containsExactly(List.of(4, 2, 2), List.of(0, 2, 0), List.of(0, 0, 2));
  }

  @Test
  void fortyEquationsInFortyUnknownsAreTraced() {
    Board board = dense(12, 40, 40, 1);
    Solver solver = Solver.of(Catalog.puzzle("system").withModulus(12)).on(board);
    assertThat(TraceAudit.check(solver, board).method()).isEqualTo("full");
  }

  @ParameterizedTest
  @CsvSource({"63,63", "64,64", "70,65", "65,130", "200,128", "192,191"})
  void bitsAgreesWithFullAcrossTheEdgesOfWords(int equations, int unknowns) {
    for (int seed = 0; seed < 6; seed++) {
      Board board = dense(2, equations, unknowns, seed);
      Solver solver = Solver.of(Catalog.puzzle("system"));
      assertThat(solver.on(board).methodToSolve(board.shape()).id()).isEqualTo("bits");
      assertThat(said(solver.solve(board))).isEqualTo(said(solver.using("full").solve(board)));
    }
  }

  @Test
  void rowsOfTwoWordsAreShownAsTheSolverHasThem() {
    Board board = dense(2, 5, 70, 1);
    Trace trace = TraceAudit.check(Solver.of(Catalog.puzzle("system")).on(board), board);
    assertThat(trace.steps()).map(Step::kind).contains("xor");
    for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
      EliminationStory.assertWords(trace, playhead);
    }
  }

  @ParameterizedTest
  @CsvSource({"lights-out,chase,60", "lights-out,full,20", "system,full,150"})
  void longWorkSaysAboutHowLongItWillBe(String puzzle, String method, int side) {
    Board board =
        puzzle.equals("system")
            ? dense(3, side, side, 1)
            : new Grid(new Shape(side, side)).freeze();
    long[] expectedAndCounted = new long[2];
    Counter counter =
        new Counter() {
          @Override
          public void expect(long operations) {
            expectedAndCounted[0] += operations;
          }

          @Override
          public void count(int operations) {
            expectedAndCounted[1] += operations;
          }
        };
    Solver.of(Catalog.puzzle(puzzle).withModulus(3)).using(method).solve(board, counter);
    assertThat((double) expectedAndCounted[0] / expectedAndCounted[1]).isBetween(0.7, 1.4);
  }

  private static void assertSpeaksOfNoBoard(Trace trace) {
    List<Message> messages = new ArrayList<>();
    for (Step step : trace.steps()) {
      messages.add(step.caption());
      step.question().map(Question::prompt).ifPresent(messages::add);
      step.working().ifPresent(all -> all.lines().forEach(line -> messages.add(line.label())));
    }
    for (Language language : Language.values()) {
      assertThat(messages)
          .map(Phrases.in(language)::text)
          .noneMatch(text -> text.matches(".*\\b(press|lamp|light|board|cell|answer).*"))
          .noneMatch(text -> text.matches(".*(棋盘|灯|格子|开关|按[ 压]).*"));
    }
  }

  private static List<Object> said(Outcome outcome) {
    return outcome instanceof Outcome.Solved solved
        ? List.of(solved.moves().counts(), solved.answers(), solved.nullity())
        : List.of(((Outcome.Impossible) outcome).weights(), outcome.nullity());
  }

  private static String caption(Trace trace, String kind) {
    return Traces.caption(
        trace.steps().stream().filter(step -> step.kind().equals(kind)).findFirst().orElseThrow());
  }

  private static Trace trace(int modulus, int[]... rows) {
    int unknowns = rows[0].length - 1;
    int[][] left = new int[rows.length][];
    int[][] right = new int[rows.length][];
    Arrays.setAll(left, row -> Arrays.copyOf(rows[row], unknowns));
    Arrays.setAll(right, row -> new int[] {rows[row][unknowns]});
    Board board = system(modulus, Board.of(left), Board.of(right));
    return TraceAudit.check(
        Solver.of(Catalog.puzzle("system").withModulus(modulus)).on(board), board);
  }

  private static Board dense(int modulus, int equations, int unknowns, int seed) {
    SplitMix64 random = new SplitMix64(seed);
    return system(
        modulus,
        random.nextBoard(new Shape(equations, unknowns), modulus),
        random.nextBoard(new Shape(equations, 1), modulus));
  }

  private static Board system(int modulus, Board left, Board right) {
    List<String> names = Formulas.unknowns(left.columns());
    return new Grid(right.shape())
        .freeze()
        .wired(new Network(Network.Kind.EQUATIONS, modulus, names, left, right));
  }
}
