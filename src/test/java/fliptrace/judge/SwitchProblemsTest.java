package fliptrace.judge;

import static fliptrace.judge.CheckerTest.judge;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.board.Board;
import fliptrace.judge.Verdict.Kind;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import fliptrace.text.Hints;
import fliptrace.text.Note;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** POJ 1830, P2962, POJ 1166 and POJ 3185, against brute force on their statements' terms. */
class SwitchProblemsTest {
  private static final String NO_WAY = "Oh,it's impossible~!!";

  private final Random random = new Random(1830);

  @Test
  void poj1830CountsTheSetsOfSwitches() {
    for (int round = 0; round < 200; round++) {
      int n = 1 + random.nextInt(7);
      int start = random.nextInt(1 << n);
      int goal = random.nextInt(1 << n);
      int[] flips = IntStream.range(0, n).map(i -> 1 << i | random.nextInt(1 << n)).toArray();
      String input = "1\n" + n + "\n" + bits(start, n) + bits(goal, n) + pairs(flips, true) + "0 0";
      int ways = sets(flips, start ^ goal).length;

      assertAnswer("poj1830", input, ways == 0 ? NO_WAY : "" + ways, "" + (ways + 1));
      assertThat(verdict("poj1830", input, ways == 0 ? "0" : NO_WAY).correct()).isFalse();
    }
  }

  @Test
  void poj1830CountsBeyondAnyWord() {
    int n = 230;
    StringBuilder input = new StringBuilder("1 " + 2 * n + " 0".repeat(4 * n));
    for (int pair = 1; pair <= n; pair++) {
      input.append(" %d %d %d %d".formatted(pair, pair + n, pair + n, pair));
    }
    BigInteger ways = BigInteger.TWO.pow(n);
    assertAnswer("poj1830", input + " 0 0", "" + ways, "" + ways.add(BigInteger.ONE));
  }

  @Test
  void p2962FindsTheFewestPresses() {
    for (int round = 0; round < 200; round++) {
      int n = 1 + random.nextInt(10);
      int[] flips = IntStream.range(0, n).map(i -> 1 << i).toArray();
      for (int tries = random.nextInt(n * n); tries > 0; tries--) {
        int a = random.nextInt(n);
        int b = random.nextInt(n);
        flips[a] |= 1 << b;
        flips[b] |= 1 << a;
      }
      String edges = pairs(flips, false);
      int fewest =
          IntStream.of(sets(flips, (1 << n) - 1)).map(Integer::bitCount).min().orElseThrow();

      assertAnswer(
          "p2962", n + " " + edges.lines().count() + "\n" + edges, "" + fewest, "" + (fewest + 1));
    }
  }

  /** Each of k separate cliques needs one press, and together they have 2^(35 − k) answers. */
  @ParameterizedTest
  @CsvSource({"35, 1", "7, 5", "5, 7", "3, 12", "2, 18"})
  void p2962IsExactAtItsLargest(int clique, int fewest) {
    List<String> edges = new ArrayList<>();
    for (int a = 0; a < 35; a++) {
      for (int b = a + 1; b < 35 && b / clique == a / clique; b++) {
        edges.add((a + 1) + " " + (b + 1));
      }
    }
    assertAnswer("p2962", "35 " + edges.size() + " " + String.join(" ", edges), "" + fewest, "0");
  }

  @Test
  void poj1166UndoesAnyMoves() {
    String[] moves = "ABDE ABC BCEF ADG BDEFH CFI DEGH GHI EFHI".split(" ", -1);
    for (int round = 0; round < 100; round++) {
      int[] dials = new int[9];
      List<String> played = new ArrayList<>();
      for (int move = 0; move < 9; move++) {
        for (int times = round == 0 ? 0 : random.nextInt(4); times > 0; times--) {
          played.add("" + (move + 1));
          moves[move].chars().forEach(dial -> dials[dial - 'A'] += 3);
        }
      }
      String gap = round % 2 == 0 ? "\n" : " ";
      String input =
          IntStream.range(0, 9)
              .mapToObj(dial -> dials[dial] % 4 + (dial % 3 == 2 ? gap : " "))
              .collect(Collectors.joining());
      // The moves' determinant is odd, so no other list without four of a kind will do.
      assertAnswer("poj1166", input, String.join(" ", played), String.join(" ", played) + " 9");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "4 5 8 9, ACCEPTED",
    "5 4 8 9, WRONG",
    "1 1 1 1 4 5 8 9, NOT_FEWEST",
    "4 5 8 10, ILLEGAL_MOVE",
    "'', CELLS_LEFT"
  })
  void poj1166WantsTheShortestListSorted(String output, Kind kind) {
    assertThat(verdict("poj1166", "330/222/212", output).kind()).isEqualTo(kind);
  }

  /** The first bowl is turned or not, and each bowl then forces the press beyond it. */
  @Test
  void poj3185FindsTheFewestPresses() {
    for (int round = 0; round < 100; round++) {
      int bowls = random.nextInt(1 << 20);
      int fewest = -1;
      for (int first = 0; first < 2; first++) {
        int left = bowls ^ 3 * first;
        int presses = first;
        for (int bowl = 0; bowl < 19; bowl++) {
          presses += left >> bowl & 1;
          left ^= (left >> bowl & 1) * (7 << bowl) & 0xFFFFF;
        }
        fewest = left == 0 && (fewest < 0 || presses < fewest) ? presses : fewest;
      }
      assertAnswer("poj3185", bits(bowls, 20), "" + fewest, "" + (fewest + 1));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          poj1830 | 1 2 0 0 1 1 1 3 0 0 | in:1:15: Found "3"; expected two switches from 1 to 2
          poj1830 | 1 2 0 0 1 1 1 2 | in:1:16: Found the end of the text
          poj1830 | 1 1 0 2 0 0 | in:1:7: Found "2"; expected 0 or 1
          poj1830 | 1 3001 | in:1:3: A network may have at most 3,000 lights
          p2962 | 2 2 1 2 | in:1:8: Found the end of the text; expected edge 2 of 2
          p2962 | 3 1 1 2 2 3 | in:1:9: Found "2"; expected nothing more after the 1 edge
          poj1166 | 33/22 | in:1:1: The input of poj1166 is nine dials
          poj3185 | 0 1 1 | in:1:1: Found a 1×3 board; the boards of poj3185 are 1×20
          """)
  void faultsInAnInputArePlaced(String id, String input, String start) {
    assertThatThrownBy(() -> read(id, input))
        .isInstanceOfSatisfying(
            RefusalException.class,
            refusal ->
                assertThat(Phrases.in(Language.EN).text(refusal.reason())).startsWith(start));
  }

  @Test
  void aRepeatedPairCountsOnceWithANote() {
    List<Note> heard = new ArrayList<>();
    String input = "1 2 0 0 1 1 1 2 1 2 2 2 0 0";

    assertThat(judge("poj1830").read("in", input, Hints.NONE, (shape, index) -> {}, heard::add))
        .isEqualTo(read("poj1830", "1 2 0 0 1 1 1 2 0 0"));
    assertThat(heard).map(Note::fact).containsExactly(Message.of("judge.repeated-pair", 1, 2, 2));
  }

  private static void assertAnswer(String id, String input, String right, String wrong) {
    assertThat(CheckerTest.answer(judge(id), read(id, input).get(0)))
        .as(input)
        .isEqualTo(right + "\n");
    assertThat(verdict(id, input, right).kind()).as(input).isEqualTo(Kind.ACCEPTED);
    assertThat(verdict(id, input, wrong).correct()).as(input).isFalse();
  }

  private static Verdict verdict(String id, String input, String output) {
    return new Checker(judge(id)).check(read(id, input), "out", output).get(0);
  }

  private static List<Board> read(String id, String input) {
    return judge(id).read("in", input, Hints.NONE, (shape, index) -> {});
  }

  /** Every set of switches that flips exactly these lights. */
  private static int[] sets(int[] flips, int lights) {
    return IntStream.range(0, 1 << flips.length)
        .filter(
            set ->
                IntStream.range(0, flips.length)
                        .map(i -> (set >> i & 1) * flips[i])
                        .reduce(0, (a, b) -> a ^ b)
                    == lights)
        .toArray();
  }

  private static String pairs(int[] flips, boolean directed) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < flips.length; i++) {
      for (int j = directed ? 0 : i; j < flips.length; j++) {
        text.append(i != j && (flips[i] >> j & 1) == 1 ? (i + 1) + " " + (j + 1) + "\n" : "");
      }
    }
    return text.toString();
  }

  private static String bits(int set, int n) {
    return IntStream.range(0, n).mapToObj(i -> (set >> i & 1) + " ").collect(Collectors.joining())
        + "\n";
  }
}
