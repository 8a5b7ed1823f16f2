package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.puzzle.Solver;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class BinaryTableLessonTest {
  private static final Shape BLOCK = new Shape(2, 2);

  private final Lesson lesson = Lesson.named("binary-table");
  private final Game game = Game.of("binary-table");

  @Test
  void theOpeningTable() {
    Shape shape = lesson.playable().shape();
    long budget = game.puzzle().bound(shape);
    lesson.says("{0} for this one", "这个表格就是 {0} 次", budget);
    int ells = game.moves(shape).size();
    lesson.says(
        "The {0} table above has {1} Ls, which make {2} sets",
        "上面 {0} 的表格有 {1} 个 L 形，能组成 {2} 个集合", shape, ells, 1 << ells);

    Lesson.Block sweep = lesson.walkthrough("sweep");
    assertThat(sweep.board()).isEqualTo(lesson.playable());
    assertThat(sweep.kinds()).doesNotContain("odd-column").filteredOn("block"::equals).hasSize(2);
    lesson.says(
        "It took {0} moves of the {1} allowed", "上限是 {1} 次，实际用了 {0} 次", sweep.moves(), budget);
  }

  @Test
  void threeLsFlipOneCell() {
    List<Move> through =
        game.moves(BLOCK).stream().filter(move -> drawn(BLOCK, move).get(0, 0) == 1).toList();
    assertThat(
            List.of(
                lesson.picture("First L"), lesson.picture("Second L"), lesson.picture("Third L")))
        .hasSameElementsAs(through.stream().map(move -> drawn(BLOCK, move)).toList());
    assertThat(lesson.picture("Flips")).isEqualTo(game.tally(BLOCK, through));
  }

  @Test
  void thePicturesShowTheSweepsOwnLs() {
    for (int column : List.of(1, 3)) {
      Board one = Game.grid(3, 4, (i, j) -> i == 0 && j == column - 1 ? 1 : 0);
      Move first = game.solve(one).moves().iterator().next();
      assertThat(lesson.picture("The L for a 1 at (1, " + column))
          .isEqualTo(drawn(one.shape(), first));
    }
  }

  @Test
  void sweepingOneRowTooManyBreaksTheBudget() {
    Board table = Boards.of("11/10");
    long swept = Arrays.stream(Game.row(table, 0)).sum();
    // On two columns, each move of the sweep flips the whole of the row below.
    long left = Arrays.stream(Game.row(table, 1)).filter(cell -> (cell + swept) % 2 == 1).count();
    lesson.says(
        "{0} it takes {1} moves, and the budget is {2}",
        "{0} 这样做要 {1} 次，而上限是 {2} 次", table, swept + 3 * left, game.puzzle().bound(BLOCK));
  }

  @Test
  void movesForEachBlock() {
    List<String> english =
        List.of(
            "none",
            "the three that cover the 1",
            "the two that cover just one of them",
            "the one that covers all three",
            "all four");
    List<String> chinese = List.of("不用", "盖住这个 1 的三个", "只盖住其中一个 1 的两个", "恰好盖住三个 1 的那一个", "四个全用");
    for (Board block : Boards.all(2, 2, 2).toList()) {
      int ones = (int) block.sum();
      lesson.says(
          "| {0} | {1} | {3} |",
          "| {0} | {2} | {3} |", ones, english.get(ones), chinese.get(ones), fewest(block));
    }
  }

  @Test
  void examples() {
    Lesson.Block odd = lesson.walkthrough("three-columns");
    assertThat(odd.kinds()).contains("row-done", "odd-column", "block");
    lesson.says("The table takes {0} moves", "这个表格用了 {0} 次操作", odd.moves());

    Lesson.Block worst = lesson.walkthrough("all-nine");
    lesson.says("it needs all {0}", "就用满了 {0} 次", worst.moves());
    assertThat(Boards.all(3, 3, 2).filter(table -> moves(table) == 9))
        .containsExactly(worst.board());

    Lesson.Block wasteful = lesson.walkthrough("cell-by-cell");
    assertThat(fewest(wasteful.board())).isEqualTo(1);
    lesson.says("spends {0} moves", "却用了 {0} 次操作", wasteful.moves());
  }

  @Test
  void theGap() {
    Board table = lesson.walkthrough("three-columns").board();
    assertThat(lesson.walkthrough("fewest").board()).isEqualTo(table);
    assertThat(lesson.walkthrough("fewest").moves()).isEqualTo(fewest(table));
    lesson.says(
        "has {0} Ls, and the sweep uses only {1}",
        "有 {0} 个 L 形，扫描只用其中 {1} 个", game.moves(table.shape()).size(), table.shape().cells());
    lesson.says(
        "took {0} moves, but {1} are enough", "用了 {0} 次操作，其实 {1} 次就够", moves(table), fewest(table));

    double sweep = Boards.all(4, 4, 2).mapToLong(this::moves).average().orElseThrow();
    double shortest = Arrays.stream(distances(new Shape(4, 4))).average().orElseThrow();
    assertThat(sweep % 1).isZero();
    lesson.says(
        "averages {0} moves and the shortest answers average {1}",
        "平均用 {0} 次操作，最短解平均只要 {1} 次", (int) sweep, String.format(Locale.ROOT, "%.2f", shortest));

    Solver shortening = Solver.of(game.puzzle()).minimal();
    int side = 2;
    while (shortening.methodToSolve(new Shape(side + 1, side + 1)).id().equals("optimal")) {
      side++;
    }
    lesson.says("the shorter side is at most {0}", "较短的一边不超过 {0}", side);
  }

  @Test
  void exercises() {
    List<Board> block = lesson.exercise(1);
    assertThat(game.add(block.get(1), 1, block.get(2))).isEqualTo(block.get(0));

    Board table = lesson.exercise(2).get(0);
    List<String> swept = Traces.after(Solver.of(game.puzzle()).trace(table), "row-done", "board");
    assertThat(swept).containsExactly(lesson.picture("After phase 1").toString());
    lesson.says("That makes {0} moves in all", "一共 {0} 次操作", moves(table));

    Game refrigerator = Game.of("refrigerator");
    assertThat(
            refrigerator.moves(BLOCK).stream()
                .map(turn -> refrigerator.tally(BLOCK, List.of(turn))))
        .hasSameElementsAs(game.moves(BLOCK).stream().map(move -> drawn(BLOCK, move)).toList());

    Board full = Boards.of("111/111");
    lesson.says("It takes {0}: two", "要用 {0} 次：", moves(full));
    lesson.says("But {0} are enough, since", "其实 {0} 次就够，因为", fewest(full));
  }

  private long moves(Board table) {
    return game.solve(table).moves().count();
  }

  private Board drawn(Shape shape, Move move) {
    return game.tally(shape, List.of(move));
  }

  private int fewest(Board table) {
    return distances(table.shape())[bits(table)];
  }

  /** The fewest moves for every table, by breadth-first search from the clear one. */
  private int[] distances(Shape shape) {
    int[] ells = game.moves(shape).stream().mapToInt(move -> bits(drawn(shape, move))).toArray();
    int[] distances = new int[1 << shape.cells()];
    Queue<Integer> queue = new ArrayDeque<>(List.of(0));
    while (!queue.isEmpty()) {
      int table = queue.remove();
      for (int ell : ells) {
        int next = table ^ ell;
        if (next != 0 && distances[next] == 0) {
          distances[next] = distances[table] + 1;
          queue.add(next);
        }
      }
    }
    return distances;
  }

  private static int bits(Board table) {
    return Integer.parseInt(table.toString().replace("/", ""), 2);
  }
}
