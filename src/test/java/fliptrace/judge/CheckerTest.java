package fliptrace.judge;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CheckerTest {
  private static final String TWICE = " 1 1 1 2 2 1 1 1 1 2 2 1";

  static Judge judge(String id) {
    return Catalog.puzzles().stream()
        .filter(puzzle -> Judge.idsOn(puzzle).contains(id))
        .map(puzzle -> Judge.named(id, puzzle.withModulus(Judge.modulus(id, puzzle))))
        .findFirst()
        .orElseThrow();
  }

  static Verdict verdict(Judge judge, Board board, String answer) {
    return new Checker(judge).check(List.of(board), "out", answer).get(0);
  }

  static String answer(Judge judge, Board board) {
    Solver solver = Solver.of(judge.puzzle());
    StringBuilder text = new StringBuilder();
    AnswerWriter writer = new AnswerWriter(judge, text::append);
    writer.write(1, board, judge.solve(judge.wantsFewest() ? solver.minimal() : solver, board));
    writer.flush();
    return text.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          poj2965 => 10/00 => 3 2 1 1 1 1 2 => accepted => \
          The answer clears the board in 3 moves, the fewest possible.
          poj2965 => 10/00 => 5 1 1 1 2 2 1 2 2 2 2 => not-fewest => \
          The answer clears the board in 5 moves, but the fewest is 3.
          poj2965 => 10/00 => 3¶0 0¶0 1¶1 0 => illegal-move => out:2:1: Move 1, at (0, 0), \
          is illegal: (0, 0) is outside the 2×2 board. Rows and columns count from 1.
          poj2965 => 10/00 => 3¶1 1¶1 3¶9 9 => illegal-move => \
          out:3:1: Move 2, at (1, 3), is illegal: (1, 3) is outside the 2×2 board.
          poj2965 => 10/00 => 3¶1 1¶1 2 => malformed => \
          out:3:4: Found the end of the text; expected move 3 of 3, as 2 numbers.
          poj2965 => 10/00 => 1¶1 4294967297 => malformed => \
          out:2:3: Found "4294967297"; expected move 1 of 1, as 2 numbers.
          poj2965 => 10/00 => 2¶1 1¶1 2¶2 1 => malformed => \
          out:4:1: Found "2"; expected the end of the output, after as many moves as the count says.
          poj2965 => 10/00 => -1 => solvable => The answer is -1, but the board is solvable, in 3 moves.
          poj2965 => 100/000/000 => -1 => accepted => The board is indeed impossible.
          poj2965 => 100/000/000 => 0 => cells-left => After 0 moves, 1 cell is left: (1, 1).
          cf1439a2 => 10/11 => 1 2 2 1 1 2 1 => accepted => \
          The answer clears the board in 1 move, within the bound of 4.
          cf1439a2 => 10/11 => 1 1 1 1 1 2 2 => illegal-move => out:1:3: Move 1, at (1, 1), (1, 1), \
          (2, 2), is illegal: (1, 1) is named twice, but an L has three different cells.
          cf1439a2 => 101/010 => 1 1 1 1 3 2 2 => illegal-move => out:1:3: Move 1, at (1, 1), (1, 3), \
          (2, 2), is illegal: (1, 1) and (1, 3) are not in one 2×2 square.
          cf1439a2 => 11111/11111 => 0 => cells-left => After 0 moves, 10 cells are left: \
          (1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (2, 1), (2, 2), (2, 3) and 2 more.
          hdu5755 => 11/11 => 2 1 2 2 1 => accepted => \
          The answer clears the board in 2 moves, within the bound of 8.
          hdu5755 => 2 => 5 1 1 1 1 1 1 1 1 1 1 => over-bound => \
          The answer has 5 moves; the bound for a 1×1 board is 2.
          poj1222 => 0 => PUZZLE #2 0 => malformed => out:1:8: Found "#2"; expected "PUZZLE #1".
          poj1222 => 0 => PUZZLE #1 2 => malformed => \
          out:1:11: Found "2"; expected 0 or 1 for the cell (1, 1).
          poj3279 => 010/010 => 1 0 0 1 0 0 => wrong => No answer is shorter than 2 presses, \
          but a tie goes to the least grid in reading order. That one has 0 at (1, 1).
          poj3279 => 10 => impossible => malformed => \
          out:1:1: Found "impossible"; expected 0 or 1 for the cell (1, 1).
          poj1753 => 1111/1111/1111/1111 => 4 => wrong => The answer is 4, but the fewest is 0.
          poj1753 => 1000/0000/0000/0000 => 1 => wrong => \
          The answer is 1, but no moves make all cells alike: it should be Impossible.
          harmonious => 00 => 1 1 => accepted => The pattern is quiet, and not all zero.
          harmonious => 000 => 0 0 0 => accepted => The only quiet pattern of this size is all zero.
          harmonious => 00 => 0 0 => wrong => \
          The pattern is all zero, but a 1×2 board has a quiet pattern that is not.
          harmonious => 00 => 1 0 => cells-left => \
          The pattern is not quiet: its 1 press changes 2 cells: (1, 1), (1, 2).
          """)
  void saysWhatIsWrong(String judge, String board, String answer, String kind, String message) {
    Verdict verdict = verdict(judge(judge), Boards.of(board), answer.replace('¶', '\n'));
    assertThat(Phrases.in(Language.EN).text(verdict.message())).isEqualTo(message);
    assertThat(verdict.kind().id()).isEqualTo(kind);
    assertThat(verdict.correct()).isEqualTo(kind.equals("accepted"));
  }

  @Test
  void aBoundMayBeReachedButNotPassed() {
    Board clear = Boards.of("00/00");
    assertThat(verdict(judge("cf1439a2"), clear, 4 + TWICE.repeat(2)).correct()).isTrue();
    assertThat(verdict(judge("cf1439a2"), clear, 6 + TWICE.repeat(3)).correct()).isFalse();
    assertThat(verdict(judge("cf1439a1"), clear, 12 + TWICE.repeat(6)).correct()).isTrue();
    assertThat(verdict(judge("cf1439a1"), clear, 14 + TWICE.repeat(7)).correct()).isFalse();

    Judge five = Judge.of(Catalog.puzzle("lights-out").withModulus(5));
    assertThat(verdict(five, Boards.of("1"), 4 + " 1 1".repeat(4)).correct()).isTrue();
    assertThat(verdict(five, Boards.of("0"), 5 + " 1 1".repeat(5)).correct()).isFalse();
  }

  @Test
  void aRefrigeratorWithTooManyAnswersToSearchIsJudgedAgainstTheBestKnown() {
    Judge judge = judge("poj2965");
    Board solvable = Boards.of("1".repeat(25) + ("/" + "1".repeat(25)).repeat(24));
    String best = answer(judge, solvable);
    int count = Integer.parseInt(best.lines().findFirst().orElseThrow());
    String longer = (count + 2) + best.substring(best.indexOf('\n')) + "1 1 1 1";

    assertThat(verdict(judge, solvable, best).kind()).isEqualTo(Verdict.Kind.UNPROVEN);
    assertThat(verdict(judge, solvable, longer).kind()).isEqualTo(Verdict.Kind.NOT_FEWEST);
  }

  @ParameterizedTest
  @MethodSource("fliptrace.judge.Judge#ids")
  void acceptsTheSolversAnswerAndJudgesAndReplaysAnyDamagedOne(String id) {
    Judge judge = judge(id);
    SplitMix64 random = new SplitMix64(7);
    List<String> noise =
        List.of("", "0", "1", "2", "7", "-1", "1 1", "999999999", "x", "[a:", "{0}");
    int wrong = 0;
    for (int round = 0; round < 200; round++) {
      Shape shape = new Shape(2 + random.nextInt(4), 2 + random.nextInt(4));
      Board board =
          random.nextBoard(shape, judge.solvesBoards() ? judge.puzzle().rule().modulus() : 1);
      if (judge.puzzle().notation().content().isNetwork()) {
        int lights = (int) shape.cells();
        int modulus = judge.puzzle().rule().modulus();
        Grid amounts = random.nextBoard(new Shape(lights, lights), 2).toGrid();
        // A triangle of ones is solvable for any start, as the judges with no word for "no" need.
        for (int light = 0; light < lights; light++) {
          for (int button = light; button < lights; button++) {
            amounts.set(light, button, light == button ? 1 : 0);
          }
        }
        board = board.wired(Network.graph(modulus, amounts.freeze(), new Grid(shape).freeze()));
      }
      String answer = answer(judge, board);
      assertThat(verdict(judge, board, answer).correct()).as("%s: %s", board, answer).isTrue();

      List<String> words = new ArrayList<>(List.of(answer.split("\\s", -1)));
      words.set(random.nextInt(words.size()), noise.get(random.nextInt(noise.size())));
      Verdict verdict = verdict(judge, board, String.join(" ", words));
      var steps = new Checker(judge).replay(board, verdict).steps();
      assertThat(Phrases.in(Language.EN).text(steps.get(steps.size() - 1).caption()))
          .startsWith(verdict.correct() ? "Accepted. " : "Wrong answer. ");
      wrong += verdict.correct() ? 0 : 1;
    }
    assertThat(wrong).isGreaterThan(100);
  }
}
