package fliptrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every example of docs/rules.md. */
class RulesManualTest {
  private static final Pattern SESSION = Pattern.compile("(?ms)^\\$ ([^\n]*)\n(.*?)^(?=\\$ |```)");

  static Stream<Arguments> examples() throws IOException {
    return SESSION
        .matcher(Files.readString(Path.of("docs", "rules.md")))
        .results()
        .map(found -> Arguments.of(found.group(1), found.group(2)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void printsWhatTheManualShows(String line, String shown) {
    String[] parts = line.split(" \\| fliptrace ", 2);
    Run run = Run.of(parts[0].substring("echo ".length()).replace("\"", ""), parts[1]);

    assertThat(run.out() + run.err()).isEqualTo(shown);
  }
}
