package fliptrace.text;

import static fliptrace.text.Readings.BITS;
import static fliptrace.text.Readings.HANDLES;
import static fliptrace.text.Readings.MOD_13;
import static fliptrace.text.Readings.TRITS;
import static fliptrace.text.Readings.read;
import static fliptrace.text.Readings.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.message.RefusalException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the reader will not guess, and what it says instead. */
class RefusalsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          120¶0x2¶201 => 2:2: Found "x"; expected a whole number from 0 to 2.
          l20¶012¶201 => 1:1: Found "l"; expected a whole number from 0 to 2.
          1 2 0¶0 1.5 2 => 2:3: Found "1.5"; expected a whole number from 0 to 2.
          1,2,0¶0,,2 => 2:3: Found an empty cell; expected a whole number from 0 to 2.
          1→2→0¶0→→2 => 2:3: Found an empty cell; expected a whole number from 0 to 2.
          ,1,2¶1,2, => 2:1: Found 0 empty cells before this row; expected 1
          ,0,1¶0,1,1 => 2:1: Found 0 empty cells before this row; expected 1
          n/a,0,1¶0,1,1 => 1:1: Found "n/a"; expected a whole number
          0,1¶#DIV/0!,1 => 2:1: Found "#DIV/0!"; expected a whole number
          1,¶,1 => 2:2: Found 1 empty cell before this row; expected 0
          120¶01¶201 => 2:3: Found a row of 2 cells; expected 3, as in the first row.
          2,1/1/1 => 1:6: Found a row of 1 cell; expected 2
          1¶3 3¶1 2 0¶0 1¶2 0 1 => 4:4: Found a row of 2 cells; expected 3, as the board's size says.
          1¶3 3¶1 2 0¶0 1 2 => 4:6: Found the end of the text; expected row 3 of a 3×3 board.
          2¶2 2¶1 0¶0 1 => 4:4: Found the end of the text; expected board 2 of 2.
          1¶1 3¶1 2 0¶1 3¶0 1 2 => 4:1: Found "1 3"; expected nothing more after the 1 board
          2 2¶10¶01¶11 => 4:1: Found "11"; expected no more rows
          2 2¶10 => 2:3: Found the end of the text; expected row 2 of a 2×2 board.
          1¶0 3¶ => 2:1: Found "0 3"; expected a size line
          1¶100000 100000¶1 2 => 2:1: This board takes the input past the limit of 25,000,000 cells.
          1¶99999999999999999999 3 => 2:1: This board takes the input past the limit
          2000000000¶1 1¶1 => 3:2: Found the end of the text; expected board 2 of
          1 0; 0 1 => 1:1: Found "1 0"; expected a whole number
          0,0;1,0 => 1:5: Found commas and semicolons in one row
          1/2/0¶0/1/2 => 2:1: Found 2 groups of rows
          [[1,2],[0]] => 1:10: Found a row of 1 cell; expected 2
          [[1,2],[0,1] => 1:13: Found the end of the text; expected "]".
          [[1,2],0] => 1:8: Found "0"; expected an opening bracket.
          [[[[1]]]] => 1:1: Found lists nested more than three deep
          [[]] => 1:3: Found an empty cell
          120¶012¶Thanks => 3:1: Found "T"; expected a whole number
          Dear all¶see you => 1:1: Found "Dear"; expected a whole number
          ¶¶ => 1:1: Found no board
          """)
  void namesThePlaceWhatWasFoundAndWhatWasExpected(String text, String message) {
    assertThat(refusal(TRITS, text.replace('¶', '\n').replace('→', '\t')))
        .startsWith("in:" + message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 2 abc",
        "nan 2 0",
        "n/a,2,0",
        "1,n/a,0",
        "#N/A,2,0",
        "#DIV/0!,2,0",
        "about 1,2,0",
        "not known 2 0",
        "1 two 0",
        "NA NA 0",
        "nan,nan,nan",
        "TRUE,FALSE,TRUE",
        "abc def 0",
        "TRUE\tFALSE\t0",
        "1 2 0 top",
        "1 2 0, the top",
        "Board: 120",
        "row = 1 2 0",
        "120 (top)",
        "1oo",
        "OOO",
        "x x x",
        "一20",
        "一二一",
        "О О О",
        "١٠١",
        "𝟏𝟐𝟎",
        "1😀0",
        "12abcd",
        "[None, 2, 0]",
        "1 2 ?",
        "1 -2 0",
        "1 2"
      })
  void aBrokenFirstRowIsNoTitle(String row) {
    assertThat(refusal(TRITS, row + "\n0 1 2\n2 0 1\n1 1 1")).matches("in:[12]:.*");
    assertThat(refusal(TRITS, row + "\n012\n201\n111")).matches("in:[12]:.*");
  }

  @Test
  void aBrokenFirstRowIsNoTitleAboveOneOrTwoColumns() {
    assertThat(refusal(BITS, "null 1\n0 1")).contains("broken row");
    assertThat(refusal(BITS, "missing,1\n0,1")).contains("broken row");
    assertThat(refusal(BITS, "1 oops\n0 1")).contains("broken row");
    assertThat(refusal(BITS, "NA\n0\n1")).contains("broken row");
  }

  @Test
  void aSizeLineOrARow() {
    assertThat(refusal(TRITS, "1 2\n0 1"))
        .isEqualTo(
            "in:1:1: This can be read as a size line and one 1×2 board (--layout sized), "
                + "or as the rows of one 2×2 board (--layout grid). Say which is meant.");
    assertThat(read(TRITS, "1 2\n0 1", Layout.SIZED)).isEqualTo("01");
    assertThat(read(TRITS, "1 2\n0 1", Layout.GRID)).isEqualTo("12/01");
    assertThat(read(TRITS, "1\n1 2\n0 1")).isEqualTo("01");
  }

  @Test
  void aSlipOrASecondBoard() {
    String text = "-+--\n----\n\n----\n-+--\n";
    assertThat(refusal(HANDLES, text)).contains("in:4:1:", "--layout grid)", "--layout grids)");
    assertThat(read(HANDLES, text, Layout.GRID)).isEqualTo("0100/0000/0000/0100");
    assertThat(read(HANDLES, text, Layout.JUDGE)).isEqualTo("0100/0000/0000/0100");
    assertThat(read(HANDLES, text, Layout.GRIDS)).isEqualTo("0100/0000 0000/0100");
  }

  @Test
  void aRowOfEmptyCellsIsNotDoubleSpacing() {
    assertThat(refusal(BITS, "1,1\n,\n1,1")).contains("--layout grid)", "--layout grids)");
    assertThat(read(BITS, "1,1\n\n1,1")).isEqualTo("11/11");
    assertThat(read(BITS, "1,1\n\n1,1", Layout.GRIDS)).isEqualTo("11 11");
  }

  @Test
  void theJudgesNumbersOrAGridWithOneWrongCell() {
    String text = "1 2 3\n0 1 2\n2 0 1";
    assertThat(refusal(TRITS, text)).contains("in:1:5:", "--layout judge", "wrong cell");
    assertThat(read(TRITS, text, Layout.JUDGE)).isEqualTo("012/201");
  }

  @ParameterizedTest
  @ValueSource(strings = {"3\n1 1 1\n1 1 1\n1 1 1", "2 2\n1 0\n0 1\n1 1", "1\n2 3\n1 0\n0 1\n1 1"})
  void theJudgesNumbersOrAGridBelowAWrongSize(String text) {
    assertThat(refusal(BITS, text)).contains("in:1:1:", "--layout judge", "a wrong size line");
    assertThat(read(BITS, text, Layout.JUDGE)).isIn("1 1 1", "0/0 1", "100/111");
  }

  @Test
  void otherLineBreaksAreTheLastReadingTried() {
    assertThat(read(TRITS, "1 1 2 0 1")).isEqualTo("11201");
    assertThat(read(TRITS, "1 1 2 0 1", Layout.JUDGE)).isEqualTo("01");
  }

  @Test
  void sixteenRaggedHandlesAreNoBoard() {
    assertThat(refusal(HANDLES, "-+-\n-----\n----\n-+--")).startsWith("in:2:4: Found a row of 5");
    assertThat(refusal(HANDLES, "- + -\n- - - - -\n- - - -\n- + - -")).startsWith("in:2:7:");
  }

  @Test
  void aNegativeNumberIsNotTwoHandles() {
    assertThat(refusal(HANDLES, "-1\n-1")).contains("all in digits or all in symbols");
  }

  @Test
  void cellsAreNeverPackedAboveModTen() {
    assertThat(refusal(MOD_13, "10\n01")).contains("in:2:1:", "cannot be packed");
    assertThat(refusal(MOD_13, "120/012")).contains("from 0 to 12");
  }

  @Test
  void countsLinesWhateverEndsThem() {
    assertThat(refusal(BITS, "\uFEFF1x")).startsWith("in:1:2:");
    assertThat(refusal(BITS, "10\r\n01\r11\n1x")).startsWith("in:4:2:");
  }

  @Test
  void quotesNeitherControlCodesNorLongText() {
    assertThat(refusal(BITS, "1 0\n0 \u001B[2J" + "7".repeat(500)))
        .doesNotContain("\u001B")
        .hasSizeLessThan(100);
  }

  @Test
  void endlessNestingNeedsNoStack() {
    assertThat(refusal(BITS, "[".repeat(1_000_000))).contains("nested more than three deep");
    assertThat(refusal(BITS, "[[1,0]," + "[".repeat(1_000_000))).contains("expected \"]\"");
  }

  @Test
  void aShapeIsRefusedAtItsSizeLineBeforeItsRowsAreRead() {
    assertThatThrownBy(
            () ->
                BoardReader.read(
                    "in",
                    "1\n4000 4000\nnot read",
                    TRITS,
                    Hints.NONE,
                    (shape, index) -> {
                      throw new RefusalException("common.text", shape);
                    }))
        .isInstanceOfSatisfying(
            TextException.class,
            refusal -> {
              assertThat(refusal.line()).isEqualTo(2);
              assertThat(refusal.problem().arguments()).containsExactly("4000×4000");
            });
  }
}
