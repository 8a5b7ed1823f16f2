package fliptrace.text;

import static fliptrace.text.Readings.BITS;
import static fliptrace.text.Readings.HANDLES;
import static fliptrace.text.Readings.MOD_13;
import static fliptrace.text.Readings.TRITS;
import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Seeded boards, written in seeded styles and then damaged. */
class ReaderPropertiesTest {
  private static final List<Notation> NOTATIONS = List.of(HANDLES, BITS, TRITS, MOD_13);
  private static final List<String> NOISE =
      List.of(
          "0|1|2|9|99999999999|-|+| |\t|\n|\n\n|\r|,|;|/|[|]|(|{|\"|'|#|```|.|x|e+0|=|:|word|题|😀"
              .split("\\|", -1));

  private final SplitMix64 random = new SplitMix64(4);

  @Test
  void everyStyleGivesTheBoardOrNamesTheLayoutThatDoes() {
    int unaided = 0;
    for (int round = 0; round < 10_000; round++) {
      Notation notation = pick(NOTATIONS);
      Board board = board(notation, 1);
      int header = random.nextInt(notation.counted() ? 3 : 2);
      String text = write(notation, board, cells(notation, board), header);
      try {
        assertThat(BoardReader.read("in", text, notation, Hints.NONE))
            .as(text)
            .containsExactly(board);
        unaided++;
      } catch (TextException refusal) {
        Layout meant = List.of(Layout.GRID, Layout.SIZED, Layout.JUDGE).get(header);
        assertThat(refusal.remedies())
            .as(text)
            .flatMap(Remedy::settings)
            .contains(new Remedy.Setting(Remedy.Kind.LAYOUT, meant.id()));
        assertThat(BoardReader.read("in", text, notation, Hints.NONE.with(meant)))
            .containsExactly(board);
      }
    }
    assertThat(unaided).isGreaterThan(9_500);
  }

  @Test
  void everyLinkGivesItsBoard() {
    for (int round = 0; round < 5_000; round++) {
      Notation notation = pick(NOTATIONS);
      String link = board(notation, 1).toLine(notation.modulus());
      assertThat(Readings.read(notation, link)).isEqualTo(link);
    }
  }

  @Test
  void oneWrongCellIsAlwaysRefused() {
    for (int round = 0; round < 10_000; round++) {
      Notation notation = pick(NOTATIONS);
      Board board = board(notation, 2);
      List<List<String>> cells = cells(notation, board);
      String wrong = pick(List.of("x", "O", "l", "?", "*", "é", "一", "NA", "n/a", "nan", "null"));
      // Among dashes alone, an x or a star is how boards are published.
      cells.get(0).set(0, cells.get(0).get(0).replace('-', '+'));
      cells.get(1).set(0, cells.get(1).get(0).replace('-', '+'));
      cells.get(random.nextInt(board.rows())).set(random.nextInt(board.columns()), wrong);
      String text = write(notation, board, cells, 0);
      assertThat(Readings.refusal(notation, text)).as(text).startsWith("in:");
    }
  }

  @Test
  void mutatedTextGivesBoardsOrALocatedRefusal() {
    int refused = 0;
    for (int round = 0; round < 30_000; round++) {
      Notation notation = pick(NOTATIONS);
      Board board = board(notation, 1);
      String text = mutate(write(notation, board, cells(notation, board), random.nextInt(3)));
      Optional<Layout> layout =
          random.nextInt(4) == 0 ? Optional.of(pick(List.of(Layout.values()))) : Optional.empty();
      try {
        assertThat(BoardReader.read("in", text, notation, new Hints(layout, "")))
            .as(text)
            .isNotEmpty()
            .allMatch(read -> isValid(read, notation));
      } catch (TextException refusal) {
        String[] lines = text.split("\r\n|\r|\n", -1);
        assertThat(refusal.line()).as(text).isBetween(1, lines.length);
        assertThat(refusal.column()).as(text).isBetween(1, lines[refusal.line() - 1].length() + 1);
        assertThat(Phrases.in(pick(List.of(Language.values()))).text(refusal.reason()))
            .startsWith("in:" + refusal.line() + ":" + refusal.column() + ": ");
        refused++;
      }
    }
    assertThat(refused).isBetween(10_000, 29_000);
  }

  private static boolean isValid(Board board, Notation notation) {
    for (int cell = 0; cell < board.shape().cells(); cell++) {
      int value = board.get(cell / board.columns(), cell % board.columns());
      if (value < 0 || value >= notation.modulus()) {
        return false;
      }
    }
    return board.shape().cells() > 0;
  }

  private Board board(Notation notation, int shortestSide) {
    Shape shape = new Shape(shortestSide + random.nextInt(5), shortestSide + random.nextInt(5));
    return random.nextBoard(shape, notation.modulus());
  }

  private List<List<String>> cells(Notation notation, Board board) {
    boolean symbols = !notation.symbols().isEmpty() && random.nextInt(2) == 0;
    List<List<String>> rows = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      rows.add(new ArrayList<>());
      for (int column = 0; column < board.columns(); column++) {
        int value = board.get(row, column);
        rows.get(row).add(symbols ? "" + notation.symbols().charAt(value) : "" + value);
      }
    }
    return rows;
  }

  /** With {@code header} 1 a size line comes first, and with 2 a count before that. */
  private String write(Notation notation, Board board, List<List<String>> cells, int header) {
    String between = pick(List.of("", "", " ", "  ", "\t", ",", ", ", ";", " | ", "\u3000"));
    String separator = between.isEmpty() && notation.modulus() > 10 ? " " : between;
    String quote = !separator.isEmpty() && random.nextInt(5) == 0 ? "\"" : "";
    List<String> lines = new ArrayList<>();
    for (List<String> row : cells) {
      lines.add(
          row.stream().map(cell -> quote + cell + quote).collect(Collectors.joining(separator)));
    }
    String before =
        pick(List.of("", "", "\uFEFF", "My puzzle\n", "# set 1 2\n\n", "第二题棋盘\n", "```\n"));
    if (header == 0 && !separator.isEmpty() && random.nextInt(5) == 0) {
      return before + "[[" + String.join(pick(List.of("], [", "],\n [")), lines) + "]]";
    }
    if (header > 0) {
      lines.add(0, board.rows() + (separator.isEmpty() ? " " : separator) + board.columns());
    }
    if (header > 1) {
      lines.add(0, "1");
    }
    String padding = pick(List.of("", "", " ", separator + separator));
    String ending = padding + pick(List.of("\n", "\n", "\r\n", "\r", "\n\n"));
    return before + String.join(ending, lines) + pick(List.of("", ending, ending + ending));
  }

  private String mutate(String clean) {
    StringBuilder text = new StringBuilder(clean);
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      int end = Math.min(text.length(), at + random.nextInt(3));
      switch (random.nextInt(8)) {
        case 0 -> text.setLength(at);
        case 1 -> text.delete(at, end);
        case 2 -> text.insert(at, text.substring(random.nextInt(at + 1), at));
        default -> text.replace(at, end, pick(NOISE));
      }
    }
    return text.toString();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
