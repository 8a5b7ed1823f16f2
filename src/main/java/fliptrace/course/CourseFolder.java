package fliptrace.course;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import fliptrace.message.RefusalException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The only way to a course's files. It gives out none that lies outside the folder. */
final class CourseFolder {
  private static final int MOST_MEGABYTES = 8;

  private final Path root;
  private final Path realRoot;

  CourseFolder(Path root) {
    if (!Files.isDirectory(root)) {
      throw new RefusalException(
          Files.exists(root) ? "course.not-folder" : "course.no-folder", root);
    }
    this.root = root;
    realRoot = real(root);
  }

  Path root() {
    return root;
  }

  static boolean isMarkdown(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".md") || lower.endsWith(".markdown");
  }

  /** The Markdown files directly in a folder. */
  List<Path> markdownIn(Path folder) {
    return entries(folder, path -> isMarkdown(nameOf(path)) && !Files.isDirectory(path));
  }

  /** The folders directly in a folder, but for links and those that cannot be read. */
  List<Path> foldersIn(Path folder) {
    return entries(
        folder, path -> Files.isDirectory(path, NOFOLLOW_LINKS) && Files.isReadable(path));
  }

  /** Whether any Markdown lies in a folder, however deep. */
  boolean holdsMarkdown(Path folder) {
    try {
      return !markdownIn(folder).isEmpty()
          || foldersIn(folder).stream().anyMatch(this::holdsMarkdown);
    } catch (RefusalException unreadable) {
      return false;
    }
  }

  /** By name, hidden ones left out. */
  private List<Path> entries(Path folder, Predicate<Path> wanted) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    requireInside(folder);
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(path -> !nameOf(path).startsWith(".") && wanted.test(path))
          .sorted(Comparator.comparing(CourseFolder::nameOf))
          .toList();
    } catch (IOException e) {
      throw new RefusalException("course.unreadable", folder);
    }
  }

  static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** A Markdown file's text, with {@code \n} for every line ending. */
  String text(Path file) {
    requireInside(file);
    try {
      if (!Files.isRegularFile(file)) {
        throw new RefusalException("course.unreadable", file);
      }
      if (Files.size(file) > MOST_MEGABYTES << 20) {
        throw new RefusalException("course.too-large", file, MOST_MEGABYTES);
      }
      Decoded decoded = Decoded.of(Files.readAllBytes(file));
      if (decoded.garbledLine().isPresent()) {
        throw new Place(file.toString(), decoded.garbledLine().getAsInt())
            .refusal("course.not-utf8");
      }
      return decoded.text();
    } catch (IOException e) {
      throw new RefusalException("course.unreadable", file);
    }
  }

  /** The file that a link names, by its path from the course's folder. */
  Path attachment(String path, String asWritten, Place place) {
    Path file;
    try {
      file = root.resolve(path);
    } catch (InvalidPathException e) {
      throw place.refusal("course.file-name", asWritten);
    }
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw place.refusal("course.link.no-file", asWritten);
    }
    if (!real(file).startsWith(realRoot)) {
      throw place.refusal("course.link.outside", asWritten);
    }
    return real(file);
  }

  private void requireInside(Path path) {
    if (!real(path).startsWith(realRoot)) {
      throw new RefusalException("course.outside", path);
    }
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new RefusalException("course.unreadable", path);
    }
  }
}
