package fliptrace.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Watches for linked files and folders whose names differ only by case. */
final class Spellings {
  private record First(String path, Place place) {}

  private final Path root;
  private final Report report;
  private final Map<String, First> firsts = new HashMap<>();

  Spellings(Path root, Report report) {
    this.root = root;
    this.report = report;
  }

  /** The path to copy a file to. Where two spellings name one file, the first serves for both. */
  String settle(String path, Place place) {
    String settled = "";
    for (String name : path.split("/", -1)) {
      String written = settled.isEmpty() ? name : settled + "/" + name;
      First first =
          firsts.computeIfAbsent(
              written.toLowerCase(Locale.ROOT), key -> new First(written, place));
      settled = written;
      if (!first.path().equals(written)) {
        boolean same = isSameFile(first.path(), written);
        report.note(
            place,
            same ? "course.link.two-spellings" : "course.link.case-only",
            written,
            first.path(),
            first.place().file() + ":" + first.place().line());
        settled = same ? first.path() : written;
      }
    }
    return settled;
  }

  private boolean isSameFile(String one, String other) {
    try {
      return Files.isSameFile(root.resolve(one), root.resolve(other));
    } catch (IOException e) {
      return false;
    }
  }
}
