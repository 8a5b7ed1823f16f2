package fliptrace.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;

/** Opens a folder that is packed in the jar as an ordinary folder. */
public final class Packed {
  private Packed() {}

  /** The folder is open only while {@code reader} runs. */
  public static <T> T read(String name, Function<Path, T> reader) {
    String path = "/fliptrace/" + name;
    URL url = Objects.requireNonNull(Packed.class.getResource(path), path);
    try {
      if (url.openConnection() instanceof JarURLConnection packed) {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(packed.getJarFileURL().toURI()))) {
          return reader.apply(jar.getPath(path));
        }
      }
      return reader.apply(Path.of(url.toURI()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
