package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.trace.Step;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RefrigeratorLessonTest {
  private static final Shape DOOR = new Shape(4, 4);

  private final Lesson lesson = Lesson.named("refrigerator");
  private final Game game = Game.of("refrigerator");

  @Test
  void theOpeningDoor() {
    Board door = lesson.playable();
    List<Board> answers = game.answers(door);
    assertThat(answers).hasSize(1);
    long turns = answers.get(0).sum();
    lesson.says("this door needs {0} turns", "这扇门却要扳 {0} 次", turns);

    assertThat(lesson.walkthrough("cancel").board()).isEqualTo(door);
    lesson.says("The marks are {0}", "标记数是 {0}", marks(door));
    lesson.says(
        "The {0} planned turns cancel down to {1}",
        "计划中的 {0} 次扳动抵消后只剩 {1} 次", marks(door).sum(), turns);
  }

  @Test
  void theCountThatRulesOutSearch() {
    lesson.says("2¹⁶ = {0} sets", "2¹⁶ = {0} 个集合", 1 << DOOR.cells());
    long years = Math.round(Math.pow(2, 8 * 8) / 1e9 / (365.25 * 24 * 3600));
    lesson.says("about {0} years", "大约 {0} 年", years);

    Lesson.Block search = lesson.walkthrough("search");
    assertThat(search.board()).isEqualTo(lesson.playable());
    Step found = search.trace().steps().get(search.kinds().indexOf("found"));
    String tries = Traces.caption(found).split(" ", -1)[1];
    lesson.says(
        "the same {0} turns, as it must, but only on try {1}",
        "那 {0} 次扳动，但要到第 {1} 次尝试", search.moves(), tries);
  }

  @Test
  void aCrossFlipsItsCentre() {
    Board cross = game.tally(DOOR, List.of(Move.at(1, 1)));
    assertThat(lesson.picture("Turn the " + cross.sum())).isEqualTo(cross);
    lesson.says("a cross has {0} handles", "一个十字有 {0} 个把手", cross.sum());
    assertThat(lesson.picture("How often")).isEqualTo(marks(cross));
  }

  @Test
  void manyMarksOneTurn() {
    Board door = lesson.walkthrough("one-turn").board();
    assertThat(game.answer(door).sum()).isEqualTo(1);
    lesson.says(
        "Here {0} handles are closed, and the method plans {1} turns",
        "这里有 {0} 个把手关着，标记法要计划 {1} 次扳动", door.sum(), marks(door).sum());
  }

  @Test
  void oddDoors() {
    Board smallCross = game.tally(new Shape(3, 3), List.of(Move.at(1, 1)));
    lesson.says("other handles in it {0} times", "都被翻转 {0} 次", marks(smallCross).get(0, 1));

    Lesson.Block shut = lesson.walkthrough("impossible");
    assertThat(game.answers(shut.board())).isEmpty();
    Board weights = ((Outcome.Impossible) shut.solver().solve(shut.board())).weights();
    assertThat(weights).as("1 in two columns that differ").isEqualTo(Boards.of("110/110/110"));
    assertThat(game.weightsOfMoves(weights)).allMatch(flipped -> flipped % 2 == 0);

    Lesson.Block many = lesson.walkthrough("many-answers");
    long fewest = game.answers(many.board()).stream().mapToLong(Board::sum).min().orElseThrow();
    lesson.says(
        "takes the method {0} turns, and you can open it in {1}",
        "奇偶法要扳 {0} 次，而你只扳 {1} 次", many.moves(), fewest);
    Board firstTurn = Boards.of("100/000/000");
    assertThat(game.play(many.board(), firstTurn).isClear()).isTrue();
    Outcome.Solved byParity = (Outcome.Solved) many.solver().solve(many.board());
    assertThat(game.add(byParity.moves().counts().orElseThrow(), 1, firstTurn))
        .as("row 1 and column 1, less the handle that they share")
        .isEqualTo(Game.grid(3, 3, (i, j) -> (i == 0) != (j == 0) ? 1 : 0));
  }

  /** The rule as the lesson words it, and the ending that its last exercise proves. */
  @Test
  void theParityRuleLeavesEveryHandleInOneState() {
    for (Shape shape : List.of(new Shape(2, 4), new Shape(3, 3), new Shape(3, 4))) {
      int n = shape.rows();
      int m = shape.columns();
      for (Board door : Boards.all(n, m, 2).toList()) {
        List<Integer> rows = rowParities(door);
        List<Integer> columns = rowParities(Game.grid(m, n, (i, j) -> door.get(j, i)));
        boolean passes = (n % 2 == 0 || allEqual(columns)) && (m % 2 == 0 || allEqual(rows));
        assertThat(game.solvable(door)).isEqualTo(passes);
        if (passes) {
          Board turns =
              Game.grid(n, m, (i, j) -> (door.get(i, j) + rows.get(i) + columns.get(j)) % 2);
          int state = n % 2 == m % 2 ? 0 : columns.get(0);
          assertThat(game.play(door, turns)).isEqualTo(Game.grid(n, m, (i, j) -> state));
        }
      }
    }
  }

  @Test
  void exercises() {
    Board door = lesson.exercise(1).get(0);
    assertThat(lesson.exercise(1)).containsExactly(door, marks(door), game.answer(door));
    lesson.says("It needs {0} turns", "需要扳 {0} 次", game.answer(door).sum());

    Board closed = Game.grid(4, 4, (i, j) -> 1);
    lesson.says(
        "gets {0} marks, so all {1} are turned",
        "得到 {0} 个标记，所以 {1} 个全都要扳", marks(closed).get(0, 0), game.answer(closed).sum());

    Board a = lesson.picture("A\"");
    Board b = lesson.picture("B\"");
    assertThat(game.answers(a)).isEmpty();
    assertThat(game.answers(b)).contains(b);
    lesson.says("door A have parities {0}", "A 门各行的奇偶性是 {0}", rowParities(a));
  }

  private Board marks(Board door) {
    return game.tally(door.shape(), Moves.counted(door));
  }

  private static List<Integer> rowParities(Board door) {
    return IntStream.range(0, door.rows())
        .mapToObj(i -> Arrays.stream(Game.row(door, i)).sum() % 2)
        .toList();
  }

  private static boolean allEqual(List<Integer> parities) {
    return parities.stream().distinct().count() == 1;
  }
}
