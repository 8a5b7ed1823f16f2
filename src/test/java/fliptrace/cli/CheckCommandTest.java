package fliptrace.cli;

import static fliptrace.cli.Run.printing;
import static fliptrace.cli.Run.refusing;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.text.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
  void aRightAnswerMayBeLongerThanAnyInput() throws IOException {
    // Mod 97, pressing every lamp 96 times takes 3 from each, and 2 from the ends.
    int[] row = new int[40_000];
    Arrays.fill(row, 3);
    row[0] = 2;
    row[row.length - 1] = 2;
    Path input = Files.writeString(folder.resolve("row.txt"), Arrays.toString(row));
    Stream<String> presses =
        IntStream.rangeClosed(1, row.length).mapToObj(at -> "1 %17d\n".formatted(at).repeat(96));

    assertThat(20L * 96 * row.length).isGreaterThan(TextFiles.MAX_BYTES);
    assertThat(
            Run.of(
                piped(Stream.concat(Stream.of(96 * row.length + "\n"), presses).iterator()),
                "check lights-out --mod 97",
                input,
                "-"))
        .extracting(Run::out)
        .asString()
        .contains("in 3840000 moves", "Accepted");
  }

  @Test
  void anEndlessOutputIsAWrongAnswer() throws IOException {
    Path input = Files.writeString(folder.resolve("input.txt"), TABLES);
    for (String again : List.of("7", "1 ", "\0", " ")) {
      String piece = again.repeat(1 << 16);
      Run run =
          Run.of(piped(Stream.generate(() -> piece).iterator()), "check binary-table", input, "-");
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.out().contains("far beyond the length")).isEqualTo(again.equals(" "));
    }
  }

  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer.
  private static InputStream piped(Iterator<String> pieces) {
    return new SequenceInputStream(
        new Enumeration<InputStream>() {
          @Override
          public boolean hasMoreElements() {
            return pieces.hasNext();
          }

          @Override
          public InputStream nextElement() {
            return new ByteArrayInputStream(pieces.next().getBytes(UTF_8));
          }
        }) {
      @Override
      public void close() {
        // A sequence would close every piece, of which there may be no end.
      }
    };
  }

  @Test
  void aPlaceIsCountedAcrossPiecesAndLineEndings() throws IOException {
    assertThat(check(TABLES, "\uFEFF1 x").out()).contains("stdin:1:3: ");
    assertThat(check(TABLES, "\r\n".repeat(70_000) + "\r1 1 1 2\n\n").out())
        .contains("stdin:70002:8: Found the end of the text");
    assertThat(check(TABLES, "1 1 1 2 1 2 2\n0\n1\0").out())
        .startsWith("Case 3: stdin:3:2: Found the control byte 0");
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
    assertThat(Jsoup.parse(page.toFile()).select("main").text())
        .startsWith("Case 3 of stdin: wrong answer After 1 move, 2 cells are left")
        .contains("input.txt", "2 right, 1 wrong")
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
