package fliptrace.cli;

import static fliptrace.cli.Run.refusing;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import fliptrace.judge.Judge;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code trace} and {@code explain}. */
class WalkthroughCommandsTest {
  @TempDir Path folder;

  @Test
  void traceTakesTheFirstBoardAndSaysSo() {
    Run first = Run.of("11/11\n12/00", "trace gambler-bo");
    assertThat(first.out()).startsWith("{\"version\":1,").contains("\"cells\":[[1,1],[1,1]]");
    assertThat(first.err())
        .isEqualTo("stdin holds 2 boards; this is the first. Choose another with --case.\n");

    Run second = Run.of("11/11\n12/00", "trace gambler-bo --case 2 --method full --lang zh");
    assertThat(second.out()).contains("\"method\":\"full\"", "\"cells\":[[1,2],[0,0]]", "棋盘");
    assertThat(second.err()).isEmpty();
  }

  @Test
  void onlyTheChosenBoardMustBeSmallEnoughToTrace() {
    String input = "2\n1 1\n1\n1 500\n" + "0 ".repeat(500);
    assertThat(Run.of(input, "trace gambler-bo --case 1").status()).isZero();
    Run refused = Run.of(input, "trace gambler-bo --case 2");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).startsWith("stdin:4:1: The method chase traces").contains("solve");
  }

  @Test
  void sizesAloneHaveNoWalkthrough() {
    assertThat(Run.of("1\n2 3", "trace lights-out --judge harmonious"))
        .isEqualTo(
            refusing(
                "The input of harmonious holds sizes, not boards, so there is nothing to walk"
                    + " through. Use the solve command."));
  }

  @Test
  void explainWritesOneFileThatNeedsNoOther() throws IOException {
    Path page = folder.resolve("new folder").resolve("walk.html");
    Object steps = JSON.std.mapFrom(Run.of("1201/0120", "trace gambler-bo").out()).get("steps");

    assertThat(Run.of("1201/0120", "explain gambler-bo --out", page))
        .isEqualTo(new Run(0, "", "Wrote " + page + ": " + ((List<?>) steps).size() + " steps.\n"));
    assertThat(page.getParent().toFile().list()).containsExactly("walk.html");
    Document html = Jsoup.parse(page.toFile());
    assertThat(html.select("script")).isNotEmpty();
    assertThat(html.select("[src], link[href]:not([href^=data:])")).isEmpty();
  }

  private Document explained(String board, String words) throws IOException {
    Path page = folder.resolve("page.html");
    assertThat(Run.of(board, "explain " + words + " --out", page).status()).isZero();
    return Jsoup.parse(page.toFile());
  }

  @Test
  void theFlipGameShowsItsPiecesAndBothGoals() throws IOException {
    Document page = explained("bwwb/bbwb/bwwb/bwww", "lights-out --judge poj1753");
    assertThat(page.select("main").text()).contains("all black").doesNotContain("lamp");
    assertThat(page.select(".goals figure").first().select("circle").eachAttr("fill"))
        .map(colour -> colour.substring(0, 1))
        .containsExactly("bwwbbbwbbwwbbwww".split(""));
    assertThat(page.select(".chosen").text()).endsWith(" 4 presses");

    Document black = explained("wwbb/wbbb/bbbb/bbbb", "lights-out --judge poj1753");
    assertThat(black.select("main.goal-black .chosen").text()).isEqualTo("All black 1 press");
    assertThat(
            explained("bwww/wwww/wwww/wwww", "lights-out --judge poj1753").select(".goals").text())
        .contains("All white impossible All black impossible Neither");
  }

  @Test
  void otherJudgesPagesSpeakOfTheirOwnProblems() throws IOException {
    assertThat(explained("010/010", "lights-out --judge poj3279").select("main.goal-white").text())
        .contains("Every tile is white after 2 presses", "Press 1 of 2: the tile at (1, 3)")
        .doesNotContain("lamp");
    assertThat(explained("10/11", "binary-table --judge cf1439a1").text())
        .contains("three moves for each cell", "this judge three times as many")
        .doesNotContain("The judge allows up to 4");
  }

  @Test
  void aJudgesOwnWordsStandInForPhrasesThatExist() {
    Phrases english = Phrases.in(Language.EN);
    assertThat(english.file("problem").keySet())
        .map(key -> key.split("\\.", 3))
        .filteredOn(parts -> parts.length == 3)
        .isNotEmpty()
        .allSatisfy(
            parts -> {
              assertThat(Judge.ids()).contains(parts[1]);
              assertThat(english.pattern(parts[2])).isNotEmpty();
            });
  }

  @Test
  void aFailureLosesNoFile() throws IOException {
    Path old = Files.writeString(folder.resolve("old.txt"), "11/11");
    assertThat(Run.of("13", "explain gambler-bo --out", old).status()).isEqualTo(2);
    assertThat(Run.of("", "explain gambler-bo --out", old, old))
        .isEqualTo(refusing(old + " is an input of this command. Name another file with --out."));

    Path page = old.resolve("walk.html");
    assertThat(Run.of("11/11", "explain gambler-bo --out", page))
        .isEqualTo(
            new Run(
                3,
                "",
                page
                    + " cannot be written: the file "
                    + old
                    + " stands where a folder is needed.\n"));
    assertThat(old).hasContent("11/11");
  }
}
