package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Board;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TeachersPageTest {
  private final Lesson teachers = Lesson.named("teachers");

  @Test
  void everyPlanFillsItsFortyFiveMinutes() {
    List<MatchResult> slots =
        Pattern.compile("(?m)^\\| (\\d+)–(\\d+) ").matcher(teachers.english()).results().toList();
    int now = 0;
    for (MatchResult slot : slots) {
      assertThat(Integer.parseInt(slot.group(1))).isEqualTo(now % 45);
      now = Integer.parseInt(slot.group(2));
    }
    assertThat(now).isEqualTo(45);
  }

  @Test
  void theTeachersAnswers() {
    Board door = Lesson.named("refrigerator").playable();
    Board after = Game.of("refrigerator").play(door, door);
    long others =
        IntStream.range(0, 16)
            .filter(k -> after.get(k / 4, k % 4) > door.get(k / 4, k % 4))
            .count();
    teachers.says("it closes {0} other handles", "会另外关上 {0} 个把手", others);

    Lesson table = Lesson.named("binary-table");
    teachers.says(
        "Compare {0} moves with {1} on",
        "比较 {0} 次和 {1} 次",
        table.walkthrough("three-columns").moves(),
        table.walkthrough("fewest").moves());

    Game lights = Game.of("lights-out");
    teachers.says(
        "The 4×4 has {0}, and the 6×6 has {1}",
        "4×4 是 {0}，6×6 却是 {1}", lights.nullity(4, 4), lights.nullity(6, 6));
  }

  @Test
  void theBoardsToDraw() {
    Board door = Lesson.named("refrigerator").walkthrough("impossible").board();
    teachers.says("Draw the {0} door {1}", "画出 {0} 的门 {1}", door.shape(), door);

    List<Board> answers = Game.of("gambler-bo").answers(Lesson.named("gambler-bo").playable());
    assertThat(answers).hasSize(1);
    teachers.says(
        "Of the {0} rows, only {1} clears",
        "{0} 种里只有 {1} 能成功", 3 * 3 * 3, answers.get(0).toString().substring(0, 3));
  }
}
