package fliptrace.text;

import static fliptrace.text.Readings.BITS;
import static fliptrace.text.Readings.HANDLES;
import static fliptrace.text.Readings.MOD_13;
import static fliptrace.text.Readings.TRITS;
import static fliptrace.text.Readings.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each form that people bring gives the clean file's board. */
class BoardFormsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1\n2 4\n1 2 0 1\n0 1 2 0\n",
        "1\n\n2 4\n\n1201\n0120",
        "1,,,\n2,4,,\n1,2,0,1\n0,1,2,0\n,,,\n",
        "1.0\n2.0 4.0\n1.0 2.0 0.0 1.0\n0.0 1.0 2.0 0.0",
        "1\n2 4\n1201/0120",
        "1 2 4 1 2 0 1 0 1 2 0",
        "1 2 4\n1 2 0 1\n0 1 2 0",
        "1\n2\n4\n1\n2\n0\n1\n0\n1\n2\n0",
        "1 2 4 1201 0120",
        "2 4\n1201\n0120",
        "2x4\n1201\n0120",
        "2 × 4\n1 2 0 1\n0 1 2 0",
        "1201\n0120",
        "1201/0120",
        "1 2 0 1 / 0 1 2 0",
        "`1201/0120`",
        "\"1201/0120\"",
        "[[1, 2, 0, 1], [0, 1, 2, 0]]",
        "[[1 2 0 1]\n [0 1 2 0]]",
        "[[1. 2. 0. 1.]\n [0. 1. 2. 0.]]",
        "array([[1, 2, 0, 1],\n       [0, 1, 2, 0]])",
        "board = [\n  [1, 2, 0, 1],  # top\n  [0, 1, 2, 0],\n]",
        "[\n [\n  1,\n  2,\n  0,\n  1\n ],\n [\n  0,\n  1,\n  2,\n  0\n ]\n]",
        "int a[2][4] = {{1,2,0,1},{0,1,2,0}};",
        "((1, 2, 0, 1), (0, 1, 2, 0))",
        "{\"board\": [[1,2,0,1],[0,1,2,0]]}",
        "[\"1201\", \"0120\"]",
        "[['1', '2', '0', '1'], ['0', '1', '2', '0']]",
        "[[\"1.0\",\"2.0\",\"0.0\",\"1.0\"],[\"0.0\",\"1.0\",\"2.0\",\"0.0\"]]",
        "[1, 2, 0, 1]\n[0, 1, 2, 0]",
        "```json\n[[1,2,0,1],[0,1,2,0]]\n```",
        "1\t2\t0\t1\t\t\r\n0\t1\t2\t0\t\t\r\n\t\t\t\t\t\r\n",
        "1;2;0;1\r0;1;2;0\r",
        "1,0;2,0;0,0;1,0\n0,0;1,0;2,0;0,0",
        "1E+00,2.000e+00,0E+00,1.0\n0,1,2,0",
        "| 1 | 2 | 0 | 1 |\n| 0 | 1 | 2 | 0 |",
        "| a | b | c | d |\n|---|---|---|---|\n| 1 | 2 | 0 | 1 |\n| 0 | 1 | 2 | 0 |",
        "\"1\",\"2\",\"0\",\"1\",\"\"\n\"0\",\"1\",\"2\",\"0\",\"\"\n\"\",\"\",\"\",\"\",\"\"",
        "\"1 2 0 1\"\n\"0 1 2 0\"",
        "“1”, “2”, “0”, “1”\n“0”, “1”, “2”, “0”",
        ",,,,\n,1,2,0,1\n,0,1,2,0",
        "\uFEFF1 2 0 1  \r\n0 1 2 0 \r\n\u001A",
        "1\u00A02\u00A00\u00A01\u20280\u30001\u30002\u30000",
        "１，２，０，１\n０、１、２、０",
        "\n\n1201\n\n0120\n\n\n",
        "1201\r\r\n0120\r\r\n",
        "# set on Monday\n1201 # top\n# the last row\n0120",
        "Try this:\n```text\n1201\n0120\n```\n",
        "Board 1\n1 2 0 1\n0 1 2 0",
        "Homework 2, due 2021/1/2\n==========\n\n1201\n0120",
        "HDU 5755\n1\n2 4\n1 2 0 1\n0 1 2 0",
        "2024-01-05\n1201\n0120",
        "第 1 题\n1 2 0 1\n0 1 2 0",
        "例1\n1201\n0120",
        "sep=;\nc1;c2;c3;c4\n1;2;0;1\n0;1;2;0",
        "\"Week 3, board (a)\",,,\n,,,\n1,2,0,1\n0,1,2,0"
      })
  void gamblerBo(String text) {
    assertThat(read(TRITS, text)).isEqualTo("1201/0120");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-+--\n----\n----\n-+--\n",
        "- + - -\n- - - -\n- - - -\n- + - -\n",
        "−+−−\n————\n––––\n－＋－－",
        "\u3000\u00A0 - + - -\n\n\u3000\u3000\u00A0 - - - -\n\n\u3000 - - - -\n\n - + - -\n",
        "- + - -\n\t- - - -\n\t- - - -\n\t- + - -",
        "0100\n0000\n0000\n0100",
        "0100/0000/0000/0100",
        "4 4\n-+--\n----\n----\n-+--",
        "-+-- ---- ---- -+--",
        "'-+--\n'----\n'----\n'-+--",
        "[\"-+--\", \"----\", \"----\", \"-+--\"]",
        "Sample Input\n\n-+--\n----\n----\n-+--",
        "Fridge - Board 1\n-,+,-,-\n-,-,-,-\n-,-,-,-\n-,+,-,-",
        "--- Fridge ---\n-+--\n----\n----\n-+--"
      })
  void refrigerator(String text) {
    assertThat(read(HANDLES, text)).isEqualTo("0100/0000/0000/0100");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2\n2 2\n10\n11\n2 3\n011\n101\n",
        "2 2 2 10 11 2 3 011 101",
        "2 2\n10\n11\n2 3\n011\n101",
        "10\n11\n\n011\n101",
        "10\n\n11\n\n\n011\n\n101",
        "10/11\n011/101",
        "```\n10\n11\n```\n```\n011\n101\n```",
        "[[[1,0],[1,1]],[[0,1,1],[1,0,1]]]",
        "[[1,0],[1,1]]\n[[0,1,1],[1,0,1]]",
        "[[\"10\",\"11\"],[\"011\",\"101\"]]"
      })
  void severalBoards(String text) {
    assertThat(read(BITS, text)).isEqualTo("10/11 011/101");
  }

  @Test
  void eightRowsOfHandlesAreTheJudgesTwoBoardsUnlessSlashesJoinThem() {
    String board = "-+--\n----\n----\n-+--\n";
    String line = "0100/0000/0000/0100";
    assertThat(read(HANDLES, board + board)).isEqualTo(line + " " + line);
    assertThat(read(HANDLES, board + "\n" + board)).isEqualTo(line + " " + line);
    assertThat(read(HANDLES, board + board, Layout.GRID)).isEqualTo(line + "/" + line);
    assertThat(read(HANDLES, line + "/" + line)).isEqualTo(line + "/" + line);
  }

  @ParameterizedTest
  @ValueSource(strings = {"12,0/3,7", "12/3", "12", "0", "1,2/0,1", "1/1/1/1", "1,1,1,0"})
  void aLinkAboveModTenIsNeverPackedAndHasNoHeader(String link) {
    assertThat(read(MOD_13, link)).isEqualTo(link);
  }

  @Test
  void eachFormInTheManualIsTheSameBoard() throws IOException {
    List<String> examples =
        Files.readAllLines(Path.of("docs", "boards.md")).stream()
            .takeWhile(line -> !line.equals("## Symbols"))
            .filter(line -> line.startsWith("| ") && line.endsWith("` |"))
            .map(line -> line.substring(line.indexOf("| `") + 3, line.length() - 3))
            .flatMap(cell -> Arrays.stream(cell.split("` or `", -1)))
            .toList();
    assertThat(examples)
        .hasSizeGreaterThan(10)
        .map(example -> read(TRITS, example.replace('⏎', '\n').replace("\\|", "|")))
        .containsOnly("1201/0120");
  }

  @Test
  void floatsAboveModTen() {
    assertThat(read(MOD_13, "1.2E+01,1.0e+01\n11.0,07")).isEqualTo("12,10/11,7");
  }

  @Test
  void aNumberedTitleStandsAboveTwoColumns() {
    assertThat(read(BITS, "Board 1\n1 0\n0 0")).isEqualTo("10/00");
    assertThat(read(BITS, "棋盘\n10\n00")).isEqualTo("10/00");
  }
}
