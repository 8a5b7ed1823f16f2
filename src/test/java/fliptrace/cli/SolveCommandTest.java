package fliptrace.cli;

import static fliptrace.cli.Run.printing;
import static fliptrace.cli.Run.refusing;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
  private static final String SIX_TURNS = "6\n1 1\n1 3\n1 4\n4 1\n4 3\n4 4\n";

  @Test
  void readsAFileOrStandardInput(@TempDir Path folder) throws IOException {
    String board = "- + - -\r\n- - - -\r\n- - - -\r\n- + - -\r\n";
    Path file = Files.writeString(folder.resolve("my board.txt"), board);
    assertThat(Run.of("", "solve refrigerator", file)).isEqualTo(printing(SIX_TURNS));
    assertThat(Run.of(board, "solve refrigerator")).isEqualTo(printing(SIX_TURNS));
    assertThat(Run.of(board + board, "solve refrigerator -"))
        .isEqualTo(printing(SIX_TURNS + SIX_TURNS));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          binary-table => 1¶2 2¶10¶11 => 1¶1 1 2 1 2 2
          gambler-bo => 1201/0120 => 7¶1 2¶1 3¶1 4¶1 4¶2 1¶2 2¶2 3
          gambler-bo --layout grid => 1 1¶1 1 => 2¶1 1¶2 2
          lights-out => 1100/1000/0000 => 1¶1 1
          lights-out --symbols OX => XXOO¶XOOO¶OOOO => 1¶1 1
          lights-out --mod 5 => 3 => 2¶1 1¶1 1
          lights-out --case 2 => 2¶1 1¶0¶1 1¶1 => 1¶1 1
          lights-out --judge poj3279 => 2 3¶0 1 0¶0 1 0 => 0 0 1¶0 0 1
          lights-out --judge poj1753 => WWBB¶WBBB¶BBBB¶BBBB => 1
          lights-out --judge harmonious => 2¶1 2¶1 3 => 1 1¶0 0 0
          lights-out --judge poj1222 => 110000/100000/000000/000000/000000 => \
          PUZZLE #1¶1 0 0 0 0 0¶0 0 0 0 0 0¶0 0 0 0 0 0¶0 0 0 0 0 0¶0 0 0 0 0 0
          """)
  void printsWhatTheJudgeWants(String arguments, String input, String output) {
    assertThat(Run.of(input.replace('¶', '\n'), "solve " + arguments))
        .isEqualTo(printing(output.replace('¶', '\n') + "\n"));
  }

  @Test
  void aNoteOnTheReadingLeavesTheOutputAlone() {
    Run run = Run.of("Level 10\n11\n10", "solve lights-out");
    assertThat(run.status()).isZero();
    assertThat(run.out()).isEqualTo("1\n1 1\n");
    assertThat(run.err()).startsWith("stdin:1:1: Took \"Level 10\" for a title");
  }

  @Test
  void anImpossibleBoardIsAnAnswerWithItsReasonOnStandardError() {
    assertThat(Run.of("00/00\n10/00", "solve gambler-bo"))
        .isEqualTo(
            new Run(
                0,
                "0\n-1\n",
                "Case 2: The board is impossible. Multiply its cells by the weights 21/12 and add"
                    + " up: the sum is 2 (mod 3), no move changes it, and a clear board's is 0.\n"));
    assertThat(Run.of("1 2\n1 0", "solve lights-out --judge poj3279").out())
        .isEqualTo("IMPOSSIBLE\n");
    assertThat(Run.of("bwww\nwwww\nwwww\nwwww", "solve lights-out --judge poj1753").out())
        .isEqualTo("Impossible\n");
  }

  /** Programs read this format, so what is pinned here may never change. */
  @Test
  void jsonHasAnObjectForEachBoard() {
    assertThat(Run.of("11/11\n10/00", "solve gambler-bo --json").out())
        .isEqualTo(
            """
            [{"solvable":true,"count":2,"moves":[[1,1],[2,2]],"minimal":false,"nullity":1},\
            {"solvable":false,"count":-1,"moves":[],"minimal":false,"nullity":1,\
            "certificate":[[2,1],[1,2]]}]
            """);
    assertThat(Run.of("10/11", "solve binary-table --json --minimal").out())
        .isEqualTo(
            "[{\"solvable\":true,\"count\":1,\"moves\":[[1,1,2,1,2,2]],\"minimal\":true}]\n");
  }

  @Test
  void minimalFindsTheFewestOrSaysThatItCannot() {
    assertThat(Run.of("101/011/110", "solve binary-table").out()).startsWith("6\n");
    assertThat(Run.of("101/011/110", "solve binary-table --minimal").out()).startsWith("4\n");
    Run wide = Run.of("11111111111\n".repeat(11), "solve binary-table --minimal --json");
    assertThat(wide.status()).isZero();
    assertThat(wide.out()).contains("\"minimal\":false");
    assertThat(wide.err()).contains("not proven shortest");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          gambler-bo => 120¶013 => stdin:2:3: Found "3"; expected a whole number from 0 to 2.
          gambler-bo --lang zh => 120¶013 => stdin:2:3: 读到“3”；这里应当是0 到 2 之间的整数。
          lights-out => 1 2 0¶0 1 2 => stdin:1:3: Found "2"; expected 0 or 1. \
          It can be read as an input of Gambler Bo (name the puzzle gambler-bo).
          lights-out --symbols X => X => "X" names 1 symbol; expected one for each value from 0 to 1, in that order.
          gambler-bo => ¶ => stdin:1:1: Found no board; expected rows of cells.
          gambler-bo --case 2 => 1 => stdin holds 1 board, so there is no case 2. Cases count from 1.
          gambler-bo --mod 5 => 1 => gambler-bo is always played mod 3, so it cannot take mod 5.
          gambler-bo no-such-file => 1 => no-such-file cannot be read: there is no such file.
          gambler-bo . => 1 => . cannot be read: it is a folder.
          gambler-bo 12/01 => 1 => There is no file 12/01. \
          To give the board itself, pipe it in: echo 12/01 | fliptrace …
          gambler-bo --method full => 2¶1 1¶0¶99 99 => stdin:4:1: The method full solves boards \
          with at most 1,600 cells; this one is 99×99. The method chase can take it.
          binary-table => 101 => stdin:1:1: \
          A binary-table board needs at least 2 rows and 2 columns; this one is 1×3.
          refrigerator --method chase => 1 => \
          There is no method "chase" for refrigerator. Its methods are marks, parity, search.
          refrigerator --judge hdu5755 => 1 => The judge hdu5755 is for gambler-bo, not for refrigerator.
          lights-out --judge poj1222 => 10/01 => stdin:1:1: Found a 2×2 board; the boards of poj1222 are 5×6.
          lights-out --judge poj1222 --mod 3 => 1 => poj1222 is always played mod 2, so it cannot take mod 3.
          lights-out --judge harmonious => 1¶9000 9000 => \
          stdin:2:6: This board takes the input past the limit of 25,000,000 cells.
          """)
  void badInputGetsItsCauseAndNoAnswer(String arguments, String input, String message) {
    assertThat(Run.of(input.replace('¶', '\n'), "solve " + arguments)).isEqualTo(refusing(message));
  }
}
