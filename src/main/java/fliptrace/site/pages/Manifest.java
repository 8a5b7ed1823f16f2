package fliptrace.site.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The list that a build leaves of its files and their digests, in the form of sha256sum. */
final class Manifest {
  static final String NAME = ".fliptrace-files";

  private static final Pattern LINE = Pattern.compile("([0-9a-f]{64})  (.+)", Pattern.DOTALL);

  private Manifest() {}

  /** Digests by path. Anyone may have edited the list, so its paths are not to be trusted. */
  static SortedMap<String, String> read(Path folder) throws IOException {
    SortedMap<String, String> digests = new TreeMap<>();
    Path file = folder.resolve(NAME);
    if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      new String(Files.readAllBytes(file), UTF_8)
          .lines()
          .map(LINE::matcher)
          .filter(Matcher::matches)
          .forEach(line -> digests.put(line.group(2), line.group(1)));
    }
    return digests;
  }

  static String text(Map<String, String> digests) {
    StringBuilder text = new StringBuilder();
    digests.forEach((path, digest) -> text.append(digest).append("  ").append(path).append('\n'));
    return text.toString();
  }

  static String digest(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      new DigestInputStream(in, digest).transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
