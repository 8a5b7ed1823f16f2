package fliptrace.cli;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** Lets a pipe of any length be read again, by keeping what was read in a temporary file. */
final class Spool implements Closeable {
  private final InputStream pipe;
  private final FileChannel kept;

  Spool(InputStream pipe) throws IOException {
    this.pipe = pipe;
    kept = FileChannel.open(Files.createTempFile("fliptrace", ""), READ, WRITE, DELETE_ON_CLOSE);
  }

  /** The stream that it gave before must not be used any more. */
  InputStream fromStart() throws IOException {
    kept.position(0);
    return new InputStream() {
      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = kept.read(ByteBuffer.wrap(bytes, offset, length));
        if (count < 0) {
          count = pipe.read(bytes, offset, length);
          ByteBuffer fresh = ByteBuffer.wrap(bytes, offset, Math.max(0, count));
          while (fresh.hasRemaining()) {
            kept.write(fresh);
          }
        }
        return count;
      }
    };
  }

  @Override
  public void close() throws IOException {
    kept.close();
  }
}
