package fliptrace.site.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;

/** Copies KaTeX from its webjar, with only the fonts that today's browsers load. */
final class Katex {
  private static final String FOLDER = "assets/katex/";
  private static final Pattern OLDER_FONT =
      Pattern.compile(",url\\([^)]*\\.(woff|ttf)\\) format\\([^)]*\\)");
  private static final Pattern FONT = Pattern.compile("fonts/[\\w-]+\\.woff2");

  private Katex() {}

  static void copyTo(SiteFolder folder) {
    try {
      Properties webjar = new Properties();
      webjar.load(new ByteArrayInputStream(read("maven/org.webjars.npm/katex/pom.properties")));
      String home = "resources/webjars/katex/" + webjar.getProperty("version") + "/";
      String style = new String(read(home + "dist/katex.min.css"), UTF_8);
      folder.write(FOLDER + "katex.min.css", OLDER_FONT.matcher(style).replaceAll(""));
      folder.write(FOLDER + "katex.min.js", read(home + "dist/katex.min.js"));
      folder.write(FOLDER + "LICENSE", read(home + "LICENSE"));
      folder.write(FOLDER + "LICENSE-fonts", read("licenses/OFL-1.1.txt"));
      for (var font : FONT.matcher(style).results().toList()) {
        folder.write(FOLDER + font.group(), read(home + "dist/" + font.group()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] read(String name) throws IOException {
    try (InputStream in = Katex.class.getResourceAsStream("/META-INF/" + name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    }
  }
}
