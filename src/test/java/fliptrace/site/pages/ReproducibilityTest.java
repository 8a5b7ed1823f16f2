package fliptrace.site.pages;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.cli.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Within one JVM even a hash's order repeats, so this asks a second. */
class ReproducibilityTest {
  @Test
  void anotherJvmWithOtherHashesAndOneThreadWritesTheSameBytes(@TempDir Path top) throws Exception {
    Workspace work = new Workspace(top);
    work.run("init", work.path("course"));
    work.write(
        "course/doubtful.md",
        """
        Why
        ---
        * * *
        - - -
        a
        -
        - [x] b[^1] ~~c~~ $d$[^2] www.example.org

        [^2]: two
        [^1]: one
        """);
    Path log = work.path("log");
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:ActiveProcessorCount=1",
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:hashCode=3",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "build",
                "--course=" + work.path("course"),
                "--out=" + work.path("other"))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    work.built();

    assertThat(other.waitFor()).as(Files.readString(log)).isZero();
    assertThat(work.contents("other"))
        .containsKey("en/doubtful.html")
        .isEqualTo(work.contents("site"));
  }
}
