package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PolynomialLessonTest {
  private final Lesson lesson = Lesson.named("polynomial");
  private final Game game = Game.of("gambler-bo");

  @Test
  void tables() {
    lesson.says(
        "{0}, then t·x is {1}", "{0}，则 t·x 是 {1}", "0 1 0 0", Game.spaced(spread(0, 1, 0, 0)));
    lesson.tabulates("P₀", p(0));
    lesson.tabulates("P₁ = −(t + 2)·P₀", p(1));
    lesson.tabulates("P₂ = −(t + 2)·P₁ − P₀", p(2));
    for (int k = 0; k <= 4; k++) {
      int column = k;
      int[] row = IntStream.range(0, 4).map(j -> j == column ? 1 : 0).toArray();
      lesson.tabulates(Game.spaced(row), "U" + (char) ('₀' + k), u(k));
    }
  }

  @Test
  void spreadingIsMultiplyingByT() {
    Boards.all(1, 4, 3)
        .map(row -> Game.row(row, 0))
        .forEach(
            row ->
                assertThat(Poly.T.times(polynomial(row)).mod(u(4)))
                    .isEqualTo(polynomial(spread(row))));
  }

  @Test
  void theWorkedExample() {
    Board board = lesson.walkthrough("inverse").board();
    assertThat(board).isEqualTo(Lesson.named("gambler-bo").walkthrough("elimination").board());
    Poly p = p(board.rows());
    Poly u = u(board.columns());
    lesson.says("Take the board {0}", "棋盘 {0} 为例", board);
    lesson.says("gives P = {0} and U = {1}.", "得到 P = {0}，U = {1}。", p, u);

    Poly r = polynomial(leftover(board));
    lesson.says("is the row {0}.", "残余是 {0}，", Game.spaced(leftover(board)));
    lesson.says("2U₃ = {0}.", "2U₃ = {0}。", r);

    Poly first = u.mod(p);
    Poly second = p.mod(first);
    assertThat(first.mod(second)).isEqualTo(Poly.ZERO);
    lesson.says("remainders are {0}, then {1}, then 0", "余式依次是 {0}、{1}、0", first, second);

    Poly s = below(4).filter(each -> each.times(p).mod(u).equals(Poly.ONE)).findAny().orElseThrow();
    lesson.says("gcd {0}, and the inverse s = {1}.", "最大公因式是 {0}，逆元 s = {1}。", u.gcd(p), s);

    Poly x = Poly.ZERO.plus(-1, s.times(r)).mod(u);
    int[] firstRow = Game.row(game.answer(board), 0);
    assertThat(polynomial(firstRow)).isEqualTo(x);
    lesson.says("−s·r ≡ {0}.", "−s·r ≡ {0}。", x);
    Poly rest = x.plus(-2, u(3));
    lesson.says(
        "2U₃ leaves {0}, and taking away U₂ leaves {1},",
        "减去 2U₃，剩下 {0}；再减去 U₂，剩下 {1}，", rest, rest.plus(-1, u(2)));
    lesson.says("2U₃, or {0}", "2U₃，即 {0}", Game.spaced(firstRow));
  }

  @Test
  void theGcdsDegreeIsTheNullity() {
    for (int n = 1; n <= 12; n++) {
      for (int m = 1; m <= 12; m++) {
        assertThat(u(m).gcd(p(n)).degree()).isEqualTo(game.nullity(n, m));
      }
    }
  }

  @Test
  void twoByTwo() {
    Poly gcd = u(2).gcd(p(2));
    lesson.says(
        "P = {0} and U = {1} have the gcd {2}, so the nullity is {3}",
        "P = {0} 与 U = {1} 的最大公因式是 {2}，所以零化度是 {3}", p(2), u(2), gcd, gcd.degree());
    lesson.says("shows P as {0}.", "P 显示为 {0}。", p(2).mod(u(2)));
    for (String id : List.of("common-factor", "impossible")) {
      Board board = lesson.walkthrough(id).board();
      Poly r = polynomial(leftover(board));
      lesson.says("The board {0} has r = {1},", "棋盘 {0} 的 r = {1}，", board, r);
      assertThat(r.mod(gcd).equals(Poly.ZERO))
          .isEqualTo(game.solvable(board))
          .isEqualTo(!id.equals("impossible"));
    }
  }

  @Test
  void exercises() {
    lesson.says(
        "It becomes {0}. And t·U₃ = {1}, which is {2}",
        "扩散后是 {0}。而 t·U₃ = {1}，减去 U₄ 得 {2}",
        Game.spaced(spread(0, 0, 0, 1)),
        Poly.T.times(u(3)),
        Poly.T.times(u(3)).mod(u(4)));
    lesson.says(
        "Their gcd is {0}, so the nullity is {1}",
        "最大公因式是 {0}，所以零化度是 {1}", u(3).gcd(p(2)), game.nullity(2, 3));

    Board quiet = game.puzzle().quietPatterns(Game.clear(2, 2).shape()).get(0);
    Poly quotient = polynomial(Game.row(quiet, 0));
    assertThat(quotient.times(u(2).gcd(p(2)))).isEqualTo(u(2));
    lesson.says(
        "= {0}, which is the row {1}. Chasing it on a clear board gives {2}",
        "= {0}，即行 {1}。在全 0 的棋盘上递推，得到 {2}", quotient, Game.spaced(Game.row(quiet, 0)), quiet);
  }

  private int[] leftover(Board board) {
    return game.chase(board, new int[board.columns()])[board.rows()];
  }

  private static Poly p(int k) {
    return Poly.member(Poly.of(-2, -1), k);
  }

  private static Poly u(int k) {
    return Poly.member(Poly.T, k);
  }

  private static Poly polynomial(int[] row) {
    Poly sum = Poly.ZERO;
    for (int k = 0; k < row.length; k++) {
      sum = sum.plus(row[k], u(k));
    }
    return sum;
  }

  private static Stream<Poly> below(int degree) {
    return Boards.all(1, degree, 3).map(terms -> Poly.of(Game.row(terms, 0)));
  }

  private static int[] spread(int... row) {
    return IntStream.range(0, row.length)
        .map(j -> ((j > 0 ? row[j - 1] : 0) + (j + 1 < row.length ? row[j + 1] : 0)) % 3)
        .toArray();
  }
}
