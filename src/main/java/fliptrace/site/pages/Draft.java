package fliptrace.site.pages;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import fliptrace.message.Message;
import fliptrace.message.WriteException;
import fliptrace.site.files.Changes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * A hidden folder where a site's new files wait. It lies within their destination, so that putting
 * them in place takes only renaming, which needs no space and can be undone.
 */
final class Draft {
  static final String NAME = ".fliptrace-draft";

  private final Path folder;
  private final FileChannel lock;

  private Draft(Path folder, FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
  }

  static Draft in(Path out, Changes changes) throws IOException {
    Path folder = out.resolve(NAME);
    if (Files.isSymbolicLink(folder)) {
      throw new FileAlreadyExistsException(folder.toString());
    }
    changes.makeFolders(folder);
    FileChannel lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE, NOFOLLOW_LINKS);
    try {
      if (isHeld(lock)) {
        throw new WriteException(
            Message.of("build.busy", out), new FileAlreadyExistsException(folder.toString()));
      }
      Draft draft = new Draft(folder, lock);
      draft.clearUpAfterKill(out);
      return draft;
    } catch (IOException | WriteException failure) {
      lock.close();
      throw failure;
    }
  }

  private static boolean isHeld(FileChannel lock) {
    try {
      return lock.tryLock() == null;
    } catch (OverlappingFileLockException e) {
      return true;
    } catch (IOException noLocksOnThisDrive) {
      return false;
    }
  }

  /**
   * A build writes its list before it places any file, and places the list last. So a list that is
   * still here names whatever a killed build placed, and is added to the site's.
   */
  private void clearUpAfterKill(Path out) throws IOException {
    deleteTree(folder.resolve("old"));
    String unfinished = Manifest.textIn(folder.resolve("new"));
    if (!unfinished.isEmpty()) {
      Path both =
          Files.writeString(bin().resolve("list"), Manifest.textIn(out) + "\n" + unfinished);
      Files.move(both, out.resolve(Manifest.NAME), ATOMIC_MOVE);
    }
    deleteTree(folder.resolve("new"));
  }

  /** Where to write the file that is to have this path. */
  Path file(String path) throws IOException {
    Path file = folder.resolve("new").resolve(path);
    Files.createDirectories(file.resolveSibling(""));
    return file;
  }

  /** A folder for what is to go with the draft. */
  Path bin() throws IOException {
    return Files.createDirectories(folder.resolve("old"));
  }

  void discard() {
    try {
      lock.close();
      deleteTree(folder);
    } catch (IOException leftForTheNextBuild) {
      // It clears up as it does after a kill.
    }
  }

  private static void deleteTree(Path top) throws IOException {
    if (Files.exists(top, NOFOLLOW_LINKS)) {
      try (Stream<Path> paths = Files.walk(top)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      } catch (UncheckedIOException e) {
        throw new IOException(e);
      }
    }
  }
}
