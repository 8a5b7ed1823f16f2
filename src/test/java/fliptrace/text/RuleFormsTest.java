package fliptrace.text;

import static fliptrace.text.Readings.BITS;
import static fliptrace.text.Readings.LIGHTS;
import static fliptrace.text.Readings.MOD_13;
import static fliptrace.text.Readings.SWITCHES;
import static fliptrace.text.Readings.SYSTEM;
import static fliptrace.text.Readings.read;
import static fliptrace.text.Readings.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holes, networks mod 4 and systems mod 5. ⏎ stands for a line break. */
class RuleFormsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "_101/01_0",
        "1⏎2 4⏎_ 1 0 1⏎0 1 _ 0",
        "1 2 4 _ 1 0 1 0 1 _ 0",
        "2x4⏎_101⏎01_0",
        "[[_, 1, 0, 1], [0, 1, \"_\", 0]]",
        "[\"_101\", \"01_0\"]",
        "_;1;0;1⏎0;1;_;0",
        "＿，１，０，１⏎０，１，＿，０",
        "level_1_0 _draft_⏎_101⏎01_0",
        "Name: ____⏎#___⏎_101⏎01_0",
        "\\begin{pmatrix}\\_&1&0&1\\\\0&1&\\_&0\\end{pmatrix}",
        "A = [_ 1 0 1; 0 1 _ 0];",
        "| _ | 1 | 0 | 1 |⏎|---|---|---|---|⏎| 0 | 1 | \\_ | 0 |",
        ",A,B,C,D⏎0,_,1,0,1⏎1,0,1,_,0",
        "1. _101⏎2. 01_0",
        "_*.*⏎.*_.",
        "_●○●/○●_○"
      })
  void aHoleStandsInEveryForm(String text) {
    assertThat(read(LIGHTS, lines(text))).isEqualTo("_101/01_0");
  }

  @Test
  void holesGoWithNamedSymbolsAndLargeModuli() {
    assertThat(read(LIGHTS, "_bw/bw_", "wb")).isEqualTo("_10/10_");
    assertThat(read(MOD_13, "12 _\n_ 7")).isEqualTo("12,_/_,7");
  }

  @Test
  void anUnderscoreBesideOneMarkIsStillALightThatIsOff() {
    assertThat(read(LIGHTS, "_*_/**_")).isEqualTo("010/110");
    assertThat(read(LIGHTS, "_x_\n___")).isEqualTo("010/000");
    assertThat(read(LIGHTS, "___/___")).isEqualTo("000/000");
    assertThat(read(LIGHTS, "_b/b_", "_b")).isEqualTo("01/10");
  }

  @Test
  void holesAreNeitherDroppedNorTakenWhereTheyCannotBe() {
    assertThat(refusal(BITS, "101\n1_1")).isEqualTo("in:2:2: Found \"_\"; expected 0 or 1.");
    assertThat(refusal(LIGHTS, "Input 1_1\n011\n110")).contains("both words and cells");
    assertThat(refusal(MOD_13, "_,_/_,_")).contains("in:1:1:", "nothing but holes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
          start: 33/02⏎goal: 0⏎A: 1 2 4⏎B: 3 3 → start: 33/02; A: 1 2 4; B: 3 3
          B: 2,1 # why; no⏎⏎ Start :⏎1 2⏎3 0⏎GOAL: 1 → start: 12/30; goal: 11/11; B: 1 2
          start：01/23；goal：3 2 1 0；甲：1 1 1 1 1；<b>: → start: 01/23; goal: 32/10; 甲: 1; <b>:
          ~~~⏎start: 0 0 0⏎edges: 2 - 1,⏎3->2⏎~~~ → start: 000; edges: 1-2 3>2
          start:; 00; 01; edges: 1>2 2>1 → start: 00/01; edges: 1-2
          start: 1; edges: → start: 1; edges:
          """)
  void networksAreRead(String text, String line) {
    assertThat(read(SWITCHES, lines(text))).isEqualTo(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
          A: 1 → in:1:1: Found no line such as "start
          start: 01 → in:1:10: Found no buttons
          A: 1⏎start: 01/0x → in:2:12: Found "x"; expected a whole number from 0 to 3.
          start:⏎01⏎0_⏎A: 1 → in:3:2: Found "_"
          start: 01; A: 1; A: 2 → in:1:18: Found "A" a second time
          start: 01⏎start: 01 → in:2:1: Found "start" a second time
          start: 01⏎A: 1 3 → in:2:6: Found "3"; expected the number of a light, from 1 to 2.
          start: 01⏎A: 0 → in:2:4: Found "0"
          start: 01⏎A: 1-2 → in:2:5: Found "-2"
          start: 01⏎A: 1⏎2 1 → in:3:1: Found "2 1"; expected "start:"
          start: 01⏎10⏎A: 1 → in:2:1: Found "10"; expected "start:"
          start: 01⏎red one: 1 → in:2:1: Found "red one"; expected a name
          start: 01⏎edges: 1-2 2>1 → in:2:12: Found "2>1", which repeats
          start: 01⏎edges: 1>2 2-1 → in:2:12: Found "2-1", which repeats
          start: 01⏎edges: 2-2 → in:2:8: Found "2-2", which joins a light to itself
          start: 010⏎edges: 1-2-3 → in:2:11: Found "-3"
          start: 01⏎edges: 1 2 → in:2:10: Found "2"; expected "-" or ">"
          start: 01⏎edges: 1-2⏎A: 1 → in:3:1: Found both edges and named buttons
          start: 01⏎goal: 011⏎A: 1 → in:2:7: Found a 1×3 goal
          start: 01; A: 1 # first; B: 2 → in:1:24: Found ";" in a comment
          """)
  void faultsInNetworksArePlaced(String text, String start) {
    assertThat(refusal(SWITCHES, lines(text))).startsWith(start);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
          1 2 3 | 4⏎0 1 2 3 → 1 2 3 | 4; 0 1 2 | 3
          -1 +7 −123456789012345678901234567891|10 (mod 5) → 4 2 4 | 0
          [1, 2 | 3]; 4,0,1⏎mod 5 → 1 2 | 3; 4 0 | 1
          y + 2x = 1 # first⏎x ≡ 3 (mod 5) → 2x + y = 1; x = 3
          3 − x + -2*y == y*4 + 2 · 3 x - 1 → 3x + 4y = 1
          x1 + 2x_2 = 0; x₁ + x_{2} = 2×3 → 1 2 | 0; 1 1 | 1
          x10 + x2 + X + x + b + A = 1 → A + b + X + x + x₂ + x₁₀ = 1
          apples + 5 pears = 2; 0 = 1 → apples + 0pears = 2; 0 = 1
          ２ｘ＋甲＝１ → 2x + 甲 = 1
          """)
  void systemsAreRead(String text, String line) {
    assertThat(read(SYSTEM, lines(text))).isEqualTo(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
          ; # nothing → in:1:1: Found no equation
          1 = 1 → in:1:6: Found no unknown
          7 → in:1:2: Found the end of the line; expected the coefficients
          1 2 | 3⏎1 | 3 → in:2:1: Found 1 coefficient before the right side; expected 2
          1 | 2 3 → in:1:7: Found "3"; expected the end of the equation
          1 2 | → in:1:6: Found the end of the line
          1 1.5 | 3 → in:1:3: Found "1.5"
          1 - 2 | 3 → in:1:3: Found "-"
          011 | 1 → in:1:1: Found "011"
          1,234 2 | 3 → in:1:7: Found numbers parted by commas and by spaces
          1 2 | 3⏎x = 1 → in:2:1: Found rows of numbers and equations
          x + y → in:1:6: Found the end of the line; expected "+", "-" or "="
          x + = 1 → in:1:5: Found "="; expected a whole number or an unknown
          x^2 = 1 → in:1:2: Found "^2"; expected a linear equation, with no powers
          x² = 1 → in:1:2: Found "²"; expected a linear equation, with no powers
          x1 ⊕ x2 = 1 → in:1:4: Found "⊕"; expected a linear equation, with no powers. For XOR
          x/2 = 1 → in:1:2: Found "/2"; expected whole numbers only
          x = 0.5 → in:1:6: Found ".5"; expected whole numbers only
          2(x+y) = 1 → in:1:2: Found "(x+y)"; expected terms with no brackets
          x y = 1 → in:1:3: Found "y"
          2x*y = 1 → in:1:1: Found "2x*y", a product of unknowns
          x + y = 1⏎xy = 2 → in:2:1: Found "xy", a product of unknowns
          x_ = 1 → in:1:1: Found "x_"; expected an unknown
          x = y = 1 → in:1:7: Found "="
          x = 1 (mod 7) → in:1:12: Found the modulus "7", but the system is being solved mod 5
          """)
  void faultsInSystemsArePlaced(String text, String start) {
    assertThat(refusal(SYSTEM, lines(text))).startsWith(start);
  }

  @Test
  void eachLimitIsHeldAtTheFirstThingBeyondIt() {
    assertThat(read(SWITCHES, "start: " + "0".repeat(3000) + "; A: 3000")).endsWith("A: 3000");
    assertThat(refusal(SWITCHES, "start: " + "0".repeat(3001))).contains("at most 3,000 lights");
    assertThat(refusal(SWITCHES, "start: 0\n" + many(k -> "b" + k + ": 1\n")))
        .isEqualTo("in:3002:1: A network may have at most 3,000 buttons.");
    assertThat(refusal(SWITCHES, "start: 0\n" + "b".repeat(33) + ": 1")).contains("1 to 32");
    assertThat(refusal(SYSTEM, many(k -> "1 | 1\n")))
        .isEqualTo("in:3001:1: A system may have at most 3,000 equations.");
    assertThat(refusal(SYSTEM, many(k -> "1 ") + "| 1")).contains("at most 3,000 unknowns");
    assertThat(refusal(SYSTEM, many(k -> "+x" + k) + "= 1")).contains("at most 3,000 unknowns");
    assertThat(refusal(SYSTEM, "x".repeat(33) + " = 1")).contains("at most 32 characters");
  }

  private static String many(IntFunction<String> each) {
    return IntStream.rangeClosed(1, 3001).mapToObj(each).collect(Collectors.joining());
  }

  private static String lines(String text) {
    return text.replace('⏎', '\n');
  }
}
