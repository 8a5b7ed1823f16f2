package fliptrace;

import fliptrace.course.Course;
import fliptrace.message.Language;
import fliptrace.site.Theme;
import fliptrace.site.pages.SiteBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The built-in site, built once for all the tests of a JVM. Tests must not change it. */
public final class BuiltSite {
  private static Path folder;

  private BuiltSite() {}

  public static synchronized Path folder() {
    if (folder == null) {
      Path out = temporaryFolder();
      new SiteBuilder(Course.builtIn(Language.EN), Theme.builtIn())
          .build(out, SiteBuilder.Progress.NONE);
      folder = out;
    }
    return folder;
  }

  /** A page by its address, such as {@code en/refrigerator.html}. */
  public static Path page(String address) {
    return folder().resolve(address);
  }

  /** The address of every page. */
  public static List<String> pages() {
    return filesIn(folder()).stream().filter(name -> name.endsWith(".html")).toList();
  }

  /** The files below a folder by their relative paths, in order. */
  public static List<String> filesIn(Path top) {
    return below(top).stream()
        .filter(Files::isRegularFile)
        .map(file -> top.relativize(file).toString().replace('\\', '/'))
        .sorted()
        .toList();
  }

  private static Path temporaryFolder() {
    try {
      Path made = Files.createTempDirectory("fliptrace-site");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(made)));
      return made;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void delete(Path top) {
    below(top).stream().sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
  }

  private static List<Path> below(Path top) {
    try (Stream<Path> paths = Files.walk(top)) {
      return paths.toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
