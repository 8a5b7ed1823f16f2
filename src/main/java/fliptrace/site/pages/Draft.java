package fliptrace.site.pages;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import fliptrace.message.Message;
import fliptrace.message.WriteException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * A hidden folder where new files wait. It lies within their destination, so that putting them in
 * place takes only renaming, which needs no space and can be undone.
 */
final class Draft {
  static final String NAME = ".fliptrace-draft";

  private final Path out;
  private final Path folder;
  private final FileChannel lock;
  private final Deque<Path> madeFolders;

  private record Renaming(Path from, Path to) {}

  private Draft(Path out, FileChannel lock, Deque<Path> madeFolders) {
    this.out = out;
    this.lock = lock;
    this.madeFolders = madeFolders;
    folder = out.resolve(NAME);
  }

  static Draft in(Path out) throws IOException {
    Path folder = out.resolve(NAME);
    if (Files.isSymbolicLink(folder)) {
      throw new FileAlreadyExistsException(folder.toString());
    }
    Deque<Path> made = new ArrayDeque<>();
    makeFolders(folder, made);
    FileChannel lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE, NOFOLLOW_LINKS);
    if (isHeld(lock)) {
      lock.close();
      throw new WriteException(
          Message.of("build.busy", out), new FileAlreadyExistsException(folder.toString()));
    }
    // What a build left when it was killed.
    deleteTree(folder.resolve("new"));
    deleteTree(folder.resolve("old"));
    return new Draft(out, lock, made);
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

  /** Where to write the file that is to have this path. */
  Path file(String path) throws IOException {
    Path file = folder.resolve("new").resolve(path);
    Files.createDirectories(file.resolveSibling(""));
    return file;
  }

  /** Takes the {@code removed} files away and moves the {@code placed} ones in: all, or none. */
  void swap(List<String> removed, List<String> placed) throws IOException {
    Path old = Files.createDirectories(folder.resolve("old"));
    Deque<Renaming> done = new ArrayDeque<>();
    try {
      for (String path : removed) {
        rename(out.resolve(path), old.resolve(String.valueOf(done.size())), done);
      }
      for (String path : placed) {
        Path target = out.resolve(path);
        if (Files.isRegularFile(target, NOFOLLOW_LINKS)) {
          rename(target, old.resolve(String.valueOf(done.size())), done);
        }
        makeFolders(target.toAbsolutePath().resolveSibling(""), madeFolders);
        rename(file(path), target, done);
      }
    } catch (IOException failure) {
      for (Renaming renaming : done) {
        Files.move(renaming.to(), renaming.from());
      }
      throw failure;
    }
    for (String path : removed) {
      for (Path above = Path.of(path).getParent(); above != null; above = above.getParent()) {
        deleteIfEmpty(out.resolve(above));
      }
    }
  }

  private static void rename(Path from, Path to, Deque<Renaming> done) throws IOException {
    Files.move(from, to);
    done.push(new Renaming(from, to));
  }

  /** Leaves no trace but the files that {@link #swap} placed. */
  void discard() {
    try {
      lock.close();
      deleteTree(folder);
    } catch (IOException leftForTheNextBuild) {
      return;
    }
    madeFolders.forEach(Draft::deleteIfEmpty);
  }

  private static void makeFolders(Path folder, Deque<Path> made) throws IOException {
    if (!Files.isDirectory(folder)) {
      Path parent = folder.getParent();
      if (parent != null) {
        makeFolders(parent, made);
      }
      if (!Files.isDirectory(folder)) {
        made.push(Files.createDirectory(folder));
      }
    }
  }

  private static void deleteIfEmpty(Path folder) {
    // Unlike Files.delete, this simply declines when the folder holds something.
    if (Files.isDirectory(folder, NOFOLLOW_LINKS)) {
      folder.toFile().delete();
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
