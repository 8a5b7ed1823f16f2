package fliptrace.site.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.site.files.Digests;
import fliptrace.site.pages.Workspace.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A build loses nothing: not the old site when it fails, and never a file of the user's. */
class SiteFolderTest {
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path top) throws IOException {
    work = new Workspace(top);
    work.write("course/a.md", "# A");
    work.write("course/b.md", "# B\n![](pictures/b.png)");
    work.write("course/pictures/b.png", "picture");
  }

  @Test
  void saysOneLineAndShowsNoProgressOffATerminal() {
    assertThat(work.build()).isEqualTo(new Result(0, "Wrote 5 pages. Open site/index.html"));
  }

  @Test
  void removesItsOwnStaleFilesAndNoOthers() throws IOException {
    work.write("site/CNAME", "mine");
    work.built().write("site/en/notes.html", "mine");
    Files.delete(work.path("course/b.md"));
    work.built();

    assertThat(work.path("site/en/b.html")).doesNotExist();
    assertThat(work.path("site/files")).doesNotExist();
    assertThat(work.contents("site"))
        .containsEntry("CNAME", "mine")
        .containsEntry("en/notes.html", "mine")
        .containsKey("en/a.html");
  }

  /** A hard link gives the old copy both names, as a file system that ignores case does. */
  @Test
  @DisabledOnOs({OS.WINDOWS, OS.MAC})
  void aFileRenamedOnlyInCaseIsWrittenAgainAsItsOldCopyGoes() throws IOException {
    Path old = work.built().path("site/files/pictures/b.png");
    Path renamed = Files.createLink(old.resolveSibling("B.png"), old);
    Path witness = Files.createLink(work.path("witness"), old);
    Files.move(work.path("course/pictures/b.png"), work.path("course/pictures/B.png"));
    work.write("course/b.md", "# B\n![](pictures/B.png)");
    work.built();

    assertThat(old).doesNotExist();
    assertThat(renamed).hasContent("picture");
    assertThat(Files.isSameFile(renamed, witness)).as("still the copy that was removed").isFalse();
    assertThat(Manifest.read(work.path("site")).paths()).contains("files/pictures/B.png");
  }

  @Test
  void keepsAStaleFileThatWasEditedSince() throws IOException {
    work.built().write("site/en/b.html", "edited");
    Files.delete(work.path("course/b.md"));

    assertThat(work.built().contents("site")).containsEntry("en/b.html", "edited");
  }

  @Test
  void neverOverwritesAFileThatItDidNotWrite() throws IOException {
    work.write("site/index.html", "mine");

    assertThat(work.build())
        .isEqualTo(
            new Result(
                3,
                "site/index.html is in the way, and no earlier build wrote it. Move it, or choose another folder with --out."));
    assertThat(work.contents("site")).isEqualTo(Map.of("index.html", "mine"));
  }

  @Test
  void takesUpItsOwnSiteWhenTheListOfFilesIsLost() throws IOException {
    Map<String, String> before = work.built().contents("site");
    Files.delete(work.path("site/" + Manifest.NAME));

    assertThat(work.built().contents("site")).isEqualTo(before);
  }

  @Test
  void aMistakeFoundLateLeavesTheOldSiteWhole() throws IOException {
    Map<String, String> before = work.built().contents("site");
    work.write("course/a.md", "# A, changed");
    work.write("course/b.md", "[gone](a.md#gone)");

    assertThat(work.build().status()).isEqualTo(2);
    assertThat(work.contents("site")).isEqualTo(before);
    assertThat(work.path("site/" + Draft.NAME)).doesNotExist();
  }

  @Test
  void aFailureHalfwayThroughPlacingFilesIsUndone() throws IOException {
    work.built().write("site/zh", "a file where the last folder must go");
    Map<String, String> before = work.contents("site");
    work.write("course/en/a.md", "# A, changed");
    work.write("course/en/c.md", "# C");
    work.write("course/zh/a.md", "# 甲");
    Result result = work.build();

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.errors())
        .containsPattern(
            "site/zh/a.html cannot be written: the file site/zh stands where a folder");
    assertThat(work.contents("site")).isEqualTo(before);
  }

  @Test
  void aFileInPlaceOfTheFolderIsExitThree() throws IOException {
    work.write("site", "mine");

    assertThat(work.build())
        .isEqualTo(
            new Result(
                3, "site cannot be written: the file site stands where a folder is needed."));
    assertThat(work.path("site")).hasContent("mine");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aTamperedListDeletesNothingOutsideTheFolder() throws IOException {
    Path victim = work.write("outside/victim.txt", "mine");
    work.built().write("site/notes.txt", "mine too");
    Files.createSymbolicLink(work.path("site/link"), victim.getParent());
    Files.createSymbolicLink(work.path("site/link.txt"), victim);
    String[] paths = {
      "../outside/victim.txt",
      "en/../../outside/victim.txt",
      victim.toString(),
      "link/victim.txt",
      "link.txt",
      "link",
      "notes.txt",
      "en",
      ".",
      "..",
      "\0"
    };
    for (String path : paths) {
      Files.writeString(
          work.path("site/" + Manifest.NAME),
          Manifest.text(Map.of(path, Digests.of(victim))),
          StandardOpenOption.APPEND);
    }
    work.built();

    assertThat(victim).hasContent("mine");
    assertThat(work.path("site/link.txt")).isSymbolicLink();
    assertThat(work.path("site/notes.txt")).hasContent("mine too");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesThroughNoLinkInsideTheFolder() throws IOException {
    Path outside = Files.createDirectories(work.path("outside"));
    Files.createSymbolicLink(Files.createDirectories(work.path("site")).resolve("en"), outside);

    assertThat(work.build().status()).isEqualTo(3);
    assertThat(outside).isEmptyDirectory();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theFolderItselfMayBeALink() throws IOException {
    Files.createSymbolicLink(work.path("site"), Files.createDirectories(work.path("www")));

    assertThat(work.built().path("www/index.html")).exists();
  }

  @Test
  void clearsUpAfterABuildThatWasKilled() throws IOException {
    work.write("site/" + Draft.NAME + "/old/0", "left over");
    work.write("site/" + Draft.NAME + "/new/en/a.html", "half");

    assertThat(work.built().page("en/a.html").select("h1").text()).isEqualTo("A");
    assertThat(work.path("site/" + Draft.NAME)).doesNotExist();
  }

  /** The state after some of a build's renamings: its list still waits in the draft. */
  @Test
  void aBuildKilledWhileItPublishesDoesNotBlockTheNext() throws IOException {
    for (boolean first : new boolean[] {true, false}) {
      String earlier = first ? "" : Files.readString(work.path("site/" + Manifest.NAME));
      work.write("course/a.md", "# Killed " + first);
      work.write("course/gone.md", "# Gone");
      work.built();
      Path list = work.path("site/" + Manifest.NAME);
      work.write("site/" + Draft.NAME + "/new/" + Manifest.NAME, Files.readString(list));
      Files.delete(list);
      if (!first) {
        Files.writeString(list, earlier);
      }
      Files.delete(work.path("site/index.html"));
      Files.delete(work.path("course/gone.md"));
      work.write("course/a.md", "[gone](b.md#gone)");
      assertThat(work.build().status()).as("a failed build in between").isEqualTo(2);
      work.write("course/a.md", "# Edited");

      assertThat(work.build()).isEqualTo(new Result(0, "Wrote 5 pages. Open site/index.html"));
      assertThat(work.page("en/a.html").select("h1").text()).isEqualTo("Edited");
      assertThat(work.path("site/en/gone.html")).doesNotExist();
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsAnEditedPageAsideAndItsPermissions() throws IOException {
    Path page = work.built().write("site/en/a.html", "edited");
    Files.setPosixFilePermissions(page, PosixFilePermissions.fromString("rw-------"));
    Path other = work.path("site/en/b.html");
    Files.writeString(other, Files.readString(other).replace("\n", "\r\n"));

    assertThat(work.build().errors().lines())
        .satisfiesExactly(
            note -> assertThat(note).startsWith("site/en/a.html ").endsWith(" site/en/a.html.bak."),
            done -> assertThat(done).startsWith("Wrote"));
    assertThat(work.built().contents("site")).containsEntry("en/a.html.bak", "edited");
    assertThat(work.page("en/a.html").select("h1").text()).isEqualTo("A");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(page)))
        .isEqualTo("rw-------");
  }

  @Test
  void aCourseBuiltIntoItsOwnFolderLosesNoSource() throws IOException {
    Path own = work.path("own");
    work.write("own/n.txt", "notes");
    Path source = work.write("own/files/n.txt", "notes");
    for (String links :
        List.of("[1](n.txt) [2](files/n.txt)", "[2](files/n.txt)", "[1](n.txt)", "")) {
      work.write("own/a.md", "# A\n" + links);
      assertThat(work.run("build", "--course", own, "--out", own).status()).isZero();
      assertThat(source).hasContent("notes");
    }
    work.write("own/n.txt", "other notes");
    work.write("own/a.md", "[1](n.txt) [2](files/n.txt)");
    assertThat(work.run("build", "--course", own, "--out", own).errors())
        .startsWith("own/files/n.txt is an input of this command.");
    assertThat(source).hasContent("notes");
  }

  @Test
  void tellsGitHubPagesToServeEveryFileUnlessTheUserHas() throws IOException {
    assertThat(work.built().path("site/.nojekyll")).isEmptyFile();
    work.write("site/.nojekyll", "mine");
    assertThat(work.built().path("site/.nojekyll")).hasContent("mine");
  }

  @Test
  void twoNamesForOneFileAreRefusedByName() {
    try (SiteFolder folder = SiteFolder.open(work.path("site"), List.of())) {
      folder.write("files/press.svg", "one");
      assertThatThrownBy(() -> folder.write("files//press.svg", "another"))
          .hasMessageContainingAll("build.same-name", "press.svg");
    }
  }

  @Test
  void refusesWhileAnotherBuildWrites() {
    try (SiteFolder other = SiteFolder.open(work.path("site"), List.of())) {
      other.write("index.html", "theirs");

      assertThat(work.build())
          .isEqualTo(new Result(3, "site cannot be written: another build is writing there."));
      other.publish();
    }
    assertThat(work.path("site/index.html")).hasContent("theirs");
  }
}
