package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Counter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a person sees: progress, and text in a Windows console's code page. */
class TerminalTest {
  private final StringBuilder screen = new StringBuilder();
  private final TerminalProgress progress = new TerminalProgress(screen::append);

  @Test
  void progressCountsWholePartsAndTheShareOfOne() {
    progress.begin("Solving");
    progress.draw(Duration.ofHours(1));
    assertThat(screen).isEmpty();

    progress.reached(1, 4);
    progress.expect(100);
    progress.count(60);
    progress.draw(ZERO);
    assertThat(screen).matches("\rSolving 40% \\[========> {11}] \\d+:\\d\\d");
  }

  @Test
  void progressMakesWayForTextAndLeavesNoTrace() {
    progress.begin("求解");
    progress.draw(ZERO);
    progress.makeWayFor(() -> screen.append("half"), false);
    progress.draw(ZERO);
    progress.makeWayFor(() -> screen.append(" a line\n"), true);
    progress.draw(ZERO);
    progress.close();
    progress.draw(ZERO);
    String drawnAndWiped = "\r求解 \\d:\\d\\d\r {9}\r";
    assertThat(screen).matches(drawnAndWiped + "half a line\n" + drawnAndWiped);
  }

  @ParameterizedTest
  @CsvSource({"10, 50", "300, 10", "6, 5000"})
  void optimalKnowsItsWorkBeforehand(int rows, int columns) {
    long[] heard = new long[2];
    Counter counter =
        new Counter() {
          @Override
          public void expect(long operations) {
            heard[0] = operations;
          }

          @Override
          public void count(int operations) {
            heard[1] += operations;
          }
        };
    Solver.of(Catalog.puzzle("binary-table"))
        .minimal()
        .solve(new SplitMix64(1).nextBoard(new Shape(rows, columns), 2), counter);
    assertThat(heard[0]).isCloseTo(heard[1], withinPercentage(2));
  }

  @ParameterizedTest
  @CsvSource({
    "sun.stderr.encoding, ms936, GBK, x-mswin-936",
    "sun.stderr.encoding, UTF-8, UTF-8, UTF-8",
    "stderr.encoding, cp1252, Cp1252, windows-1252",
    "stderr.encoding, Cp1252, Cp1252, ",
    "sun.stdout.encoding, cp437, Cp1252, ",
    "stderr.encoding, cp99999, Cp1252, "
  })
  void aConsoleIsKnownByItsCodePage(String property, String value, String system, String page) {
    Properties properties = new Properties();
    properties.setProperty(property, value);
    properties.setProperty("native.encoding", system);
    assertThat(Terminal.reportedPage(properties, "stderr").map(Charset::name))
        .isEqualTo(Optional.ofNullable(page));
  }

  @Test
  void whatACodePageLacksIsSpeltOut() throws IOException {
    ByteArrayOutputStream console = new ByteArrayOutputStream();
    try (OutputStream text = new CodePageStream(console, Charset.forName("cp437"))) {
      for (byte each : "é 2×2 “x₂…” 棋😀".getBytes(UTF_8)) {
        text.write(each);
      }
    }
    assertThat(console.toString("cp437")).isEqualTo("é 2x2 \"x2...\" \\u68cb\\ud83d\\ude00");
  }

  @Test
  void messagesSuitTheConsoleWhileAPipeGetsUtf8() {
    Run piped = Run.of("10/01\n00/11", "trace lights-out --lang zh");
    assertThat(traceWithErrorsOn("GBK")).isEqualTo(piped);

    Run western = traceWithErrorsOn("cp437");
    assertThat(western.out()).isEqualTo(piped.out());
    assertThat(western.err()).contains("chcp 65001", "stdin holds 2 boards");
  }

  private static Run traceWithErrorsOn(String codePage) {
    Charset page = Charset.forName(codePage);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal console =
        new Terminal(false, Terminal.Output.FILE, Optional.empty(), Optional.of(page));
    int status =
        new Main(new ByteArrayInputStream("10/01\n00/11".getBytes(UTF_8)), out, err, console)
            .execute(Run.arguments("trace lights-out --lang zh"));
    return new Run(status, out.toString(UTF_8), err.toString(page));
  }
}
