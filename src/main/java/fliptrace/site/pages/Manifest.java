package fliptrace.site.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import fliptrace.site.files.Digests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The list that a build leaves of its files and their digests, in the form of sha256sum. After a
 * build was killed a path may have two digests, as its file may be the old one or the new.
 */
final class Manifest {
  static final String NAME = ".fliptrace-files";

  private static final Pattern LINE = Pattern.compile("([0-9a-f]{64})  (.+)", Pattern.DOTALL);

  private final SortedMap<String, Set<String>> digests = new TreeMap<>();

  private Manifest() {}

  static Manifest read(Path folder) throws IOException {
    Manifest manifest = new Manifest();
    textIn(folder)
        .lines()
        .map(LINE::matcher)
        .filter(Matcher::matches)
        .forEach(
            line ->
                manifest
                    .digests
                    .computeIfAbsent(line.group(2), path -> new TreeSet<>())
                    .add(line.group(1)));
    return manifest;
  }

  /** Empty where the folder has no list. */
  static String textIn(Path folder) throws IOException {
    Path file = folder.resolve(NAME);
    return Files.isRegularFile(file, NOFOLLOW_LINKS)
        ? new String(Files.readAllBytes(file), UTF_8)
        : "";
  }

  static String text(Map<String, String> digests) {
    StringBuilder text = new StringBuilder();
    digests.forEach((path, digest) -> text.append(digest).append("  ").append(path).append('\n'));
    return text.toString();
  }

  /** Anyone may have edited the list, so these are not to be trusted. */
  Set<String> paths() {
    return digests.keySet();
  }

  /** Whether the file holds what a build wrote to this path. */
  boolean vouchesFor(String path, Path file) throws IOException {
    Set<String> known = digests.getOrDefault(path, Set.of());
    return Files.isRegularFile(file, NOFOLLOW_LINKS)
        && (known.contains(Digests.of(file)) || known.contains(Digests.withoutReturns(file)));
  }
}
