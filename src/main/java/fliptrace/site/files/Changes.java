package fliptrace.site.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * All that one command does to the user's files: {@link #commit} does all of it or none, by
 * renaming. An input is never replaced or removed, a replaced file hands on its permissions, and
 * one that is not Fliptrace's own is kept under another name.
 */
public final class Changes implements AutoCloseable {
  /** Tells whether a file is as Fliptrace wrote it, so that nothing is lost with it. */
  @FunctionalInterface
  public interface Ownership {
    boolean isOurs(Path file) throws IOException;
  }

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  @FunctionalInterface
  private interface Action {
    void run() throws IOException;
  }

  private record Change(Path file, Action action) {}

  private final Set<Object> inputs = new HashSet<>();
  private final List<Change> planned = new ArrayList<>();
  private final Deque<Action> undoing = new ArrayDeque<>();
  private final List<Message> notes = new ArrayList<>();
  private final List<Path> temporaries = new ArrayList<>();
  private final Deque<Path> madeFolders = new ArrayDeque<>();

  /** Ctrl+C waits for a commit that has begun, and leaves no temporary file. */
  private final Thread onExit = new Thread(this::tidy);

  private boolean over;

  /** {@code inputs} are the files that the command reads, under any of their names. */
  public Changes(Collection<Path> inputs) {
    inputs.forEach(input -> identity(input).ifPresent(this.inputs::add));
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  public boolean isInput(Path file) {
    return identity(file).filter(inputs::contains).isPresent();
  }

  public void requireNoInput(Path file) {
    if (isInput(file)) {
      throw new RefusalException("cli.out-is-input", file);
    }
  }

  /** What all names of a regular file have in common. */
  private static Optional<Object> identity(Path file) {
    try {
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return found.isRegularFile()
          ? Optional.of(found.fileKey() == null ? file.toRealPath() : found.fileKey())
          : Optional.empty();
    } catch (IOException nothingToLose) {
      return Optional.empty();
    }
  }

  /** Writes the content beside {@code file}, to take its place. */
  public void write(Path file, Ownership ownership, Content content) throws IOException {
    Path draft;
    OutputStream opened;
    synchronized (this) {
      requireRunning();
      makeFolders(file.resolveSibling(""));
      draft = temporaryBeside(file);
      opened = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
    }
    try (OutputStream out = opened) {
      // This comes before the content, which may be as private as the old file.
      place(draft, file, ownership);
      content.writeTo(out);
    }
  }

  /** Plans that {@code draft}, which is on the same drive, becomes {@code file}. */
  public void place(Path draft, Path file, Ownership ownership) throws IOException {
    requireNoInput(file);
    if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      if (!Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      }
      copyPermissions(file, draft);
    }
    planned.add(new Change(file, () -> replace(draft, file, ownership)));
  }

  /** Plans that a file of Fliptrace's own goes, by way of {@code bin} on the same drive. */
  public void remove(Path file, Path bin) {
    if (!isInput(file)) {
      planned.add(new Change(file, () -> rename(file, temporaryBeside(bin.resolve("any")))));
    }
  }

  /** Makes the changes in the order of their planning, and says what was kept aside. */
  public synchronized List<Message> commit() {
    for (Change change : planned) {
      try {
        requireRunning();
        change.action().run();
      } catch (IOException failure) {
        undo(failure);
        throw Failures.toWrite(change.file(), failure);
      }
    }
    return notes;
  }

  private void replace(Path draft, Path file, Ownership ownership) throws IOException {
    makeFolders(file.resolveSibling(""));
    if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      if (ownership.isOurs(file)) {
        Path backup = temporaryBeside(draft);
        if (link(backup, file)) {
          // The name never stands empty, for a browser or for a kill.
          Files.move(draft, file, ATOMIC_MOVE);
          undoing.push(() -> Files.move(backup, file, ATOMIC_MOVE));
          return;
        }
        rename(file, backup);
      } else {
        Path aside = asideOf(file);
        rename(file, aside);
        notes.add(Message.of("file.kept-aside", file, aside));
      }
    }
    rename(draft, file);
  }

  private static boolean link(Path name, Path file) {
    try {
      Files.createLink(name, file);
      return true;
    } catch (IOException | UnsupportedOperationException noLinksOnThisDrive) {
      return false;
    }
  }

  /** Fails where the new name is taken. */
  private void rename(Path from, Path to) throws IOException {
    Files.move(from, to);
    undoing.push(() -> Files.move(to, from));
  }

  private void undo(IOException failure) {
    for (Action action : undoing) {
      try {
        action.run();
      } catch (IOException another) {
        failure.addSuppressed(another);
      }
    }
  }

  private static Path asideOf(Path file) {
    for (int number = 1; ; number++) {
      Path aside =
          file.resolveSibling(file.getFileName() + (number == 1 ? "" : "." + number) + ".bak");
      if (!Files.exists(aside, NOFOLLOW_LINKS)) {
        return aside;
      }
    }
  }

  /** Files.createTempFile would leave a new page readable by its owner alone. */
  private Path temporaryBeside(Path file) {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = file.resolveSibling(".fliptrace-" + unique + ".tmp");
    temporaries.add(temporary);
    return temporary;
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
    if (!old.permissions().equals(view.readAttributes().permissions())) {
      view.setPermissions(old.permissions());
    }
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (IOException onlyRootMayGiveFilesAway) {
      // The file is then its writer's, as a new one would be.
    }
  }

  /** Those that stay empty go again on {@link #close}. */
  public synchronized void makeFolders(Path folder) throws IOException {
    Path parent = folder.getParent();
    if (parent != null && !Files.isDirectory(folder)) {
      makeFolders(parent);
    }
    if (!Files.isDirectory(folder)) {
      // Unlike createDirectory, this does not mind if another command has just made it.
      madeFolders.push(Files.createDirectories(folder));
    }
  }

  private void requireRunning() throws IOException {
    if (over) {
      throw new InterruptedIOException("interrupted");
    }
  }

  private synchronized void tidy() {
    over = true;
    temporaries.forEach(file -> file.toFile().delete());
    // Unlike Files.delete, this simply declines when the folder holds something.
    madeFolders.forEach(folder -> folder.toFile().delete());
  }

  @Override
  public void close() {
    tidy();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException alreadyExiting) {
      // The hook finds nothing left to do.
    }
  }
}
