package fliptrace.cli;

import static fliptrace.cli.Run.printing;
import static fliptrace.cli.Run.refusing;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final String TABLES = "3\n2 2\n10\n11\n2 2\n00\n00\n2 2\n11\n10\n";
  private static final String RIGHT = "1\n1 1 2 1 2 2\n0\n1\n1 1 1 2 2 1\n";
  private static final String LAST_WRONG = "1\n1 1 2 1 2 2\n0\n1\n1 1 1 2 2 2\n";

  @TempDir Path folder;

  private Run check(String input, String answer, Object... options) throws IOException {
    Path file = Files.writeString(folder.resolve("input.txt"), input);
    List<Object> arguments = new ArrayList<>(List.of(file, "-"));
    arguments.addAll(List.of(options));
    return Run.of(answer, "check binary-table", arguments.toArray());
  }

  @Test
  void aRightAnswerHasStatusZero() throws IOException {
    assertThat(check(TABLES, RIGHT)).isEqualTo(printing("Accepted: 3 cases right.\n"));
    assertThat(check(TABLES, "\uFEFF" + RIGHT.replace("\n", " \r\n\r\n")).status()).isZero();
  }

  @Test
  void aWrongAnswerHasStatusOneAndNamesTheCase() throws IOException {
    assertThat(check(TABLES, LAST_WRONG))
        .isEqualTo(
            new Run(
                1,
                """
                Case 3: After 1 move, 2 cells are left: (2, 1), (2, 2).
                Wrong answer: 2 right, 1 wrong.
                """,
                ""));
    assertThat(check(TABLES, "Case #1: 1").out())
        .isEqualTo(
            """
                Case 1: stdin:1:1: Found "Case"; expected the number of moves, or -1.
                Wrong answer: 0 right, 1 wrong, 2 not reached.
                """);
  }

  @Test
  void anyFaultInTheAnswersContentIsAWrongAnswer() throws IOException {
    for (String answer : new String[] {"", "\1\2\3 binary", "9".repeat(50), RIGHT + "0"}) {
      assertThat(check(TABLES, answer).status()).as(answer).isEqualTo(1);
    }
  }

  @Test
  void aBadInputOrAMissingFileIsNoVerdict() throws IOException {
    assertThat(check("10\n12", "0"))
        .isEqualTo(refusing(folder.resolve("input.txt") + ":2:2: Found \"2\"; expected 0 or 1."));
    assertThat(Run.of(TABLES, "check binary-table - gone.out"))
        .isEqualTo(refusing("gone.out cannot be read: there is no such file."));
    assertThat(Run.of("", "check binary-table - -"))
        .isEqualTo(refusing("Only one of INPUT and ANSWER can be standard input."));
  }

  @Test
  void oneCaseIsJudgedFromItsOwnAnswerOrFromThemAll() throws IOException {
    assertThat(check(TABLES, "1 1 1 1 2 2 1", "--case", 3).status()).isZero();
    assertThat(check(TABLES, RIGHT, "--case", 3).status()).isZero();
    assertThat(check(TABLES, LAST_WRONG, "--case", 2).status()).isZero();
    assertThat(check(TABLES, LAST_WRONG, "--case", 3).out()).startsWith("Case 3: After 1 move");
  }

  @Test
  void onlyTheFirstTenWrongCasesAreListed() throws IOException {
    Run run = check("12\n" + "2 2\n10\n11\n".repeat(12), "0\n".repeat(12));
    assertThat(run.out().lines()).hasSize(11).endsWith("Wrong answer: 0 right, 12 wrong.");
  }

  /** Programs read this format, so what is pinned here may never change. */
  @Test
  void jsonHasEachVerdict() throws IOException {
    assertThat(check("00/00\n10/11", "0 -1", "--json").out())
        .isEqualTo(
            """
            {"accepted":false,"total":2,"cases":[{"case":1,"correct":true,"verdict":"accepted",\
            "message":"The answer clears the board in 0 moves, within the bound of 4."},\
            {"case":2,"correct":false,"verdict":"solvable",\
            "message":"The answer is -1, but the board is solvable, in 1 move."}]}
            """);
  }

  @Test
  void thePageReplaysTheFirstWrongCase() throws IOException {
    Path page = folder.resolve("replay.html");
    Run run = check(TABLES, LAST_WRONG, "--out", page);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).isEqualTo("Wrote " + page + ": a replay of case 3.\n");
    assertThat(Jsoup.parse(page.toFile()).text())
        .contains("Move 1 of 1 is at (1, 1), (1, 2), (2, 2)", "2 cells are left: (2, 1), (2, 2).");
  }

  @Test
  void theAnswersTextStaysTextOnThePage() throws IOException {
    Path page = folder.resolve("replay.html");
    check(TABLES, "</script><b/id=mine>", "--out", page);
    assertThat(Jsoup.parse(page.toFile()).text()).contains("</script><b/id=mine>");
    assertThat(Jsoup.parse(page.toFile()).select("#mine")).isEmpty();
  }

  @Test
  void thePageNeverReplacesAnInput() throws IOException {
    Path input = folder.resolve("input.txt");
    assertThat(check(TABLES, RIGHT, "--out", input).status()).isEqualTo(2);
    assertThat(input).hasContent(TABLES);
  }

  @Test
  void aBoardTooLargeToReplayIsStillJudged() throws IOException {
    Path page = folder.resolve("replay.html");
    Run run = check("00\n".repeat(101), "0", "--out", page);
    assertThat(run.out()).endsWith("Accepted: 1 case right.\n");
    assertThat(run.err())
        .isEqualTo(page + " is not written: the 101×2 board of case 1 is too large to replay.\n");
    assertThat(run.status()).isEqualTo(2);
  }
}
