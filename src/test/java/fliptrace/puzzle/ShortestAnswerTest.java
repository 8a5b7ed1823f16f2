package fliptrace.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.TraceAudit;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.shortest.QuietSearch;
import fliptrace.trace.Playhead;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortestAnswerTest {
  private static final Pattern SKIP = Pattern.compile("We skip ([\\d,]+)");

  private final Puzzle refrigerator = puzzle("refrigerator", 2);

  @ParameterizedTest
  @CsvSource({
    "refrigerator,2,1,1",
    "refrigerator,2,1,6",
    "refrigerator,2,3,3",
    "refrigerator,2,3,4",
    "refrigerator,2,4,3",
    "refrigerator,2,3,5",
    "lights-out,2,4,4",
    "lights-out,2,2,5",
    "lights-out,3,2,2",
    "lights-out,5,1,5",
    "lights-out,7,1,2",
    "gambler-bo,3,2,3",
    "gambler-bo,3,2,5",
  })
  void everyBoardGetsTheLeastOfItsShortestAnswers(String id, int p, int rows, int columns) {
    Puzzle puzzle = puzzle(id, p);
    Referee referee = new Referee(puzzle.rule());
    Board clear = new Grid(new Shape(rows, columns)).freeze();
    BinaryOperator<Board> better =
        BinaryOperator.minBy(Comparator.comparing(Board::sum).thenComparing(Board::toString));
    Map<Board, Board> bestByEffect = new HashMap<>();
    Boards.all(rows, columns, p)
        .forEach(
            moves ->
                bestByEffect.merge(referee.replay(clear, Moves.counted(moves)), moves, better));

    bestByEffect.forEach(
        (effect, best) -> {
          Outcome.Solved solved = solve(Solver.of(puzzle).minimal(), negated(effect, p));
          assertThat(solved.minimal()).isTrue();
          assertThat(solved.moves().counts()).contains(best);
        });
  }

  @ParameterizedTest
  @CsvSource({"chase", "polynomial", "full", "enumerate"})
  void allLightsOnNeedFourPressesAtFourByFourAndFifteenAtFiveByFive(String method) {
    Solver solver = Solver.of(puzzle("lights-out", 2)).using(method).minimal();

    assertThat(solve(solver, Boards.of("1111/1111/1111/1111")).moves().counts())
        .contains(Boards.of("0010/1000/0001/0100"));
    assertThat(solve(solver, Boards.of("11111/".repeat(4) + "11111")).moves().count())
        .isEqualTo(15);
  }

  /**
   * OEIS A079873 (Jaap Scherphuis) counts the solvable 5×5 boards by their fewest presses. Solving
   * all 2²³ would take minutes, so this counts them from the quiet patterns, as bits, and holds the
   * solver to the same count on a sample.
   */
  @Test
  void fiveByFiveBoardsHaveThePublishedDistribution() {
    Puzzle puzzle = puzzle("lights-out", 2);
    Shape shape = new Shape(5, 5);
    List<Board> patterns = puzzle.quietPatterns(shape);
    int one = bits(patterns.get(0));
    int other = bits(patterns.get(1));
    IntUnaryOperator fewest =
        presses ->
            Math.min(
                Math.min(Integer.bitCount(presses), Integer.bitCount(presses ^ one)),
                Math.min(
                    Integer.bitCount(presses ^ other), Integer.bitCount(presses ^ one ^ other)));
    int[] answers = new int[16];
    for (int presses = 0; presses < 1 << 25; presses++) {
      answers[fewest.applyAsInt(presses)]++;
    }
    assertThat(Arrays.stream(answers).map(count -> count / 4).toArray())
        .containsExactly(
            1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446,
            1004934, 383670, 82614, 7350);

    SplitMix64 random = new SplitMix64(79873);
    for (int drawn = 0; drawn < 2000; drawn++) {
      Board presses = random.nextBoard(shape, 2);
      Board board =
          new Referee(puzzle.rule()).replay(new Grid(shape).freeze(), Moves.counted(presses));
      assertThat(solve(Solver.of(puzzle).minimal(), board).moves().count())
          .isEqualTo(fewest.applyAsInt(bits(presses)));
    }
  }

  /** The shapes up to 30×30 with the most answers. */
  @ParameterizedTest
  @CsvSource({"lights-out,2,30,20", "gambler-bo,3,26,13"})
  void theLargestSearchesFindAPlantedAnswer(String id, int p, int side, int nullity) {
    Puzzle puzzle = puzzle(id, p);
    Grid presses = new Grid(new Shape(side, side));
    presses.set(0, side - 1, 1);
    presses.set(0, side - 3, p - 1);
    presses.set(9, 4, 1);
    Board planted = presses.freeze();
    Board clear = new Grid(planted.shape()).freeze();
    Board board = negated(new Referee(puzzle.rule()).replay(clear, Moves.counted(planted)), p);

    Outcome.Solved solved = solve(Solver.of(puzzle).minimal(), board);

    assertThat(solve(Solver.of(puzzle), board).moves().count()).isGreaterThan(100);
    assertThat(solved.nullity()).hasValue(nullity);
    assertThat(solved.minimal()).isTrue();
    assertThat(solved.moves().counts()).contains(planted);
  }

  @ParameterizedTest
  @CsvSource({"lights-out,2", "gambler-bo,3"})
  void everyShapeUpToThirtyIsWithinTheLimit(String id, int p) {
    Puzzle puzzle = puzzle(id, p);
    for (int rows = 1; rows <= 30; rows++) {
      for (int columns = 1; columns <= 30; columns++) {
        int nullity = puzzle.quietPatterns(new Shape(rows, columns)).size();
        assertThat(Math.pow(p, nullity)).isLessThanOrEqualTo(QuietSearch.MOST_ANSWERS);
      }
    }
  }

  @Test
  void aNamedMethodIsLeftAsItIsUnlessTheShortestIsAskedFor() {
    Board board = Boards.of("111/111/111");
    Solver parity = Solver.of(refrigerator).using("parity");

    assertThat(solve(parity, board).minimal()).isFalse();
    assertThat(solve(parity, board).moves().count()).isEqualTo(9);
    assertThat(parity.whyUnproven(board.shape(), parity.solve(board))).isEmpty();
    assertThat(solve(parity.minimal(), board).moves().count()).isEqualTo(3);
    assertThat(solve(Solver.of(refrigerator), board).moves().count()).isEqualTo(3);
  }

  @Test
  void theLimitItselfIsSearched() {
    // Every turn in a single row flips it all, so one turn is enough, and the last is least.
    Outcome.Solved solved = solve(Solver.of(refrigerator), Boards.of("1".repeat(22)));

    assertThat(solved.nullity()).hasValue(21);
    assertThat(solved.minimal()).isTrue();
    assertThat(solved.moves()).map(Object::toString).containsExactly("(1, 22)");
  }

  @Test
  void aLongRefrigeratorGetsItsPlantedAnswer() {
    Grid turns = new Grid(new Shape(20_001, 12));
    for (int row = 0; row < 9000; row++) {
      turns.set(2 * row, row % 12, 1);
    }
    Board planted = turns.freeze();
    Board board =
        new Referee(refrigerator.rule())
            .replay(new Grid(planted.shape()).freeze(), Moves.counted(planted));

    // Another answer flips two whole columns or more, which gains more turns than it loses.
    assertThat(solve(Solver.of(refrigerator), board).moves().counts()).contains(planted);
  }

  @Test
  void beyondTheLimitTheAnswerIsValidAndSaysThatItIsUnproven() {
    Puzzle puzzle = puzzle("lights-out", 2);
    Solver solver = Solver.of(puzzle).minimal();
    Board board = RandomBoards.solvable(puzzle.rule(), new Shape(39, 39), new SplitMix64(1));
    Outcome.Solved solved = solve(solver, board);

    assertThat(solved.minimal()).isFalse();
    assertThat(new Referee(puzzle.rule()).verifies(board, solved)).isTrue();
    assertThat(solver.trace(board).steps())
        .filteredOn(step -> step.kind().equals("unproven"))
        .map(Traces::caption)
        .containsExactly(
            "This answer is not proven shortest. The board has 32 independent quiet patterns and so"
                + " 2^32 answers; the search for the shortest takes at most 2,097,152.");
  }

  @Test
  void comparedMethodsAllSeekTheShortestOrNoneDoes() {
    Board board = Boards.of("011/001");
    Solver plain = Solver.of(puzzle("lights-out", 2));
    for (Solver shown : List.of(plain, plain.minimal())) {
      List<Totals> totals = Totals.ofEachMethod(shown, board);
      assertThat(totals).hasSize(plain.puzzle().methods().size());
      for (Totals row : totals) {
        Step last = shown.using(row.method()).trace(board).lastStep();
        assertThat(row).isEqualTo(new Totals(row.method(), last.moves(), last.operations()));
      }
    }
    assertThat(Totals.ofEachMethod(Solver.of(refrigerator), Boards.of("111/111/111")))
        .map(Totals::moves)
        .containsExactly(3L, 3L);
  }

  @ParameterizedTest
  @CsvSource({
    "refrigerator,2,3,4,Odometer",
    "refrigerator,2,5,5,Odometer",
    "refrigerator,2,9,9,FourierCount",
    "lights-out,2,5,5,Odometer",
    "gambler-bo,3,8,8,Odometer",
    "gambler-bo,3,17,17,FourierCount",
  })
  void theTraceShowsRealAnswersAndAccountsForEveryOne(
      String id, int p, int rows, int columns, String source) {
    Puzzle puzzle = puzzle(id, p);
    Referee referee = new Referee(puzzle.rule());
    Board board = RandomBoards.solvable(puzzle.rule(), new Shape(rows, columns), new SplitMix64(3));
    Solver solver = Solver.of(puzzle).minimal();
    Outcome.Solved solved = solve(solver, board);
    Trace trace = TraceAudit.check(solver, board);

    long accounted = 1;
    for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
      Step step = playhead.step();
      if (List.of("quiet-pattern", "quiet-try", "quiet-best").contains(step.kind())) {
        Board quiet = inView(trace, playhead, "quiet");
        Board answer = inView(trace, playhead, "answer");
        assertThat(referee.replay(board, Moves.counted(quiet))).isEqualTo(board);
        assertThat(referee.replay(board, Moves.counted(answer)).isClear()).isTrue();
        if (step.kind().equals("quiet-try")) {
          assertThat(Traces.caption(step))
              .containsPattern(
                  "leaves " + answer.sum() + (id.equals("refrigerator") ? " turn" : " press"));
          accounted++;
        }
        Matcher skip = SKIP.matcher(Traces.caption(step));
        accounted += skip.find() ? Long.parseLong(skip.group(1).replace(",", "")) : 0;
      }
    }

    assertThat(accounted).isEqualTo((long) Math.pow(p, solved.nullity().orElseThrow()));
    assertThat(Traces.after(trace, "quiet-best", "answer-shortest"))
        .containsExactly(solved.moves().counts().orElseThrow().toString());
    assertThat(trace.sources()).endsWith("shortest/" + source);
    assertThat(Traces.caption(trace.lastStep())).endsWith("No shorter answer exists.");
  }

  private static Board inView(Trace trace, Playhead playhead, String kind) {
    String id =
        Traces.latestPanels(trace, playhead.index()).stream()
            .map(panel -> trace.panels().get(panel).id())
            .filter(name -> name.startsWith(kind))
            .findFirst()
            .orElseThrow();
    return Boards.of(Traces.show(trace, playhead, id, ","));
  }

  private static Puzzle puzzle(String id, int p) {
    return Catalog.puzzle(id).withModulus(p);
  }

  private static Outcome.Solved solve(Solver solver, Board board) {
    return (Outcome.Solved) solver.solve(board);
  }

  private static int bits(Board board) {
    return Integer.parseInt(board.toString().replace("/", ""), 2);
  }

  private static Board negated(Board board, int p) {
    Grid grid = new Grid(board.shape());
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        grid.set(row, column, (p - board.get(row, column)) % p);
      }
    }
    return grid.freeze();
  }
}
