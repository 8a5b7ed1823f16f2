package fliptrace.text;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.catalog.Catalog;
import fliptrace.linear.RandomRules;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded rules and damaged texts, for the readers of holes, networks, systems and options. */
class RulePropertiesTest {
  private static final String MARKS =
      "0123456789  \n\r\t;;::,,/|=≡+-−>*×_{}()[]#.\\xyA₁甲\u0000\uD83D";

  @Test
  void aLinkReadsBackAsTheSamePuzzleAndBoard() {
    Random random = new Random(12);
    for (int round = 0; round < 2_000; round++) {
      int modulus = List.of(2, 3, 4, 6, 10, 11, 12, 97).get(round / 2 % 8);
      RandomRules.Sample sample =
          round % 2 == 0 ? RandomRules.grid(modulus, random) : RandomRules.network(modulus, random);
      String line = sample.board().toLine(modulus);
      if (line.chars().noneMatch(Character::isDigit)) {
        continue; // A board needs a light.
      }
      Map<String, String> options = new HashMap<>(sample.puzzle().variant().options(modulus));
      options.put("mod", String.valueOf(modulus));
      Puzzle puzzle = Catalog.puzzle(sample.puzzle().id(), options);

      assertThat(puzzle.variant()).as("%s", sample).isEqualTo(sample.puzzle().variant());
      assertThat(Catalog.board(puzzle, "link", line)).as("%s", sample).isEqualTo(sample.board());
    }
  }

  static Stream<Arguments> texts() {
    return Stream.of(
        Arguments.of(Readings.LIGHTS, "Week_3\n2 3\n1 _ 1\n_ 0 1 # low\n"),
        Arguments.of(Readings.LIGHTS, "[[1, _], [\"_\", 0]]"),
        Arguments.of(Readings.MOD_13, "12,_/\\_,7"),
        Arguments.of(Readings.SWITCHES, "start: 330/222\ngoal: 1\nA: 1 2 4 5 # top\nB: 1,1"),
        Arguments.of(Readings.SWITCHES, "start:\n0 0\n0 1; edges: 1-2 1-3\n2-4 3>4"),
        Arguments.of(Readings.SYSTEM, "1 -2 30 | 4; [0, 1, 2, 3] (mod 5)"),
        Arguments.of(Readings.SYSTEM, "x_1 + 2*y = 1 - x₂\n3x_{2} ≡ y (mod 5) # last"));
  }

  @ParameterizedTest
  @MethodSource("texts")
  void damagedTextIsRefusedAtAPlaceInItOrReadsBack(Notation notation, String whole) {
    Random random = new Random(whole.length());
    int read = 0;
    int rounds = 3_000;
    for (int round = 0; round < rounds; round++) {
      String text = damaged(whole, random);
      List<Board> boards;
      try {
        boards = BoardReader.read("in", text, notation, Hints.NONE);
      } catch (TextException refusal) {
        String[] lines = text.split("\r\n|\r|\n", -1);
        assertThat(refusal.line()).as(text).isBetween(1, lines.length);
        assertThat(refusal.column()).as(text).isBetween(1, lines[refusal.line() - 1].length() + 1);
        assertThat(Phrases.in(Language.ZH).text(refusal.reason())).startsWith("in");
        continue;
      }
      read++;
      String line = boards.get(0).toLine(notation.modulus());
      assertThat(BoardReader.read("link", line, notation, Hints.NONE.with(Layout.GRID)))
          .as(text)
          .containsExactly(boards.get(0));
    }
    assertThat(read).isBetween(rounds / 100, rounds * 9 / 10);
  }

  @Test
  void damagedOptionsAreRefusedInWordsOrReadBack() {
    Random random = new Random(5);
    List<String> names = List.of("mod", "press", "wrap", "goal", "press");
    List<String> values = List.of("12", "010/111/010", "both", "101/010", "king");
    int taken = 0;
    for (int round = 0; round < 3_000; round++) {
      Map<String, String> options =
          Map.of(names.get(round % 5), damaged(values.get(round % 5), random));
      Puzzle puzzle;
      try {
        puzzle = Catalog.puzzle("lights-out", options);
      } catch (RefusalException refusal) {
        assertThat(Phrases.in(Language.EN).text(refusal.reason())).endsWith(".");
        continue;
      }
      taken++;
      assertThat(Catalog.puzzle("lights-out", puzzle.variant().options(2)).variant())
          .isEqualTo(puzzle.variant());
    }
    assertThat(taken).isBetween(30, 2_000);
  }

  private static String damaged(String whole, Random random) {
    StringBuilder text = new StringBuilder(whole);
    for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
      int at = random.nextInt(text.length() + 1);
      int end = Math.min(text.length(), at + random.nextInt(random.nextInt(9) == 0 ? 12 : 2));
      String mark = String.valueOf(MARKS.charAt(random.nextInt(MARKS.length())));
      text.replace(at, end, random.nextInt(3) == 0 ? "" : mark);
    }
    return text.toString();
  }
}
