package fliptrace.site.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageFilesTest {
  /** As under {@code make -j}. Each folder on the way is a chance for one to overtake another. */
  @Test
  void commandsThatRunTogetherMayMakeTheSameFolders(@TempDir Path top) {
    Path folder = top.resolve("d/".repeat(60));
    List<Path> pages = Stream.of("a", "b", "c", "d").map(folder::resolve).toList();
    Phaser start = new Phaser(pages.size());
    pages.stream()
        .map(page -> CompletableFuture.runAsync(() -> write(page, start), PageFilesTest::inThread))
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(pages).allSatisfy(page -> assertThat(page).content().startsWith("page"));
  }

  private static void inThread(Runnable work) {
    new Thread(work).start();
  }

  private static void write(Path page, Phaser start) {
    try (PageFiles files = new PageFiles(List.of())) {
      start.arriveAndAwaitAdvance();
      files.add(page, text -> text.write("page"));
      files.commit();
    }
  }
}
