package fliptrace.site.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import fliptrace.message.Message;
import fliptrace.message.WriteException;
import fliptrace.site.WholeFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * The folder that a site goes into. Files gather in a {@link Draft} and take their places only on
 * {@link #publish}, which replaces and removes nothing but what an earlier build wrote.
 */
final class SiteFolder implements AutoCloseable {
  private final Path out;
  private final Draft draft;
  private final SortedMap<String, String> digests = new ConcurrentSkipListMap<>();

  @FunctionalInterface
  private interface Content {
    void writeTo(Path file) throws IOException;
  }

  private SiteFolder(Path out, Draft draft) {
    this.out = out;
    this.draft = draft;
  }

  static SiteFolder open(Path out) {
    try {
      return new SiteFolder(out, Draft.in(out));
    } catch (IOException e) {
      throw WholeFile.failure(out, e);
    }
  }

  /** Any thread may write. A path always has the same content, so only the first write counts. */
  void write(String path, String text) {
    write(path, text.getBytes(UTF_8));
  }

  void write(String path, byte[] bytes) {
    add(path, file -> Files.write(file, bytes));
  }

  /** Copies the content alone: a private original must not make an unreadable page. */
  void copy(String path, Path source) {
    add(
        path,
        file -> {
          try (var sink = Files.newOutputStream(file)) {
            Files.copy(source, sink);
          }
        });
  }

  private void add(String path, Content content) {
    if (digests.putIfAbsent(path, "") != null) {
      return;
    }
    try {
      Path file = draft.file(path);
      content.writeTo(file);
      digests.put(path, Manifest.digest(file));
    } catch (IOException e) {
      throw WholeFile.failure(out.resolve(path), e);
    }
  }

  void publish() {
    try {
      Map<String, String> before = Manifest.read(out);
      List<String> removed = new ArrayList<>();
      for (Map.Entry<String, String> old : before.entrySet()) {
        // A file that was changed since is its editor's work now.
        if (!digests.containsKey(old.getKey()) && holds(old.getKey(), old.getValue())) {
          removed.add(old.getKey());
        }
      }
      List<String> placed = new ArrayList<>();
      for (Map.Entry<String, String> file : digests.entrySet()) {
        if (!holds(file.getKey(), file.getValue())) {
          requireFree(file.getKey(), before);
          placed.add(file.getKey());
        }
      }
      Files.writeString(draft.file(Manifest.NAME), Manifest.text(digests));
      placed.add(Manifest.NAME);
      draft.swap(removed, placed);
    } catch (IOException e) {
      throw WholeFile.failure(out, e);
    }
  }

  private boolean holds(String path, String digest) throws IOException {
    Optional<Path> file = inside(path).filter(found -> Files.isRegularFile(found, NOFOLLOW_LINKS));
    return file.isPresent() && Manifest.digest(file.get()).equals(digest);
  }

  private void requireFree(String path, Map<String, String> before) throws IOException {
    Path file = inside(path).orElseThrow(() -> inTheWay("build.linked", path));
    boolean ours =
        Files.isRegularFile(file, NOFOLLOW_LINKS)
            && (before.containsKey(path) || isRenamed(path, before));
    if (!ours && Files.exists(file, NOFOLLOW_LINKS)) {
      throw inTheWay("build.not-ours", path);
    }
  }

  /** Where the file system ignores case, a page renamed only in case finds its old self. */
  private boolean isRenamed(String path, Map<String, String> before) throws IOException {
    for (String old : before.keySet()) {
      if (old.equalsIgnoreCase(path)
          && inside(old).filter(Files::exists).isPresent()
          && Files.isSameFile(out.resolve(old), out.resolve(path))) {
        return true;
      }
    }
    return false;
  }

  private WriteException inTheWay(String key, String path) {
    return new WriteException(
        Message.of(key, out.resolve(path)), new FileAlreadyExistsException(path));
  }

  /** The file, unless its path could leave the folder: by its names, or through a link. */
  private Optional<Path> inside(String path) {
    Path relative;
    try {
      relative = out.getFileSystem().getPath(path);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
    if (relative.getRoot() != null
        || relative.startsWith("..")
        || !relative.normalize().equals(relative)) {
      return Optional.empty();
    }
    for (Path above = relative.getParent(); above != null; above = above.getParent()) {
      if (Files.isSymbolicLink(out.resolve(above))) {
        return Optional.empty();
      }
    }
    return Optional.of(out.resolve(relative));
  }

  @Override
  public void close() {
    draft.discard();
  }
}
