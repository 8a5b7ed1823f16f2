package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.Boards;
import fliptrace.TraceAudit;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Trace;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LightsOutTest {
  private static final List<String> METHODS = List.of("chase", "polynomial", "full", "enumerate");

  private final LightsOut classic = new LightsOut();

  /** Mod 5 shows an inverted multiplier, which 2 and 3 hide: there each unit is its own inverse. */
  @ParameterizedTest
  @CsvSource({
    "1, 2, 1",
    "10/00, 2, 11/10",
    "100/000/000, 2, 101/001/110",
    "1100/1000/0000, 2, 1000/0000/0000",
    "10/00, 5, 33/34",
    "11/11, 3, impossible",
    "10000/00000/00000/00000/00000, 2, impossible"
  })
  void everyMethodFindsTheKnownAnswer(String line, int modulus, String answer) {
    Puzzle puzzle = classic.withModulus(modulus);
    Board board = Boards.of(line);
    for (String method : METHODS) {
      Outcome outcome = Solver.of(puzzle).using(method).solve(board);
      assertThat(new Referee(puzzle.rule()).verifies(board, outcome)).as(method).isTrue();
      assertThat(outcome instanceof Outcome.Solved ? Presses.of(outcome).toString() : "impossible")
          .as(method)
          .isEqualTo(answer);
    }
  }

  @ParameterizedTest
  @CsvSource({"1111/1111/1111/1111, 16, 4", "11111/11111/11111/11111/11111, 4, 15"})
  void enumerationCountsTheAnswersAndKeepsTheShortest(String line, int answers, int fewest) {
    Outcome outcome = Solver.of(classic).using("enumerate").solve(Boards.of(line));

    assertThat(1 << outcome.nullity().orElseThrow()).isEqualTo(answers);
    assertThat(Presses.of(outcome).sum()).isEqualTo(fewest);
  }

  /** OEIS A159257, for n from 1 to 100. */
  @ParameterizedTest
  @CsvSource({"chase", "polynomial"})
  void squaresHaveThePublishedNullity(String method) {
    int[] published = {
      0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0, 0, 0, 14, 4, 0, 0, 0, 0, 10, 20,
      0, 20, 16, 4, 6, 0, 0, 0, 32, 0, 2, 0, 0, 4, 0, 0, 30, 0, 8, 8, 0, 0, 2, 4, 0, 0, 0, 0, 22, 0,
      40, 24, 0, 28, 42, 0, 32, 0, 8, 0, 14, 0, 0, 4, 0, 0, 2, 0, 64, 0, 0, 0, 6, 12, 0, 0, 0, 0,
      10, 0, 0, 20, 0, 4, 62, 0, 0, 20, 16, 0
    };
    for (int side = 1; side <= 100; side++) {
      Board board = new SplitMix64(side).nextBoard(new Shape(side, side), 2);
      assertThat(Solver.of(classic).using(method).solve(board).nullity())
          .as("n = %d", side)
          .hasValue(published[side - 1]);
    }
  }

  @Test
  void everyModulusUpTo97IsSolvedWithinItsBound() {
    SplitMix64 random = new SplitMix64(97);
    assertThat(classic.moduli()).hasSize(96).startsWith(2).endsWith(97);
    for (int p : classic.moduli()) {
      Puzzle puzzle = classic.withModulus(p);
      for (Shape shape : List.of(new Shape(4, 4), new Shape(5, 5), new Shape(7, 12))) {
        Board board = RandomBoards.solvable(puzzle.rule(), shape, random);
        Board any = random.nextBoard(shape, p);
        assertThat(puzzle.bound(shape)).isEqualTo((p - 1) * shape.cells());
        for (String method : List.of("chase", "polynomial", "full")) {
          if (method.equals("polynomial") && !BigInteger.valueOf(p).isProbablePrime(20)) {
            continue;
          }
          Solver solver = Solver.of(puzzle).using(method);
          Referee referee = new Referee(puzzle.rule());
          assertThat(referee.verifies(board, solver.solve(board))).isTrue();
          assertThat(Presses.of(solver.solve(board)).sum())
              .isLessThanOrEqualTo(puzzle.bound(shape));
          assertThat(referee.verifies(any, solver.solve(any))).isTrue();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, from 2 to 97; 1 is outside",
    "0, 0 is outside",
    "-3, -3 is outside",
    "101, 101 is outside"
  })
  void anyOtherModulusIsRefusedWithTheReason(int modulus, String words) {
    assertThatThrownBy(() -> classic.withModulus(modulus))
        .isInstanceOfSatisfying(
            RefusalException.class,
            refusal -> assertThat(Phrases.in(Language.EN).text(refusal.reason())).contains(words));
  }

  @ParameterizedTest
  @CsvSource({"10/00, 2, each neighbour switches too", "10/00, 5, each neighbour gains 1 too"})
  void onlyLampsOfTwoStatesAreSaidToSwitch(String line, int modulus, String words) {
    assertThat(Solver.of(classic.withModulus(modulus)).trace(Boards.of(line)).steps())
        .filteredOn(step -> step.kind().equals("move"))
        .map(Traces::caption)
        .isNotEmpty()
        .allMatch(caption -> caption.contains(words));
  }

  @Test
  void aLargeModulusPlaysEachCellInOneStep() {
    Trace trace = TraceAudit.check(Solver.of(classic.withModulus(97)), Boards.of("7,3/0,96"));

    assertThat(trace.steps())
        .filteredOn(step -> step.kind().equals("move"))
        .hasSize(3)
        .first()
        .satisfies(
            step ->
                assertThat(Traces.caption(step))
                    .startsWith("Presses 1 to " + step.moves() + " of " + trace.lastStep().moves())
                    .contains("its 7 becomes " + (7 + step.moves()) % 97));
  }
}
