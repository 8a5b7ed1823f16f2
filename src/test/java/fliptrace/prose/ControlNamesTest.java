package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A page that sends the reader to a control calls it what the control calls itself. */
class ControlNamesTest {
  private static final Path MESSAGES = Path.of("src/main/resources/fliptrace/messages");

  @ParameterizedTest
  @CsvSource({
    "index, classroom, practise",
    "refrigerator, player, compare",
    "refrigerator, playground, check",
    "gambler-bo, player, compare",
    "lights-out, playground, minimal",
    "teachers, classroom, present ask-first practise button.asked reveal new-board slides embed",
    "teachers, player, playground",
    "teachers, play, hint",
    "teachers, playground, edit play random paste copy check check.judge worksheets",
    "teachers, playground, worksheets.sizes worksheets.count worksheets.seed",
    "teachers, playground, worksheets.print worksheets.key"
  })
  void namesControlsByTheirLabels(String page, String group, String keys) throws IOException {
    Lesson lesson = Lesson.named(page);
    for (String key : keys.split(" ", -1)) {
      assertThat(lesson.english()).contains("*" + label("en", group, key) + "*");
      assertThat(lesson.chinese()).contains("“" + label("zh", group, key) + "”");
    }
  }

  private static String label(String language, String group, String key) throws IOException {
    Properties phrases = new Properties();
    try (Reader text =
        Files.newBufferedReader(MESSAGES.resolve(language + "/" + group + ".properties"))) {
      phrases.load(text);
    }
    return phrases.getProperty(group + "." + key);
  }
}
