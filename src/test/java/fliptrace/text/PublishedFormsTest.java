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

/** Boards as books, papers, programs and web pages print them. */
class PublishedFormsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "*..\n**.\n*..",
        "#..\n##.\n#..",
        "# . .\n# # .\n# . .",
        "# the door\n#.. # top\n##.\n#..",
        "x--\nxx-\nx--",
        "Box 1\nX _ _\nX X _\nX _ _",
        "O../OO./O..",
        "3 3\n*..\n**.\n*..",
        "1\n3x3\nx..\nxx.\nx..",
        "● ○ ○\n● ● ○\n● ○ ○",
        "■□□\n■■□\n■□□",
        "[[True, False, False], [True, True, False], [True, False, False]]",
        "[[ True False False]\n [ True  True False]\n [ True False False]]",
        "TRUE,FALSE,FALSE\nTRUE,TRUE,FALSE\nTRUE,FALSE,FALSE",
        "on off off\non on off\non off off",
        "TFF\nTTF\nTFF",
        "grid = [\"#..\", \"##.\", \"#..\"]",
        "char[][] b = {{'*','.','.'},{'*','*','.'},{'*','.','.'}};",
        "new boolean[][]{{true,false,false},{true,true,false},{true,false,false}}",
        "| a | b | c |\n|-|-|-|\n| x | - | - |\n| x | x | - |\n| x | - | - |",
        "1. *..\n2. **.\n3. *.."
      })
  void symbolsThatSpeakForThemselves(String text) {
    assertThat(read(BITS, text)).isEqualTo("100/110/100");
  }

  @Test
  void aRowOfHashesIsNoComment() {
    assertThat(read(BITS, "###\n...\n###")).isEqualTo("111/000/111");
    assertThat(read(BITS, "#..\n...\n...")).isEqualTo("100/000/000");
    assertThat(read(BITS, "...\n...")).isEqualTo("000/000");
    assertThat(read(HANDLES, "#---\n----\n----\n----")).isEqualTo("1000/0000/0000/0000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "| 1 | 2 | 0 | 1 |\n|---|---|---|---|\n| 0 | 1 | 2 | 0 |",
        "|A|B|C|D|\n|:-:|:-:|:-|-:|\n|1|2|0|1|\n|0|1|2|0|",
        "| | | | |\r\n|-|-|-|-|\r\n|1|2|0|1|\r\n|0|1|2|0|",
        "1 | 2 | 3 | 4\n--- | --- | --- | ---\n1 | 2 | 0 | 1\n0 | 1 | 2 | 0",
        "|   | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| 1 | 1 | 2 | 0 | 1 |\n| 2 | 0 | 1 | 2 | 0 |",
        "\\begin{pmatrix}1&2&0&1\\\\0&1&2&0\\end{pmatrix}",
        "$$\nB = \\begin{bmatrix}\n 1 & 2 & 0 & 1 \\\\\n 0 & 1 & 2 & 0 \\\\\n\\end{bmatrix}.\n$$",
        "\\[\n\\left(\\begin{array}{cc|cc}\\hline 1&2&0&1\\\\\\hline 0&1&2&0\\end{array}\\right)\n\\]",
        "\\begin{equation}\n\\begin{pmatrix}1&2&0&1\\\\0&1&2&0\\end{pmatrix}\n\\end{equation}",
        "[1 2 0 1; 0 1 2 0]",
        "A = [1, 2, 0, 1; 0, 1, 2, 0];",
        "A = [\n  1 2 0 1;  % top\n  0 1 2 0\n];",
        "new int[][]{{1, 2, 0, 1}, {0, 1, 2, 0}}",
        "int[][] b = new int[][] {\n  new int[] {1, 2, 0, 1}, // top\n  new int[] {0, 1, 2, 0},\n};",
        "new String[] {\"1201\", \"0120\"}",
        // As Chromium copies a lesson's board: dragged over, selected whole, and with its caption.
        "\t1\t2\t3\t4\n1\t1\t2\t0\t1\n2\t0\t1\t2\t0",
        "\n1\t2\t3\t4\n1\t1\t2\t0\t1\n2\t0\t1\t2\t0\n",
        "Board\n1\t2\t3\t4\n1\t1\t2\t0\t1\n2\t0\t1\t2\t0\n",
        ",A,B,C,D\n0,1,2,0,1\n1,0,1,2,0",
        ",0,1,2,3\n0,1,2,0,1\n1,0,1,2,0",
        "   0  1  2  3\n0  1  2  0  1\n1  0  1  2  0",
        "  V1 V2 V3 V4\n1  1  2  0  1\n2  0  1  2  0",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,2,0,1\n\"2\",0,1,2,0",
        "id,left,mid,right,far\n1,1,2,0,1\n2,0,1,2,0",
        "line;1;2;3;4\n1;1;2;0;1\n2;0;1;2;0",
        "1. 1 2 0 1\n2. 0 1 2 0",
        "Rows\n1) 1201\n2) 0120",
        "(1) 1,2,0,1\n(2) 0,1,2,0",
        "0: 1201\n1: 0120",
        "1. 2. 0. 1.\n0. 1. 2. 0.",
        "# row 1\n1201\n# row 2\n0120",
        "# 1 1 1 1\n1201\n0120"
      })
  void tablesMatricesAndLists(String text) {
    assertThat(read(TRITS, text)).isEqualTo("1201/0120");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "| - | + | - | - |\n|-|-|-|-|\n| - | - | - | - |\n| - | - | - | - |\n| - | + | - | - |",
        "|-|+|-|-|\n|---|---|---|---|\n|-|-|-|-|\n|-|-|-|-|\n|-|+|-|-|",
        "|a|b|c|d|\n|-|-|-|-|\n|0|1|0|0|\n|0|0|0|0|\n|0|0|0|0|\n|0|1|0|0|",
        "| | | | |\n|-|-|-|-|\n|-|+|-|-|\n|-|-|-|-|\n|-|-|-|-|\n|-|+|-|-|",
        "|-|+|-|-|\n|-|-|-|-|\n|-|-|-|-|\n|-|+|-|-|"
      })
  void aRuleLineIsNoRowOfOpenHandles(String text) {
    assertThat(read(HANDLES, text)).isEqualTo("0100/0000/0000/0100");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          XO/OO => OX => 10/00
          bw/ww => wb => 10/00
          🟩⬛️/⬛️⬛️ => ⬛️🟩 => 10/00
          🟩 ⬛/⬛ ⬛ => ⬛🟩 => 10/00
          Oo/oo => oO => 10/00
          'O#/##' => '#O' => 10/00
          01/11 => 10 => 10/00
          21/11 => 12 => 10/00
          lit dark/dark dark => dark,lit => 10/00
          ●○/○○ => ●○ => 01/11
          """)
  void namedSymbols(String text, String symbols, String board) {
    assertThat(read(BITS, text.replace('/', '\n'), symbols)).isEqualTo(board);
  }

  @Test
  void symbolsServeAnyModulusAndLeaveSizesAsDigits() {
    assertThat(read(TRITS, "1\n2 2\nrg\nbr", "rgb")).isEqualTo("01/20");
    assertThat(read(MOD_13, "ad\nma", "abcdefghijklm")).isEqualTo("0,3/12,0");
  }

  @ParameterizedTest
  @CsvSource({"XO/OO, XO, OX", "bw/ww, bw, wb", "🟩⬛/⬛⬛, 🟩⬛, ⬛🟩", "O#/##, \"O#\", \"#O\""})
  void unclearSymbolsAreAskedAbout(String text, String one, String other) {
    assertThat(refusal(BITS, "My puzzle\n" + text.replace('/', '\n')))
        .startsWith("in:2:1: ")
        .contains("(--symbols " + one + ")", "(--symbols " + other + ")");
  }

  @ParameterizedTest
  @ValueSource(strings = {"X", "XX", ".Xo", " X", "|.", "a,,b", "/."})
  void unfitSymbolsAreRefused(String symbols) {
    assertThatThrownBy(() -> read(BITS, "X.", symbols))
        .isInstanceOf(RefusalException.class)
        .hasMessageStartingWith("reader.symbols.");
  }
}
