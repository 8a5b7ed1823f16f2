package fliptrace;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.message.Language;
import fliptrace.text.Layout;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses all that docs/java-api.md calls public, so none of it can change unnoticed. */
class FliptraceTest {
  private final Fliptrace gamblerBo = Fliptrace.puzzle("gambler-bo");

  @Test
  void readsTextAndFiles(@TempDir Path folder) throws IOException {
    Board board = Board.of(new int[] {1, 2, 0}, new int[] {0, 1, 1});
    Path file = Files.writeString(folder.resolve("board.csv"), "1,2,0\r\n0,1,1\r\n", UTF_16);

    assertThat(gamblerBo.read("[[1, 2, 0], [0, 1, 1]]")).containsExactly(board);
    assertThat(gamblerBo.symbols("rgb").read("gbr/rgg")).containsExactly(board);
    assertThat(gamblerBo.layout(Layout.GRID).read(file)).containsExactly(board);
    assertThat(List.of(board.rows(), board.columns())).containsExactly(2, 3);
    assertThat(List.of(board.get(0, 1), board.get(1, 0), board.get(1, 2))).containsExactly(2, 0, 1);
    assertThatThrownBy(() -> gamblerBo.read(folder.resolve("gone")))
        .isInstanceOf(NoSuchFileException.class);
  }

  @Test
  void anOutcomeHasMovesOrAProof() {
    Outcome.Solved solved = (Outcome.Solved) gamblerBo.solve(Boards.of("11/11"));
    assertThat(solved.moves().count()).isEqualTo(2);
    assertThat(solved.moves()).flatMap(Move::cells).containsExactly(new Cell(0, 0), new Cell(1, 1));
    assertThat(solved.minimal()).isFalse();
    assertThat(solved.nullity()).hasValue(1);

    Outcome.Impossible impossible = (Outcome.Impossible) gamblerBo.solve(Boards.of("10/00"));
    assertThat(impossible.weights().toLine(3)).isEqualTo("21/12");
  }

  @Test
  void optionsMakeANewInstance() {
    Board board = Boards.of("11/11");
    Fliptrace chosen = gamblerBo.method("full").minimal().language(Language.ZH);

    assertThat(((Outcome.Solved) chosen.solve(board)).minimal()).isTrue();
    assertThat(chosen.trace(board)).contains("\"method\":\"full\"", "棋盘");
    assertThat(chosen.render(board)).contains("lang=\"zh-Hans\"");
    assertThat(gamblerBo.trace(board)).contains("\"method\":\"chase\"").doesNotContain("棋盘");
    assertThat(Fliptrace.puzzle("lights-out", 13).read("12"))
        .containsExactly(Board.of(new int[] {12}));
    assertThat(Fliptrace.puzzles())
        .containsExactly(
            "refrigerator", "binary-table", "gambler-bo", "lights-out", "switches", "system");
  }

  @Test
  void aRuleTakesTheOptionsOfACommand() {
    Fliptrace torus = Fliptrace.puzzle("lights-out", Map.of("wrap", "both", "goal", "1")).minimal();
    Board dark = torus.read("000/000/000").get(0);
    Outcome.Solved solved = (Outcome.Solved) torus.solve(dark);

    assertThat(solved.moves().count()).isEqualTo(3);
    assertThat(solved.answers()).hasValue(BigInteger.valueOf(16));
    assertThat(torus.names(dark)).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Fliptrace.puzzle("lights-out", Map.of("warp", "both")))
        .withMessageStartingWith("There is no option \"warp\"");
  }

  @Test
  void everyMethodOfLightsOutCountsTheAnswers() {
    for (String method : List.of("chase", "polynomial", "full", "enumerate")) {
      Fliptrace lights = Fliptrace.puzzle("lights-out").method(method);
      for (Fliptrace each : List.of(lights, lights.minimal())) {
        assertThat(((Outcome.Solved) each.solve(Boards.of("1111/1111/1111/1111"))).answers())
            .as(method)
            .hasValue(BigInteger.valueOf(16));
      }
    }
  }

  @Test
  void aNetworkAndASystemHaveNames() {
    Fliptrace switches = Fliptrace.puzzle("switches");
    Board network = switches.read("start: 01; up: 1; down: 2").get(0);
    assertThat(switches.names(network)).containsExactly("up", "down");
    assertThat(((Outcome.Solved) switches.solve(network)).moves()).containsExactly(Move.at(0, 1));
    assertThat(switches.render(network)).contains("down");

    Fliptrace system = Fliptrace.puzzle("system", 6);
    Board equations = system.read("3y + 2x = 1; 3x + 2y = 4").get(0);
    assertThat(system.names(equations)).containsExactly("x", "y");
    assertThat(((Outcome.Solved) system.solve(equations)).moves().counts())
        .hasValue(Boards.of("25"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> system.names(network))
        .withMessageContaining("read for switches mod 2");
  }

  @Test
  void refusalsAreInWords() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gamblerBo.read("13/00"))
        .withMessage("text:1:2: Found \"3\"; expected a whole number from 0 to 2.");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gamblerBo.solve(Boards.of("13")))
        .withMessage("Cell (1, 2) holds 3; expected a value from 0 to 2.");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Fliptrace.puzzle("lights-out", 98))
        .withMessageContaining("from 2 to 97");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gamblerBo.method("sweep"))
        .withMessageStartingWith("There is no method \"sweep\"");
  }
}
