package fliptrace.site.files;

import fliptrace.message.Message;
import fliptrace.message.WriteException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Puts the file system's exceptions into words. */
public final class Failures {
  private Failures() {}

  /** The exception that tells the user why {@code file} could not be written. */
  public static WriteException toWrite(Path file, IOException cause) {
    return new WriteException(Message.of("file.unwritable", file, why(cause)), cause);
  }

  /** The cause alone: several exceptions carry nothing but a path. */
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
}
