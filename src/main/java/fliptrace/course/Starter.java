package fliptrace.course;

import fliptrace.message.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A small course that shows every kind of block. */
public final class Starter {
  private Starter() {}

  /** The content of each file, by its path in the course's folder. */
  public static SortedMap<String, byte[]> files(Language language) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    // A plain folder is built as English unless --lang says otherwise, which is easy to forget.
    String folder = language == Language.EN ? "" : language.code() + "/";
    for (String packed : List.of(language.code(), "images")) {
      Packed.read("starter/" + packed, Starter::filesIn)
          .forEach((name, content) -> files.put(folder + name, content));
    }
    return files;
  }

  private static SortedMap<String, byte[]> filesIn(Path folder) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path file : entries.toList()) {
        files.put(CourseFolder.nameOf(file), Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }
}
