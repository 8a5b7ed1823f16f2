package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.puzzle.Referee;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LightsOutLessonTest {
  private final Lesson lesson = Lesson.named("lights-out");
  private final Game game = Game.of("lights-out");
  private final Board a = lesson.picture("Pattern A");
  private final Board b = lesson.picture("Pattern B");

  @Test
  void oneLampInTheCorner() {
    lesson.says("2²⁵ = {0} sets", "2²⁵ = {0} 个集合", 1 << 25);
    Lesson.Block corner = lesson.walkthrough("corner");
    assertThat(game.answers(corner.board())).hasSize(1);
    lesson.says("these {0} presses are the only answer", "这 {0} 次按压是唯一的解", corner.moves());
    List<Board> answers = game.answers(lesson.playable());
    assertThat(answers).hasSize(1);
    lesson.says("top of the page needs {0}", "那个棋盘的解是 {0}", answers.get(0));
  }

  @Test
  void quietPatternsOfTwoByThree() {
    Board none = Game.clear(2, 3);
    List<Board> quiet = game.answers(none);
    assertThat(quiet).containsExactlyInAnyOrder(none, a, b, game.add(a, 1, b));
    assertThat(lesson.picture("A + B")).isEqualTo(game.add(a, 1, b));
    assertBasic(a, b);
    assertThat(quiet).as("x₁ + x₃ ≡ 0").allMatch(each -> each.get(0, 0) == each.get(0, 2));
    lesson.says("which makes {0} in all", "一共有 {0} 个", quiet.size());
  }

  @Test
  void solvableMeansPassingBothTests() {
    assertThat(game.weightsOfMoves(a)).as("“Always two.”").containsOnly(2);
    Lesson.Block impossible = lesson.walkthrough("impossible");
    Outcome outcome = impossible.solver().solve(impossible.board());
    assertThat(((Outcome.Impossible) outcome).weights()).isEqualTo(a);
    for (Board board : Boards.all(2, 3, 2).toList()) {
      boolean passes =
          Referee.weightedSum(board, a) % 2 == 0 && Referee.weightedSum(board, b) % 2 == 0;
      assertThat(game.answers(board)).hasSize(passes ? 4 : 0);
    }
  }

  @Test
  void fiveByFive() {
    int nullity = game.nullity(5, 5);
    lesson.says(
        "nullity {0}, so only 1 board in {1}",
        "零化度是 {0}，所以每 {1} 个棋盘里只有 1 个", nullity, 1 << nullity);
    List<Board> basic = lesson.pictures("Basic");
    assertBasic(basic.get(1), basic.get(0));
    assertThat(lesson.picture("Their sum")).isEqualTo(game.add(basic.get(0), 1, basic.get(1)));

    Board alone =
        Game.grid(
            5,
            5,
            (i, j) -> game.solvable(Game.grid(5, 5, (r, c) -> r == i && c == j ? 1 : 0)) ? 1 : 0);
    assertThat(alone.get(0, 0)).isZero();
    assertThat(lesson.exercise(2)).containsExactly(alone);
    lesson.says("That leaves {0} cells", "这样的格子有 {0} 个", alone.sum());
  }

  @Test
  void theShortestAnswer() {
    Lesson.Block shorter = lesson.walkthrough("shorter");
    Board board = shorter.board();
    Board first = game.answer(board);
    lesson.says("board {0} the chase finds {1}", "棋盘 {0}，递推求出的解是 {1}", board, first);
    assertThat(shorter.moves()).isEqualTo(fewest(game.answers(board)));
    lesson.says("From {0} presses to {1}", "从 {0} 次到 {1} 次", first.sum(), shorter.moves());
    assertThat(game.puzzle().quietPatterns(board.shape())).as("Q1 and Q2").containsExactly(b, a);
  }

  @Test
  void everyLampOn() {
    Board allOn = Game.grid(4, 4, (i, j) -> 1);
    List<Board> answers = game.answers(allOn);
    lesson.says(
        "nullity {0}, so the board with every lamp on has {1} answers. The chase finds one with {2} presses, and the shortest has {3}",
        "零化度是 {0}，所以全亮的棋盘有 {1} 个解。递推求出的解要按 {2} 次，最短的只要 {3} 次",
        game.nullity(4, 4),
        answers.size(),
        game.answer(allOn).sum(),
        fewest(answers));
  }

  @Test
  void theSearchCoversEveryShapeUpToThirty() {
    lesson.says("only up to 2²¹ answers", "不超过 2²¹ 个");
    for (Game each : List.of(game, Game.of("gambler-bo"))) {
      int most =
          IntStream.range(0, 900)
              .map(k -> each.nullity(k / 30 + 1, k % 30 + 1))
              .max()
              .orElseThrow();
      assertThat(Math.pow(each.modulus(), most)).isLessThanOrEqualTo(1 << 21);
    }
  }

  @Test
  void nullities() {
    List<Integer> squares = IntStream.rangeClosed(1, 12).mapToObj(n -> game.nullity(n, n)).toList();
    lesson.says("12×12 have nullities {0}.", "12×12，正方形的零化度依次是 {0}。", squares);
    lesson.says("5×6 board. The nullity is {0}", "5×6 棋盘的按法。零化度是 {0}", game.nullity(5, 6));
  }

  @Test
  void otherModuli() {
    int inverse = IntStream.range(1, 5).filter(k -> 2 * k % 5 == 1).findAny().orElseThrow();
    lesson.says("Mod 5, the inverse of 2 is {0}", "模 5 时，2 的逆元是 {0}", inverse);
    List<Integer> multiples = IntStream.range(0, 4).mapToObj(k -> 2 * k % 4).toList();
    lesson.says("multiples of 2 are {0}", "2 的倍数依次是 {0}", multiples);
    lesson.says("primes up to {0}", "{0} 以内的质数", Collections.max(game.puzzle().moduli()));
    assertThat(lesson.walkthrough("mod-5").kinds()).contains("scale");
  }

  @Test
  void exercises() {
    Board board = lesson.exercise(1).get(0);
    for (Board pattern : List.of(a, b)) {
      lesson.says(
          "covers {0} lamps that are on", "都盖住 {0} 盏亮灯", Referee.weightedSum(board, pattern));
    }
    Board corners = Boards.of("100/001");
    Board withA = game.add(corners, 1, a);
    List<Board> all = List.of(corners, withA, game.add(corners, 1, b), game.add(withA, 1, b));
    assertThat(game.answers(board)).hasSameElementsAs(all);
    lesson.says(
        "{0}, clears it. Adding A, B and A + B gives {1}, {2} and {3}",
        "{0}，就能全部关掉。分别加上 A、B 和 A + B，得到 {1}、{2} 和 {3}", all.toArray());

    Board none = Game.clear(4, 4);
    long solvable = Boards.all(4, 4, 2).map(presses -> game.play(none, presses)).distinct().count();
    lesson.says(
        "1 in {0}: that is {1} boards", "每 {0} 个里有 1 个，共 {1} 个", (1 << 16) / solvable, solvable);

    Board ones = Boards.of("11/11");
    assertThat(game.answers(ones)).isNotEmpty();
    assertThat(game.mod(3).answers(ones)).isEmpty();
    assertThat(game.mod(3).weightsOfMoves(ones)).containsOnly(3);
  }

  private static long fewest(List<Board> answers) {
    return answers.stream().mapToLong(Board::sum).min().orElseThrow();
  }

  /** On both shapes that the lesson draws, the last two cells of row 1 are the free unknowns. */
  private void assertBasic(Board last, Board lastButOne) {
    Board none = Game.clear(last.rows(), last.columns());
    assertThat(List.of(game.play(none, last), game.play(none, lastButOne))).containsOnly(none);
    assertThat(Game.row(last, 0)).endsWith(0, 1);
    assertThat(Game.row(lastButOne, 0)).endsWith(1, 0);
  }
}
