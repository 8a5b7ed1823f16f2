package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PrimerLessonTest {
  private final Lesson lesson = Lesson.named("primer");

  @Test
  void tables() {
    for (int a = 0; a < 2; a++) {
      lesson.tabulates(a, a, a ^ 1);
    }
    for (int a = 0; a < 3; a++) {
      lesson.tabulates(a, (a + 1) % 3, (a + 2) % 3, 2 * a % 3, Math.floorMod(-a, 3));
    }
  }

  @Test
  void eliminationByHand() {
    Board start = lesson.picture("The equations");
    for (int row = 0; row < 3; row++) {
      String equation = "- " + equation(Game.row(start, row)) + "\n";
      lesson.says(equation, equation);
    }

    Board first = clearUnder(start, 0);
    assertThat(lesson.picture("After step 1")).isEqualTo(first);
    lesson.says(
        "Subtract {0} × row 1 from row 2, and {1} × row 1 from row 3",
        "第 2 行减去第 1 行的 {0} 倍，第 3 行减去第 1 行的 {1} 倍", start.get(1, 0), start.get(2, 0));
    lesson.says("which is {0} mod 3", "模 3 就是 {0}", Game.spaced(Game.row(first, 1)));

    Board scaled = Game.grid(3, 4, (i, j) -> first.get(i, j) * (i == 1 ? 2 : 1) % 3);
    lesson.says("the row becomes {0}", "这一行就成了 {0}", Game.spaced(Game.row(scaled, 1)));
    assertThat(lesson.picture("After step 2")).isEqualTo(clearUnder(scaled, 1));

    assertThat(solutions(start)).hasSize(1);
    Board values = solutions(start).get(0);
    lesson.says("2 − 1 − 2 ≡ {0}. This is", "2 − 1 − 2 ≡ {0}。这一步", values.get(0, 0));
    lesson.says("2 − 4 ≡ {0}. Row 1", "2 − 4 ≡ {0}。第 1 行", values.get(0, 1));
    lesson.says("Row 3 says z ≡ {0}", "第 3 行是 z ≡ {0}", values.get(0, 2));
  }

  @Test
  void exercises() {
    lesson.says(
        "They are {0}, {1} and {2}.",
        "分别是 {0}、{1} 和 {2}。", (2 + 2 + 2) % 3, Math.floorMod(1 - 2, 3), 2 * 2 * 2 * 2 % 3);

    Board only = solutions(stated("110/121", "Solve {0} and {1}", "解方程组 {0}，{1}")).get(0);
    lesson.says(
        "y ≡ {1}. Then the first gives x ≡ {0}",
        "y ≡ {1}，代入第一式得 x ≡ {0}", only.get(0, 0), only.get(0, 1));

    List<String> three =
        solutions(stated("121/212", "are there to {0} and {1}", "方程组 {0}，{1}")).stream()
            .map(xy -> "(" + xy.get(0, 0) + ", " + xy.get(0, 1) + ")")
            .toList();
    lesson.says(
        "{0} solutions: (x, y) is {1} or {2}",
        "{0} 组解：(x, y) 为 {1} 或 {2}", three.size(), three.subList(0, 2), three.get(2));
    assertThat(solutions(Boards.of("121/210"))).isEmpty();
  }

  @Test
  void theExerciseThatNeedsASwap() {
    Board start = stated("0111/2122/1121", "matrix of {0}, {1} and {2}", "方程组 {0}，{1}，{2}");
    Board swapped =
        Game.grid(3, 4, (i, j) -> i == 0 ? 2 * start.get(1, j) % 3 : start.get(i == 1 ? 0 : i, j));
    Board first = clearUnder(swapped, 0);
    lesson.says(
        "get {0}, and subtract that from row 3, which leaves {1}. Then subtract {2} × row 2, which leaves {3}",
        "得到 {0}；从第 3 行减去它，得到 {1}；再减去第 2 行的 {2} 倍，得到 {3}",
        Game.spaced(Game.row(swapped, 0)),
        Game.spaced(Game.row(first, 2)),
        first.get(2, 1),
        Game.spaced(Game.row(clearUnder(first, 1), 2)));
    assertThat(solutions(start)).hasSize(1);
    lesson.says(
        "z ≡ {2}, y ≡ {1} and x ≡ {0}",
        "z ≡ {2}，y ≡ {1}，x ≡ {0}", Game.listed(Game.row(solutions(start).get(0), 0)).toArray());
  }

  private Board stated(String rows, String english, String chinese) {
    Board matrix = Boards.of(rows);
    lesson.says(
        english,
        chinese,
        IntStream.range(0, matrix.rows()).mapToObj(i -> equation(Game.row(matrix, i))).toArray());
    return matrix;
  }

  private static String equation(int[] row) {
    List<String> terms =
        IntStream.range(0, row.length - 1)
            .filter(j -> row[j] != 0)
            .mapToObj(j -> (row[j] == 1 ? "" : Integer.toString(row[j])) + "xyz".charAt(j))
            .toList();
    return String.join(" + ", terms) + " ≡ " + row[row.length - 1];
  }

  /** The pivot, on the diagonal, must be 1. */
  private static Board clearUnder(Board matrix, int pivot) {
    return Game.grid(
        matrix.rows(),
        matrix.columns(),
        (i, j) ->
            Math.floorMod(
                matrix.get(i, j) - (i > pivot ? matrix.get(i, pivot) : 0) * matrix.get(pivot, j),
                3));
  }

  private static List<Board> solutions(Board matrix) {
    return Boards.all(1, matrix.columns() - 1, 3)
        .filter(
            values ->
                IntStream.range(0, matrix.rows()).allMatch(i -> fits(Game.row(matrix, i), values)))
        .toList();
  }

  private static boolean fits(int[] equation, Board values) {
    int left = IntStream.range(0, values.columns()).map(j -> equation[j] * values.get(0, j)).sum();
    return left % 3 == equation[values.columns()];
  }
}
