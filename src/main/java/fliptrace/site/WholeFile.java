package fliptrace.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.message.Message;
import fliptrace.message.WriteException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Puts a file in place whole or not at all, so that a failure leaves the old one as it was. */
public final class WholeFile {
  private WholeFile() {}

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  /**
   * Makes the folders above the file as needed.
   *
   * @throws WriteException naming the file and the cause
   */
  public static void write(Path file, byte[] content) {
    try {
      if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else if (Files.exists(file)) {
        // A device or a pipe must be written to, not replaced.
        Files.write(file, content);
      } else {
        replace(file.toAbsolutePath(), content);
      }
    } catch (IOException e) {
      throw failure(file, e);
    }
  }

  /** The exception that tells the user why {@code file} could not be written. */
  public static WriteException failure(Path file, IOException cause) {
    return new WriteException(Message.of("file.unwritable", file, why(cause)), cause);
  }

  /** The cause in words: several exceptions carry nothing but a path. */
  public static Message why(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return Message.of("file.denied");
    }
    if (cause instanceof NoSuchFileException) {
      return Message.of("file.missing");
    }
    if (cause instanceof FileAlreadyExistsException inTheWay) {
      return Message.of("file.in-the-way", String.valueOf(inTheWay.getFile()));
    }
    String reason =
        cause instanceof FileSystemException named ? named.getReason() : cause.getMessage();
    return Message.of("common.text", reason == null ? cause.getClass().getSimpleName() : reason);
  }

  private static void replace(Path file, byte[] content) throws IOException {
    Path folder = file.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    // Files.createTempFile would leave the page readable by its owner alone.
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = folder.resolve(".fliptrace-" + unique + ".tmp");
    try {
      Files.write(draft, content, StandardOpenOption.CREATE_NEW);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
