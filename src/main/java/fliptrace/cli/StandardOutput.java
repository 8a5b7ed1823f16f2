package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.message.Message;
import fliptrace.message.WriteException;
import fliptrace.site.files.Failures;
import java.io.IOException;
import java.io.OutputStream;

/** A stream whose failures no {@code PrintWriter} on top of it can swallow. */
final class StandardOutput extends OutputStream {
  private final OutputStream out;
  private final Terminal.Output kind;
  private final TerminalProgress progress;
  private boolean abandoned;

  StandardOutput(OutputStream out, Terminal.Output kind, TerminalProgress progress) {
    this.out = out;
    this.kind = kind;
    this.progress = progress;
  }

  void print(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    write(bytes, 0, bytes.length);
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (length == 0) {
      return;
    }
    if (kind == Terminal.Output.FILE) {
      send(bytes, offset, length);
    } else {
      boolean endsLine = kind == Terminal.Output.PIPE || bytes[offset + length - 1] == '\n';
      progress.makeWayFor(() -> send(bytes, offset, length), endsLine);
    }
  }

  private void send(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
      out.flush();
    } catch (IOException e) {
      // Java tells a closed pipe from a full disk by the system's words alone.
      abandoned = String.valueOf(e.getMessage()).contains("pipe");
      throw new WriteException(Message.of("cli.cannot-print", Failures.why(e)), e);
    }
  }

  /** Whether the reader has left, as {@code head} does once it has enough. That is no news. */
  boolean abandoned() {
    return abandoned;
  }
}
