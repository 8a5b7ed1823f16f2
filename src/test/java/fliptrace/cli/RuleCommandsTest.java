package fliptrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import fliptrace.linear.RandomRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other rules, networks and systems on the command line. ¶ stands for a line break. */
class RuleCommandsTest {
  @TempDir Path folder;

  /** Computed by an independent program, and by brute force. */
  @ParameterizedTest
  @CsvSource({
    "100/000, lights-out --mod 4, 0, -1",
    "10/00, lights-out --mod 4, 1, 5",
    "10/00, lights-out --mod 9, 0, -1",
    "33/30, lights-out --mod 9, 3, 6",
    "111/111/111, lights-out --wrap both, 16, 3",
    "100/000/000, lights-out --wrap both, 0, -1",
    "111/1_1/111, lights-out, 1, 8",
    "1111/1111/111_, lights-out, 1, 5",
    "000/000/000, lights-out --press 010/011/000 --goal 1, 1, 7",
    "100/000/000, lights-out --press 100/001/010, 2, 3",
    "010/000/000, lights-out --press 100/001/010, 0, -1",
    "2 1 | 1, system --mod 4, 4, 1",
    "2 1 | 1; 0 2 | 0, system --mod 4, 0, -1",
    "2 3 | 1; 3 2 | 4, system --mod 6, 1, 7"
  })
  void theRightValues(String board, String puzzle, String answers, int fewest) throws IOException {
    for (String method : List.of("", " --method full")) {
      assertThat(json(board, puzzle + method)).containsEntry("answers", answers);
      assertThat(json(board, puzzle + method + " --minimal"))
          .containsEntry("answers", answers)
          .containsEntry("count", fewest)
          .containsEntry("minimal", fewest >= 0);
    }
  }

  @Test
  void theTorusHasItsKnownNullities() throws IOException {
    List<Object> nullities = new ArrayList<>();
    for (int n = 1; n <= 12; n++) {
      String dark = ("0".repeat(n) + "\n").repeat(n);
      nullities.add(json(dark, "lights-out --wrap both --layout grid").get("nullity"));
    }
    assertThat(nullities).containsExactly(0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16);
  }

  @Test
  void everyMethodOfLightsOutCountsTheAnswersAndNoOtherGridDoes() throws IOException {
    for (String method : List.of("chase", "polynomial", "full", "enumerate")) {
      assertThat(json("1111/1111/1111/1111", "lights-out --method " + method))
          .containsEntry("answers", "16");
    }
    assertThat(json("11/11", "gambler-bo")).doesNotContainKey("answers");
  }

  @Test
  void seededRulesAgreeWithBruteForceAndCheckTakesWhatSolvePrints() throws IOException {
    Random random = new Random(3);
    for (int round = 0; round < 120; round++) {
      int modulus = List.of(2, 3, 4, 6, 12).get(round % 5);
      boolean grid = round % 2 == 0;
      RandomRules.Sample sample =
          grid ? RandomRules.grid(modulus, random) : RandomRules.network(modulus, random);
      String text = sample.board().toLine(modulus);
      if (text.chars().noneMatch(Character::isDigit)) {
        continue; // A board needs a light.
      }
      StringBuilder options = new StringBuilder(sample.puzzle().id() + " --mod " + modulus);
      sample
          .puzzle()
          .variant()
          .options(modulus)
          .forEach((k, v) -> options.append(" --" + k + " " + v));
      String puzzle = options + " --layout grid";
      Map<String, Object> json = json(text, puzzle);
      int answers = sample.answers().size();

      assertThat(json).as("%s", sample).containsEntry("answers", String.valueOf(answers));
      assertThat(json.containsKey("nullity")).isEqualTo(modulus < 4);
      if (answers == 0) {
        assertThat(((List<?>) json.get("certificate")).get(0) instanceof List).isEqualTo(grid);
        assertThat(sample.isProof(numbers(json.get("certificate")))).as("%s", sample).isTrue();
      } else if (json.containsKey("values")) {
        assertThat(sample.isAnswer(numbers(json.get("values")))).as("%s", sample).isTrue();
      }
      String printed = Run.of(text, "solve " + puzzle).out();
      assertThat(check(puzzle, text, printed).status()).as("%s", sample).isZero();
      assertThat(check(puzzle, text, "-1").status() == 0).isEqualTo(answers == 0);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          lights-out => 1_/11 => 1¶1 2 => illegal-move => (1, 2) is a hole, which has no button."
          lights-out --goal 1 => 00 => 1¶1 1 => accepted => reaches the goal in 1 move, within
          lights-out --goal 110 => 010 => 0 => cells-left => 1 cell differs from the goal: (1, 1).
          switches => start: 11; a: 1; B: 2 => 4 B a a a => accepted => reaches the goal in 4 moves.
          switches => start: 11; a: 1; B: 2 => 2¶a¶b => illegal-move => stdin:3:1: Found \\"b\\"
          switches => start: 11; a: 1; B: 2 => 2¶a => malformed => move 2 of 2
          switches => start: 11; a: 1; B: 2 => 1 a B => malformed => the end of the output
          switches => start: 11/01; a: 1 => 1 a => cells-left => the goal: numbers 2, 4.
          switches => start: 1; -1: 1 => 1 -1 => accepted => 1 move
          system --mod 5 => x = -1 => 4 => accepted => satisfy every equation
          system --mod 5 => x = -1 => -1 => solvable => -1 is written 4
          system --mod 5 => x + y = 1 => -1 2 => malformed => or else -1 alone
          system --mod 5 => x + y = 1 => 2 -1 => malformed => the value of y, from 0 to 4
          system --mod 5 => x + y = 1 => 1 => malformed => the value of y
          system --mod 5 => x + y = 1; x = 2 => 1 0 => cells-left => fail 1 equation: number 2.
          system --mod 4 => 2x = 1 => -1 => accepted => indeed has no solution
          """)
  void checkJudgesByTheRule(String puzzle, String input, String output, String kind, String words)
      throws IOException {
    assertThat(check(puzzle + " --json", input, output.replace('¶', '\n')).out())
        .contains("\"verdict\":\"" + kind + "\"", words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          solve lights-out --mod 98 => 1 => must be from 2 to 97
          solve lights-out --press queen => 1 => no press named "queen"
          solve lights-out --press 11/11 => 1 => an odd number of rows
          solve lights-out --press 010/121/010 => 1 => In the option press, at character 6: Found "2"
          solve lights-out --wrap torus => 1 => one of none, rows, columns, both
          solve lights-out --goal 10 => 01/10¶¶10/11 => The goal is 1×2, but the board is 2×2
          solve gambler-bo --wrap both => 1 => gambler-bo has a fixed rule
          solve system --goal 1 => x = 1 => goal is the right sides of its equations
          solve switches --goal 1 => start: 0; A: 1 => have their rule in their text
          solve system --mod 1000000007 => x = 1 => 97; 1000000007 is outside that range
          solve system --mod 5 --method bits => x = 1 => works mod 2 only, not mod 5
          solve lights-out --mod 3 --method bits => 1 => works mod 2 only, not mod 3
          solve lights-out --judge poj3185 --goal 1 => 1 => has its own rule
          solve switches --judge poj1166 --mod 2 => 1 => poj1166 is always played mod 4
          solve gambler-bo --judge poj1166 => 1 => is for switches, not for gambler-bo
          solve binary-table => 11/1_ => (name the puzzle lights-out)
          solve lights-out => start: 01; A: 1 2 => (name the puzzle switches)
          solve lights-out => x + y = 1 => (name the puzzle system)
          solve switches => 3 2¶1 2¶2 3 => (--judge p2962)
          solve switches => 330/222/212 => (--judge poj1166)
          costs switches => 1 => each input of switches brings its own rule
          costs system => 1 => each input of system brings its own rule
          costs lights-out --goal 10/01 --sizes 3 => 1 => The goal is 2×2, but the board is 3×3
          """)
  void refusalsComeBeforeAnyOutput(String command, String input, String words) {
    Run run = Run.of(input.replace('¶', '\n'), command);

    assertThat(run.err()).contains(words);
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aProofSpeaksOfTheGoal() {
    assertThat(Run.of("00", "solve lights-out --goal 10").err())
        .contains("weights 11", "the sum is 0 (mod 2)", "the goal's is 1.");
    assertThat(Run.of("start: 100; A: 1 2; B: 3", "solve switches").err())
        .contains("the weights 1, 1, 0 and");
  }

  @Test
  void aPressIsPackedAboveModTenToo() {
    assertThat(Run.of("12,12,12", "solve lights-out --mod 13 --press 000/111/000"))
        .isEqualTo(Run.of("12,12,12", "solve lights-out --mod 13"))
        .isEqualTo(Run.printing("1\n1 2\n"));
  }

  @Test
  void costsCountsAnotherRule() {
    assertThat(Run.of("", "costs lights-out --mod 4 --wrap both --goal 12/30").out())
        .contains("\nlights-out,chase,2,2,", "\nlights-out,full,2,2,");
    String counted = "costs lights-out --method chase --sizes 6";
    assertThat(Run.of("", counted + " --press king").out())
        .startsWith("puzzle,")
        .isNotEqualTo(Run.of("", counted).out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          lights-out --mod 4 --goal 2 --wrap rows => 1_0/110 => 1 2 1 => 2×3
          switches --mod 4 => start: 33; a: 1; <i>{0}</i>: 2 => 1 <i>{0}</i> => <i>{0}</i>
          system --mod 6 => 2x + 3pears = 1; x = 2 => 2 1 => pears
          switches --judge poj1830 => 1 2 0 0 1 1 1 2 0 0 => 1 => POJ 1830
          switches --judge p2962 => 3 2 1 2 2 3 => 1 => P2962
          switches --judge poj1166 => 330/222/212 => 4 5 9 => The Clocks
          lights-out --judge poj3185 => 11100000000000000000 => 1 => Water Bowls
          """)
  void pagesAndTracesShowEachKind(String puzzle, String input, String output, String words)
      throws IOException {
    Path page = folder.resolve("page.html");
    Run explained = Run.of(input, "explain " + puzzle + " --out", page);
    assertThat(explained.status()).as(explained.err()).isZero();
    Document walk = Jsoup.parse(page);
    assertThat(walk.text()).contains(words);
    assertThat(walk.select("i:containsOwn({0})")).isEmpty();
    assertThat(Run.of(input, "trace " + puzzle + " --lang zh").out()).contains("\"steps\":[{");

    Run checked = check(puzzle + " --out " + page, input, output);
    assertThat(checked.err()).contains("a replay of case 1");
    assertThat(Jsoup.parse(page).text()).contains("Case 1 of stdin");
  }

  @Test
  void aReplayOfValuesAddsUpEachLeftSide() throws IOException {
    Path page = folder.resolve("page.html");
    check("system --mod 6 --out " + page, "2x + 3y = 1; 3x + 2y = 1", "1 5");

    assertThat(Jsoup.parse(page).text())
        .contains("y = 5", "coefficient × 5 15 10", "fail 1 equation: number 1.");
  }

  @Test
  void aLimitNamesWhatThereIsTooMuchOf() {
    assertThat(Run.of("1 ".repeat(41) + "| 1", "trace system --mod 3").err())
        .contains("at most 40 equations and as many unknowns; this one has 41 unknowns.");
    assertThat(Run.of("1 | 1;".repeat(41), "trace system --mod 3").err())
        .contains("this one has 41 equations.");
    assertThat(Run.of("start: " + "0".repeat(41) + "; a: 1", "trace switches --method full").err())
        .contains("at most 40 lights and as many buttons; this one has 41 lights.");
  }

  @ParameterizedTest
  @CsvSource({
    "system, 1 1 1 | 1; 0 1 1 | 0, System of equations 2 equations",
    "switches, start: 110; a: 1 2, Switches 3 lights"
  })
  void aHeadingCountsEquationsOrLights(String puzzle, String input, String heading)
      throws IOException {
    Path page = folder.resolve("page.html");
    Run.of(input, "explain " + puzzle + " --out", page);

    assertThat(Jsoup.parse(page).select("h1").text()).isEqualTo(heading);
  }

  /** On two rows the neighbours above and below are one lamp, which gains 2 and not 1. */
  @Test
  void aPressThatMeetsItselfIsSaidToAddUp() {
    String trace = "trace lights-out --mod 3 --wrap both";
    assertThat(Run.of("100/000", trace).out()).contains("land on one lamp add up");
    assertThat(Run.of("100/000/000", trace).out()).contains("joined").doesNotContain("land on");
  }

  @Test
  void aWidePressOnALargeBoardIsRefusedBeforeItsMatrixIsStored() {
    String press = String.join("/", Collections.nCopies(9, "1".repeat(9)));
    assertThat(
            Run.of(("0".repeat(400) + "\n").repeat(400), "solve lights-out --press " + press).err())
        .contains("at most 123,456 cells; this one is 400×400.");
  }

  @Test
  void worksheetsTellOfAnIdleOverrideAsBuildDoes() throws IOException {
    Path look = Files.createDirectory(folder.resolve("look"));
    Files.writeString(look.resolve("fotter.vm"), "");
    Run run =
        Run.of(
            "", "worksheet lights-out --count 1 --templates", look, "--out", folder.resolve("out"));

    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("fotter.vm overrides nothing");
  }

  private Run check(String puzzle, String input, String output) throws IOException {
    Path file = Files.writeString(folder.resolve("in.txt"), input);
    return Run.of(output, "check " + puzzle, file, "-");
  }

  private static Map<String, Object> json(String input, String puzzle) throws IOException {
    Run run = Run.of(input, "solve " + puzzle + " --json");
    assertThat(run.status()).as("%s on %s: %s", puzzle, input, run.err()).isZero();
    return JSON.std.mapFrom(run.out().substring(1));
  }

  private static int[] numbers(Object nested) {
    return Arrays.stream(nested.toString().split("\\D+", -1))
        .filter(digits -> !digits.isEmpty())
        .mapToInt(Integer::parseInt)
        .toArray();
  }
}
