package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Step;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GamblerBoLessonTest {
  private final Lesson lesson = Lesson.named("gambler-bo");
  private final Game game = Game.of("gambler-bo");
  private final Board board = lesson.playable();

  @Test
  void theCountsThatRuleOutSearch() {
    BigInteger three = BigInteger.valueOf(3);
    lesson.says(
        "3⁹ = {0} choices", "3⁹ = {0} 种", three.pow((int) board.shape().cells()).longValue());
    lesson.says("with {0} digits", "{0} 位数", three.pow(30 * 30).toString().length());
    lesson.says("Here there are only {0}", "这里只有 {0} 种", three.pow(board.columns()).longValue());
    long trillions = three.pow(30).longValue() / 1_000_000_000_000L;
    lesson.says("more than {0} trillion", "超过 {0} 万亿", trillions / 100 * 100);
  }

  @Test
  void aGuessedFirstRowFails() {
    assertThat(lesson.picture("At the start")).isEqualTo(board);
    int[][] presses = game.chase(board, 0, 0, 0);
    for (int row = 1; row < 3; row++) {
      int last = row;
      Board after = game.play(board, Game.grid(3, 3, (i, j) -> i <= last ? presses[i][j] : 0));
      assertThat(lesson.picture("After pressing row " + (row + 1))).isEqualTo(after);
      lesson.says(
          "pressing row {0}: {1} times", "第 {0} 行各按 {1} 次", row + 1, Game.listed(presses[row]));
    }
  }

  @Test
  void theChaseWithLetters() {
    int[] first = game.expression(board, 1, 0);
    lesson.says("≡ {0} (mod 3)", "≡ {0} (mod 3)", written(first));
    List<String> second = expressions(board, 1);
    String below = "−({0} + 2({1}) + ({2}) + x₁) ≡ {3}";
    lesson.says(
        below, below, board.get(1, 0), second.get(0), second.get(1), expressions(board, 2).get(0));
    lesson.says("here {0}:", "这里是 {0}：", Game.spaced(first));
    for (int row = 0; row <= board.rows(); row++) {
      String cells = String.join(" | ", expressions(board, row));
      lesson.says("| Row {0} | {1} |", "| 第 {0} 行 | {1} |", row + 1, cells);
    }

    Board answer = onlyAnswer(board);
    lesson.says(
        "The first, {0} ≡ 0, gives x₁ = {1}. The others give x₂ = {2} and x₃ = {3}",
        "第一个是 {0} ≡ 0，解得 x₁ = {1}。另两个解得 x₂ = {2}，x₃ = {3}",
        expressions(board, 3).get(0),
        answer.get(0, 0),
        answer.get(0, 1),
        answer.get(0, 2));
    lesson.says(
        "The answer is {0}, with a slash between rows: {1} presses",
        "解就是 {0}（斜杠分隔各行），共按 {1} 次", answer, answer.sum());
    assertThat(lesson.walkthrough("chase").board()).isEqualTo(board);
  }

  @Test
  void eachExampleShowsWhatItIsNamedFor() {
    assertThat(lesson.walkthrough("chase").kinds()).doesNotContain("subtract");
    Lesson.Block elimination = lesson.walkthrough("elimination");
    assertThat(elimination.kinds()).contains("subtract");
    lesson.says("Its only answer is {0}", "它唯一的解是 {0}", onlyAnswer(elimination.board()));
  }

  @Test
  void aZeroPivot() {
    Board tall = Boards.of("12/22/21/02");
    lesson.says(
        "board {0} ends in the equations {1} and {2}.",
        "棋盘 {0} 递推出的方程是 {1} 和 {2}。", tall, equations(tall).get(0), equations(tall).get(1));
    Board matrix =
        Game.grid(
            2, 3, (i, j) -> Math.floorMod((j < 2 ? 1 : -1) * game.expression(tall, 4, i)[j], 3));
    assertThat(lesson.picture("The equations")).isEqualTo(matrix);
    assertThat(lesson.picture("After the swap"))
        .isEqualTo(Game.grid(2, 3, (i, j) -> matrix.get(1 - i, j)));
  }

  @Test
  void aFreeUnknown() {
    Board free = lesson.walkthrough("free-unknown").board();
    assertThat(equations(free).stream().distinct()).hasSize(1);
    lesson.says("both equations say {0}", "两个方程都是 {0}", equations(free).get(0));
    List<Board> answers = answersByLastUnknown(free);
    assertThat(lesson.pictures("Presses when")).isEqualTo(answers);
    assertThat(game.answer(free)).isEqualTo(answers.get(0));
    assertThat(quiet()).isEqualTo(game.add(answers.get(1), -1, answers.get(0)));
    lesson.says("which makes {0} ≡ 0", "合计 {0} ≡ 0", game.weightsOfMoves(quiet()).get(0));
  }

  @Test
  void aContradiction() {
    Lesson.Block impossible = lesson.walkthrough("impossible");
    Board stuck = impossible.board();
    assertThat(game.answers(stuck)).isEmpty();
    lesson.says(
        "one equation says {0} and the other says {1}",
        "一个方程是 {0}，另一个却是 {1}", equations(stuck).toArray());
    assertThat(((Outcome.Impossible) impossible.solver().solve(stuck)).weights())
        .isEqualTo(quiet());
    lesson.says("quiet pattern {0} as weights", "静默图案 {0} 当作权值", quiet());
    lesson.says("weighted sum is {0}. Any", "加权和是 {0}。任何", Referee.weightedSum(stuck, quiet()));
    assertThat(quiet().toString()).as("“No weight is 0.”").doesNotContain("0");
    for (int added : game.weightsOfMoves(quiet())) {
      lesson.says("Any press adds {0} to the sum", "都使它增加 {0}", added);
    }
  }

  @Test
  void buildingTheExpressionsCostsMoreThanEliminating() {
    Board large = RandomBoards.solvable(game.puzzle().rule(), new Shape(30, 30), new SplitMix64(1));
    List<Step> steps = Solver.of(game.puzzle()).trace(large).steps();
    long building = operationsAtLast("chase-row", steps);
    long eliminating = operationsAtLast("pivot", steps) - building;
    lesson.says(
        "over {0} operations, and the elimination under {1}",
        "要 {0} 次以上的运算，消元却不到 {1} 次",
        building / 100_000 * 100_000,
        (eliminating / 10_000 + 1) * 10_000);
  }

  @Test
  void shapesWithAFreeUnknown() {
    long singular =
        IntStream.range(0, 900).filter(k -> game.nullity(k / 30 + 1, k % 30 + 1) > 0).count();
    lesson.says("{0} have a free unknown", "{0} 种有自由元", singular);
  }

  @Test
  void exercises() {
    Board strip = lesson.exercise(1).get(0);
    lesson.says(
        "would be {0}, then {1}, then {2}.", "依次是 {0}、{1}、{2}。", expressions(strip, 1).toArray());
    lesson.says("equations are {0}, {1} and {2}.", "方程组是 {0}，{1}，{2}。", equations(strip).toArray());
    int[] first = game.expression(strip, 1, 0);
    int[] second = game.expression(strip, 1, 1);
    int[] rest =
        IntStream.range(0, 4).map(k -> Math.floorMod(second[k] - 2 * first[k], 3)).toArray();
    lesson.says("the second leaves {0}.", "的 2 倍，得到 {0}。", equation(rest));
    lesson.says("The only answer is {0}:", "唯一的解是 {0}：", onlyAnswer(strip));

    Board square = lesson.exercise(2).get(0);
    lesson.says("Row 2 is {0} and {1}.", "第 2 行是 {0} 和 {1}。", expressions(square, 1).toArray());
    for (int column = 0; column < 2; column++) {
      lesson.says(
          "both expressions are {0}, so {1}",
          "两个表达式都是 {0}，所以 {1}", expressions(square, 2).get(column), equations(square).get(column));
    }
    List<Board> answers = answersByLastUnknown(square);
    lesson.says("the answers are {0}, {1} and {2}", "解依次是 {0}、{1} 和 {2}", answers.toArray());
    assertThat(answers).allMatch(answer -> answer.sum() >= answers.get(0).sum());
    lesson.says("the shortest, with {0} presses", "第一个最短，只按 {0} 次", answers.get(0).sum());

    Board stuck = Boards.of("12/00");
    assertThat(game.answers(stuck)).isEmpty();
    lesson.says("can {0} be cleared", "判断 {0} 能否清零", stuck);
    long sum = Referee.weightedSum(stuck, quiet());
    lesson.says("= {0} ≡ {1}. No press", "= {0} ≡ {1}。按压", sum, sum % 3);
  }

  private Board quiet() {
    return lesson.picture("Second minus first");
  }

  private Board onlyAnswer(Board start) {
    List<Board> answers = game.answers(start);
    assertThat(answers).hasSize(1);
    return answers.get(0);
  }

  private List<Board> answersByLastUnknown(Board start) {
    return game.answers(start).stream()
        .sorted(Comparator.comparing(answer -> answer.get(0, start.columns() - 1)))
        .toList();
  }

  private List<String> expressions(Board start, int row) {
    return IntStream.range(0, start.columns())
        .mapToObj(column -> written(game.expression(start, row, column)))
        .toList();
  }

  private List<String> equations(Board start) {
    int m = start.columns();
    return IntStream.range(0, m)
        .mapToObj(column -> game.expression(start, start.rows(), column))
        .map(GamblerBoLessonTest::equation)
        .toList();
  }

  /** The expression set to 0, with its constant moved to the right. */
  private static String equation(int[] terms) {
    int m = terms.length - 1;
    return written(Arrays.copyOf(Arrays.copyOf(terms, m), m + 1))
        + " ≡ "
        + Math.floorMod(-terms[m], 3);
  }

  private static String written(int[] terms) {
    List<String> parts = new ArrayList<>();
    for (int k = 0; k < terms.length; k++) {
      String unknown = k < terms.length - 1 ? "x" + (char) ('₁' + k) : "";
      if (terms[k] != 0) {
        parts.add(terms[k] == 1 && !unknown.isEmpty() ? unknown : terms[k] + unknown);
      }
    }
    return String.join(" + ", parts);
  }

  private static long operationsAtLast(String kind, List<Step> steps) {
    return steps.stream()
        .filter(step -> step.kind().equals(kind))
        .mapToLong(Step::operations)
        .max()
        .orElseThrow();
  }
}
