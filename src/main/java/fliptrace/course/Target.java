package fliptrace.course;

import fliptrace.message.Language;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where a link or an image leads within the course. */
public sealed interface Target {
  /**
   * A page. In a {@link Course} it exists, and a step has its walkthrough and its number.
   *
   * @param language empty for that of the page with the link
   * @param page empty for the page with the link
   * @param anchor the id after {@code #}, or empty
   * @param fields those of {@code #name=value&…}, in order
   */
  record ToPage(
      Place place,
      Optional<Language> language,
      Optional<String> page,
      String anchor,
      Map<String, String> fields)
      implements Target {
    ToPage within(String anchor, Map<String, String> fields) {
      return new ToPage(place, language, page, anchor, fields);
    }
  }

  /** The playground, with the example that its fields name if they name a board. */
  record ToPlayground(
      Place place,
      Optional<Language> language,
      Map<String, String> fields,
      Optional<Example> example)
      implements Target {}

  /** A file to copy, by its path from the course's folder. */
  record ToFile(String path, Path source) implements Target {}
}
