package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The numbers of the closing lesson and the costs page. */
class ClosingPagesTest {
  private final Lesson oneIdea = Lesson.named("one-idea");

  @Test
  void threeLamps() {
    Board board = oneIdea.walkthrough("every-cell").board();
    List<Board> answers = Game.of("lights-out").answers(board);
    assertThat(answers).hasSize(1);
    oneIdea.says(
        "b is {0}, and the answer x is {1}",
        "b 是 {0}，解 x 是 {1}",
        Game.spaced(Game.row(board, 0)),
        Game.spaced(Game.row(answers.get(0), 0)));
  }

  @Test
  void matrices() {
    Board cross = Game.of("refrigerator").tally(new Shape(4, 4), List.of(Move.at(0, 0)));
    oneIdea.says("a cross of {0} ones", "有 {0} 个 1", cross.sum());

    Shape table = new Shape(3, 3);
    int moves = Game.of("binary-table").moves(table).size();
    oneIdea.says("{0} cells and {1} moves", "{0} 个格子，{1} 种操作", table.cells(), moves);
    // Every table can be cleared, so the sets of moves are shared out evenly.
    oneIdea.says("table has {0} answers", "都有 {0} 个解", (1 << moves) >> table.cells());
    oneIdea.says("leaves {0} free unknowns", "还剩 {0} 个自由元", moves - table.cells());
  }

  @Test
  void wholeRowsAndColumns() {
    List<Board> reached =
        Boards.all(2, 3, 2)
            .map(set -> Game.grid(3, 3, (i, j) -> set.get(0, i) ^ set.get(1, j)))
            .toList();
    oneIdea.says(
        "only {0} sets of moves for {1} boards", "只有 {0} 个，棋盘却有 {1} 个", reached.size(), 1 << 9);
    oneIdea.says(
        "In fact {0} can be cleared", "实际上有 {0} 个能清零", reached.stream().distinct().count());
    assertThat(reached).as("a single 1").noneMatch(board -> board.sum() == 1);
    assertThat(reached).as("quiet patterns").filteredOn(Board::isClear).hasSize(2);
  }

  @Test
  void doubling() {
    for (int power : List.of(2, 3, 5)) {
      Lesson.named("costs")
          .says(
              "| n{0} | {1} | A line of slope {2} |",
              "| n{0} | {1} | 斜率为 {2} 的直线 |", "⁰¹²³⁴⁵".charAt(power), 1 << power, power);
    }
  }
}
