package fliptrace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The jar's notices account for everything in it that others wrote. */
class NoticesIT {
  private final ZipFile jar = new ZipFile("target/fliptrace.jar");
  private final List<String> files =
      jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
  private final String notices = text("META-INF/THIRD-PARTY-NOTICES.txt");

  NoticesIT() throws IOException {}

  @AfterEach
  void close() throws IOException {
    jar.close();
  }

  @Test
  void everyLibraryIsNamedWithItsVersion() throws IOException {
    List<String> libraries =
        files.stream().filter(name -> name.matches("META-INF/maven/(?!fliptrace/).*ies")).toList();
    assertThat(libraries).isNotEmpty();
    for (String library : libraries) {
      Properties pom = new Properties();
      pom.load(new StringReader(text(library)));
      assertThat(values("Artifacts"))
          .contains(pom.get("groupId") + ":" + pom.get("artifactId") + ":" + pom.get("version"));
    }
  }

  @Test
  void everyForeignClassAndFontIsCoveredAndNoNoticeIsIdle() {
    List<String> covered = values("Files");
    assertThat(files)
        .filteredOn(name -> name.matches("(?!fliptrace/).*\\.(class|js|so|dll)|.*\\.(ttf|woff2)"))
        .map(name -> name.replaceFirst("^META-INF/versions/\\d+/", ""))
        .allMatch(name -> covered.stream().anyMatch(name::startsWith));
    assertThat(covered).allMatch(path -> files.stream().anyMatch(name -> name.startsWith(path)));
  }

  @Test
  void everyLicenceIsThereInFull() throws IOException {
    assertThat(values("Licence")).contains("META-INF/licenses/LGPL-2.1.txt");
    for (String licence : values("Licence")) {
      assertThat(text(licence)).as(licence).containsIgnoringCase("warrant");
    }
    assertThat(text("META-INF/fliptrace/LICENSE")).startsWith("MIT License");
  }

  private List<String> values(String field) {
    return Pattern.compile("(?m)^  " + field + ": +(.*(\\R {13}.*)*)")
        .matcher(notices)
        .results()
        .flatMap(found -> Pattern.compile("\\s+").splitAsStream(found.group(1)))
        .toList();
  }

  private String text(String name) throws IOException {
    assertThat(jar.getEntry(name)).as(name).isNotNull();
    return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), UTF_8);
  }
}
