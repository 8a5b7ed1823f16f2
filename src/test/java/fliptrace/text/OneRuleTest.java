package fliptrace.text;

import static fliptrace.text.Readings.BITS;
import static fliptrace.text.Readings.HANDLES;
import static fliptrace.text.Readings.MOD_13;
import static fliptrace.text.Readings.TRITS;
import static fliptrace.text.Readings.read;
import static fliptrace.text.Readings.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Fliptrace;
import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing that could be cells is dropped, and nothing doubtful is taken as cells, in silence. */
class OneRuleTest {
  private final SplitMix64 random = new SplitMix64(10);

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          ~# Case 1¶1201¶0120¶# Case 2¶1111¶2222~ => 5:1 => 2 boards, one after another
          1201¶0120¶# Board B¶1111¶2222 => 4:1 => 2 boards, one after another
          ~# 1¶1201¶0120¶# 2¶1111¶2222~ => 5:1 => 2 boards, one after another
          1 0 1¶# 0 1¶1 1 1 => 2:1 => a comment or cells
          1¶#REF!¶0 => 2:1 => a comment or cells
          Input 10¶01 => 1:1 => both words and cells
          Board 101¶011¶110 => 1:1 => both words and cells
          ~# Case 1¶1201¶# Case 2¶1111~ => 4:1 => 2 boards, one after another
          1,2,0¶#ERROR!,1,0¶0,1,2 => 2:1 => Found "#ERROR!"
          1,2,0¶#SPILL!,,¶0,1,2 => 2:1 => Found "#SPILL!"
          1;2;0¶#ЗНАЧ!;1;0¶0;1;2 => 2:1 => Found "#ЗНАЧ!"
          1,2,0¶###,1,0¶0,1,2 => 2:1 => a comment or cells
          1,2,0¶"#NV",1,0¶0,1,2 => 2:2 => a comment or cells
          1,0,###¶0,1,### => 1:5 => a comment or cells
          ~#0#¶010¶000~ => 1:1 => a comment or cells
          1 1 #¶1 1 # => 1:5 => a comment or cells
          一二〇一¶0120 => 1:1 => Found "一"
          ①②⓪①¶0120 => 1:1 => Found "①"
          Input 101¶011¶110 => 1:1 => both words and cells
          输入 101¶011¶110 => 1:1 => both words and cells
          输入101¶011¶110 => 1:1 => both words and cells
          Start (1 0 1) here¶0 1 1 => 1:1 => both words and cells
          Board A 101/011/110¶111/000/111 => 1:1 => both words and cells
          Board A 10/01¶2 3¶111¶000 => 1:1 => both words and cells
          Board A [[1,0],[0,1]]¶111/000 => 2:1 => an opening bracket
          ```101¶011¶110 => 1:1 => Found
          left,mid,right¶0,1,2,0¶1,0,1,2 => 2:1 => numbers the rows
          |0|1|2|¶|-|-|-|¶|1|1|0| => 1:1 => numbers the columns
          |1|1|0|¶|0|1|2|¶|-|-|-|¶|1|1|0| => 3:2 => Found "-"
          ,A,B,C¶0,1,2,0¶2,0,1,2 => 3:1 => starts with its number
          1. 1 2 0¶0 1 2 0 => 2:1 => starts with its number
          1. 12¶2. 01¶1. 11¶2. 00 => 3:4 => 2 boards, one after another
          1. 1 nan 0¶2. 0 1 2 => 1:6 => Found "nan"
          a b c¶1 0 1 2¶2 0 1 0 => 2:1 => numbers the rows
          [1;0;2] => 1:1 => a row, or a column?
          1→2→3¶1¶2¶3 => 1:1 => but no cells
          """)
  void aDoubtIsRefusedWithItsPlaceAndCause(String text, String place, String cause) {
    assertThat(refusal(TRITS, text.replace('¶', '\n').replace('→', '\t')))
        .startsWith("in:" + place + ": ")
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          Level 10¶12¶01 => 12/01 => text:1:1: Took "Level 10" for a title
          Board 12¶1 2¶0 1¶0 0¶0 0 => 12/01/00/00 => text:1:1: Took "Board 12" for a title
          POJ 1222¶1201¶0120 => 1201/0120 => text:1:1: Took "POJ 1222" for a title
          Quiz 10/12¶[[1,2,0]] => 120 => text:1:1: Took "Quiz 10/12" for a title
          ~# 1¶12¶01~ => 12/01 => text:1:1: Took "# 1" for a comment
          ~####¶1201¶0120¶####~ => 1201/0120 => text:1:1: Took "####" for a comment
          1 2 0 # 1¶0 1 2 # 2 => 120/012 => text:1:7: Took "# 1" for a comment
          1 2 0 #¶0 1 2 => 120/012 => text:1:7: Took "#" for a comment
          12¶01¶# and then¶11¶22 => 12/01/11/22 => 2 boards, one after another (--layout grids)
          ~# note¶12¶# note¶01~ => 12/01 =>
          ~#1,0,1¶0,1,2~ => 012 => text:1:1: Took "#1,0,1" for a comment
          ~#TODO!¶12¶01~ => 12/01 => text:1:1: Took "#TODO!" for a comment
          Getting started 10¶12¶01 => 12/01 => for a title
          12¶01¶# checked on day 3¶11¶22 => 12/01/11/22 => as one 4×2 board
          Smith, John¶0,1,2¶1,0,1 => 012/101 =>
          Level 3¶12¶# top¶01 => 12/01 =>
          """)
  void theLikelyReadingStandsWithANoteOfAnyDoubt(String text, String board, @Nullable String note) {
    List<String> notes = new ArrayList<>();
    assertThat(Fliptrace.puzzle("gambler-bo").read(text.replace('¶', '\n'), notes::add))
        .map(read -> read.toLine(3))
        .containsExactly(board);
    if (note == null) {
      assertThat(notes).isEmpty();
    } else {
      assertThat(notes).singleElement().asString().contains(note);
    }
  }

  @Test
  void aLayoutSettlesCommentsBetweenRows() {
    String text = "# Case 1\n1201\n0120\n# Case 2\n1111\n2222";
    assertThat(read(TRITS, text, Layout.GRIDS)).isEqualTo("1201/0120 1111/2222");
    assertThat(read(TRITS, text, Layout.GRID)).isEqualTo("1201/0120/1111/2222");
    assertThat(read(TRITS, "# Case 1\n12\n01\n# Case 2\n111\n222")).isEqualTo("12/01 111/222");
  }

  @Test
  void aRuleLineThatIsAlsoARowIsAskedAbout() {
    String rows = "|-|-|-|-|\n|-|+|-|-|\n|-|-|-|-|\n|-|+|-|-|";
    assertThat(refusal(HANDLES, "|a|b|c|d|\n" + rows)).startsWith("in:2:1:").contains("rule line");
    assertThat(refusal(HANDLES, "|+|+|+|+|\n" + rows)).startsWith("in:2:1:").contains("rule line");
  }

  @Test
  void aDecoratedBoardIsReadAsMeantOrRefused() {
    int rounds = 20_000;
    int read = 0;
    for (int round = 0; round < rounds; round++) {
      Notation notation = pick(List.of(BITS, TRITS, HANDLES, MOD_13));
      Shape shape = new Shape(2 + random.nextInt(4), 2 + random.nextInt(4));
      Board board = random.nextBoard(shape, notation.modulus());
      String text = decorate(cells(board, notation), notation);
      try {
        assertThat(BoardReader.read("in", text, notation, Hints.NONE))
            .as(text)
            .containsExactly(board);
        read++;
      } catch (TextException refusal) {
        assertThat(refusal.line()).as(text).isBetween(1, (int) text.lines().count());
      }
    }
    assertThat(read).isGreaterThan(rounds * 2 / 3);
  }

  @Test
  void aBoardWithACellThatIsNoValueIsRefused() {
    List<String> wrong =
        List.of("#", "###", "#REF!", "#WERT!", "#NV", "#N/A", "〇", "二", "①", "Ⅰ", "?", "None");
    for (int round = 0; round < 10_000; round++) {
      Notation notation = pick(List.of(BITS, TRITS, MOD_13));
      Shape shape = new Shape(2 + random.nextInt(3), 2 + random.nextInt(4));
      List<List<String>> rows = cells(random.nextBoard(shape, notation.modulus()), MOD_13);
      int column = random.nextInt(shape.columns());
      String value = pick(wrong);
      for (List<String> row : random.nextInt(3) == 0 ? rows : List.of(pick(rows))) {
        row.set(column, value);
      }
      String text = join(rows, pick(List.of(",", ";", "\t", ", ")), row -> "", "\n");
      assertThat(refusal(notation, text)).as(text).startsWith("in:");
    }
  }

  private List<List<String>> cells(Board board, Notation notation) {
    List<String> symbols =
        notation.modulus() > 2
            ? List.of()
            : List.of(
                pick(List.of("0 1", "- x", ". *", ". #", "○ ●", "False True")).split(" ", -1));
    List<List<String>> rows = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      rows.add(new ArrayList<>());
      for (int column = 0; column < board.columns(); column++) {
        int value = board.get(row, column);
        rows.get(row).add(symbols.isEmpty() ? "" + value : symbols.get(value));
      }
    }
    return rows;
  }

  private String decorate(List<List<String>> rows, Notation notation) {
    int width = rows.get(0).size();
    int from = random.nextInt(2);
    String table = pick(List.of(",", ";", "\t", " | "));
    boolean packable = notation.modulus() <= 10 && rows.get(0).get(0).length() == 1;
    String between = pick(List.of(packable ? "" : " ", " ", table));
    String title = pick(List.of("", "", "My puzzle\n", "# Level 3\n", "第三题\n\n"));
    IntFunction<String> heading =
        pick(List.of(k -> "" + (from + k), k -> "" + (char) ('A' + k), k -> "col" + k));
    String headings =
        IntStream.range(0, width).mapToObj(heading).collect(Collectors.joining(table));
    String marker = pick(List.of(". ", ") ", ": "));
    String rule = pick(List.of("|---", "|:-:", "| --- ")).repeat(width) + "|\n";
    String label = pick(List.of("Input ", "输入 ", "Board: ", "Start state = "));
    return title
        + switch (random.nextInt(8)) {
          case 0 -> table + headings + "\n" + join(rows, table, row -> (from + row) + table, "\n");
          case 1 -> join(rows, between, row -> (from + row) + marker, "\n");
          case 2 -> join(rows, " | ", row -> (row == 1 ? rule : "") + "| ", " |\n");
          case 3 -> "\\begin{pmatrix}" + join(rows, " & ", row -> "", "\\\\\n") + "\\end{pmatrix}";
          case 4 -> "A = [" + join(rows, pick(List.of(" ", ", ")), row -> "", "; ") + "];";
          case 5 -> "new int[][]{" + join(rows, ", ", row -> "{", "},\n") + "}";
          case 6 -> join(rows, between, row -> row == 0 ? label : "", "\n");
          default -> join(rows, between, row -> "", pick(List.of("\n", " # a row\n", "\r\n\r\n")));
        };
  }

  private static String join(
      List<List<String>> rows, String between, IntFunction<String> before, String after) {
    return IntStream.range(0, rows.size())
        .mapToObj(row -> before.apply(row) + String.join(between, rows.get(row)) + after)
        .collect(Collectors.joining());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
