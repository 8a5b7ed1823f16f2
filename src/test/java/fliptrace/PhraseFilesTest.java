package fliptrace;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.catalog.Catalog;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every language to the same keys, arguments and coloured terms. */
class PhraseFilesTest {
  private static final Path FOLDER = Path.of("src/main/resources/fliptrace/messages");
  private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)[|}]");

  /** English may use an argument only to choose a plural, which Chinese does not have. */
  private static final Pattern PRINTED = Pattern.compile("\\{(\\d+)}");

  private static final Pattern ROLE = Pattern.compile("\\[([a-z]+):");

  static List<String> files() throws IOException {
    try (Stream<Path> paths = Files.walk(FOLDER)) {
      return paths
          .filter(Files::isRegularFile)
          .map(path -> path.getFileName().toString().replace(".properties", ""))
          .distinct()
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void chineseMatchesEnglish(String file) {
    Map<String, String> english = Phrases.in(Language.EN).file(file);
    Map<String, String> chinese = Phrases.in(Language.ZH).file(file);

    assertThat(english.keySet()).isNotEmpty().allMatch(key -> key.startsWith(file + "."));
    assertThat(chinese.keySet()).containsExactlyElementsOf(english.keySet());
    english.forEach(
        (key, pattern) -> {
          assertThat(all(ARGUMENT, chinese.get(key)))
              .as(key)
              .containsAll(all(PRINTED, pattern))
              .isSubsetOf(all(ARGUMENT, pattern));
          assertThat(all(ROLE, chinese.get(key))).as(key).isEqualTo(all(ROLE, pattern));
        });
  }

  @Test
  void everyPuzzleAndMethodIsNamedAndDescribed() {
    for (Puzzle puzzle : Catalog.grids()) {
      Map<String, String> phrases = Phrases.in(Language.EN).file(puzzle.id());
      for (String name : List.of("name", "rule", "operation", "bound", "move", "solved")) {
        assertThat(phrases).containsKey(puzzle.id() + "." + name);
      }
      for (Method method : puzzle.methods()) {
        String key = puzzle.id() + ".method." + method.id();
        assertThat(phrases).containsKeys(key, key + ".about");
      }
    }
  }

  /** {@code stage.moves} brings the measure word. */
  @Test
  void aChineseMoveHasNoMeasureWordOfItsOwn() {
    for (Puzzle puzzle : Catalog.puzzles()) {
      assertThat(Phrases.in(Language.ZH).text(puzzle.phrase("move", 5))).doesNotContain("个", "次");
    }
  }

  private static Set<String> all(Pattern part, String phrase) {
    return part.matcher(phrase).results().map(found -> found.group(1)).collect(Collectors.toSet());
  }
}
