package fliptrace.site.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256, by which Fliptrace knows a file that it wrote and nobody has edited. */
public final class Digests {
  private Digests() {}

  public static String of(Path file) throws IOException {
    return of(file, Long.MAX_VALUE, false);
  }

  /** As if the file's lines ended in line feeds alone: Git on Windows adds carriage returns. */
  public static String withoutReturns(Path file) throws IOException {
    return of(file, Long.MAX_VALUE, true);
  }

  static String of(Path file, long length, boolean skipReturns) throws IOException {
    MessageDigest digest = start();
    byte[] chunk = new byte[1 << 16];
    try (InputStream in = Files.newInputStream(file)) {
      long left = length;
      for (int read; (read = in.read(chunk, 0, (int) Math.min(chunk.length, left))) > 0; ) {
        left -= read;
        if (skipReturns) {
          addWithoutReturns(digest, chunk, 0, read);
        } else {
          digest.update(chunk, 0, read);
        }
      }
    }
    return finish(digest);
  }

  static MessageDigest start() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  static void addWithoutReturns(MessageDigest digest, byte[] bytes, int offset, int length) {
    int from = offset;
    for (int at = offset; at < offset + length; at++) {
      if (bytes[at] == '\r') {
        digest.update(bytes, from, at - from);
        from = at + 1;
      }
    }
    digest.update(bytes, from, offset + length - from);
  }

  static String finish(MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest());
  }
}
