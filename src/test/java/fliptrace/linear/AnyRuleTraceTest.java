package fliptrace.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.Moment;
import fliptrace.TraceAudit;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.linear.RandomRules.Sample;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.puzzle.Totals;
import fliptrace.trace.Trace;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnyRuleTraceTest {
  private static final Phrases ENGLISH = Phrases.in(Language.EN);

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 6, 7, 9})
  void everyStepOfAChaseFollowsFromItsPanelsAndTheRule(int modulus) {
    Set<String> kinds = new HashSet<>();
    for (Sample sample : samples(modulus, 50)) {
      if (sample.puzzle().id().equals("system")) {
        continue;
      }
      Trace trace = TraceAudit.check(Solver.of(sample.puzzle()).using("chase"), sample.board());
      trace.steps().forEach(step -> kinds.add(step.kind()));
      if (trace.steps().get(0).kind().equals("rule")) {
        Moment.allOf(trace).forEach(moment -> new ChasePencil(sample, moment).check());
      }
    }
    assertThat(kinds).contains("unknowns", "chase-cell", "left-over", "move", "goal-sum");
    assertThat(kinds.contains("no-inverse")).isEqualTo(List.of(4, 6, 9).contains(modulus));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 6})
  void aHintThatNamesALightIsForcedInEveryAnswerThatIsDoneWithTheEarlierPresses(int modulus) {
    Set<String> reasons = new HashSet<>();
    for (Sample sample : samples(modulus, 100)) {
      Puzzle puzzle = sample.puzzle().on(sample.board());
      if (Solver.of(puzzle).solve(sample.board()) instanceof Outcome.Solved solved
          && solved.moves().count() > 0) {
        Move move = solved.moves().iterator().next();
        Message hint = puzzle.whyMove(sample.board(), move, solved.moves());
        if (!hint.key().equals("linear.hint")) {
          continue;
        }
        assertThat(ENGLISH.text(hint)).startsWith("Press " + puzzle.rule().name(move));
        String reason = ((Message) hint.arguments().get(1)).key();
        reasons.add(reason);
        int[] presses = RandomRules.flat(solved.moves().counts().orElseThrow());
        int first =
            IntStream.range(0, presses.length).filter(k -> presses[k] > 0).min().orElseThrow();
        if (!reason.endsWith("equations")) {
          assertThat(sample.answers())
              .as("%s", sample)
              .filteredOn(x -> reason.endsWith("alone") || Arrays.stream(x, 0, first).sum() == 0)
              .allMatch(x -> x[first] > 0);
        }
      }
    }
    assertThat(reasons).hasSize(3);
  }

  @Test
  void holesAreHolesInEveryPanelThatStandsForTheBoard() {
    Trace trace = trace(Map.of("goal", "1011/1101/1110"), "1_11/1111/111_");
    Moment last = Moment.allOf(trace).get(trace.steps().size() - 1);
    assertThat(
            IntStream.range(0, trace.panels().size())
                .filter(at -> trace.panels().get(at).aligned()))
        .hasSizeGreaterThan(3)
        .allSatisfy(
            at ->
                assertThat(List.of(last.after().get(at)[0][1], last.after().get(at)[2][3]))
                    .containsOnly("_"));
  }

  @Test
  void noCaptionSpeaksOfAnotherRule() {
    Trace trace = trace(Map.of("press", "100/001/010", "goal", "1"), "011/111/111");
    assertThat(trace.steps())
        .map(Traces::caption)
        .noneMatch(text -> text.matches(".*(neighbour|is off|judge|clear).*"))
        .last()
        .asString()
        .contains("all show 1");
    assertThat(ENGLISH.text(trace.rule())).contains("100/001/010", "every lamp to 1");
  }

  @ParameterizedTest
  @CsvSource({"2, both, cross, 6", "4, both, cross, 20", "3, none, king, 12", "6, rows, knight, 7"})
  void aLargeBoardTakesSeveralPressesAStep(String mod, String wrap, String press, int side) {
    Puzzle puzzle =
        Catalog.puzzle(
            "lights-out", Map.of("mod", mod, "wrap", wrap, "press", press.replace("cross", "")));
    Grid board = new Grid(new Shape(side, side));
    puzzle.rule().apply(board, Move.at(1, 2));
    Trace trace = Solver.of(puzzle).trace(board.toBoard());
    assertThat(trace.steps())
        .filteredOn(step -> step.kind().startsWith("chase-"))
        .hasSizeBetween(7, 45);
    if (side < 10) {
      TraceAudit.check(Solver.of(puzzle), board.toBoard());
    }
  }

  @Test
  void aTraceWithTooManyUnknownsIsRefusedWithItsLimit() {
    Solver torus = Solver.of(Catalog.puzzle("lights-out", Map.of("wrap", "both")));
    assertThatThrownBy(() -> torus.trace(new Grid(new Shape(21, 21)).freeze()))
        .isInstanceOfSatisfying(
            RefusalException.class,
            refusal ->
                assertThat(ENGLISH.text(refusal.reason()))
                    .contains("needs 41 unknowns", "at most 40"));
  }

  @ParameterizedTest
  @CsvSource({
    "polynomial, mod, 4, 10/00, 4 is not prime",
    "polynomial, wrap, rows, 10/00, joined edges",
    "enumerate, press, king, 10/00, another press",
    "enumerate, goal, 1, 10/00, no other goal",
    "polynomial, mod, 2, 10/0_, has holes"
  })
  void aMethodThatCannotTakeARuleSaysWhy(
      String method, String option, String value, String board, String why) {
    Puzzle puzzle = Catalog.puzzle("lights-out", Map.of(option, value));
    assertThatThrownBy(
            () -> Solver.of(puzzle).using(method).solve(Catalog.board(puzzle, "test", board)))
        .isInstanceOfSatisfying(
            RefusalException.class,
            refusal ->
                assertThat(ENGLISH.text(refusal.reason()))
                    .contains(method, why, "The method chase can"));
  }

  @Test
  void enumerationTakesACompositeModulus() {
    Puzzle puzzle = Catalog.puzzle("lights-out").withModulus(9);
    Board board = Catalog.board(puzzle, "test", "33/30");
    Solver solver = Solver.of(puzzle).using("enumerate");
    Outcome.Solved solved = (Outcome.Solved) solver.solve(board);
    assertThat(List.of(solved.answers().orElseThrow().longValue(), solved.moves().count()))
        .containsExactly(3L, 6L);
    assertThat(solved.nullity()).isEmpty();
    TraceAudit.check(solver, board);
    TraceAudit.check(solver, Catalog.board(puzzle, "test", "10/00"));
  }

  @Test
  void methodsAreComparedUnderAnyRule() {
    for (Sample sample : samples(6, 20)) {
      assertThat(Totals.ofEachMethod(Solver.of(sample.puzzle()), sample.board()))
          .as("%s", sample)
          .allMatch(totals -> totals.moves() < 0 == sample.answers().isEmpty())
          .map(Totals::method)
          .contains("full");
    }
  }

  private static Trace trace(Map<String, String> options, String board) {
    Puzzle puzzle = Catalog.puzzle("lights-out", options);
    return TraceAudit.check(Solver.of(puzzle), Catalog.board(puzzle, "test", board));
  }

  private static List<Sample> samples(int modulus, int count) {
    Random random = new Random(modulus);
    return IntStream.range(0, count)
        .mapToObj(
            at ->
                at % 2 == 0
                    ? RandomRules.grid(modulus, random)
                    : RandomRules.network(modulus, random))
        .toList();
  }
}
