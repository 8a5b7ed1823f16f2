package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.site.pages.SiteBuilder;
import java.io.Console;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error, which is wiped when the work ends. */
final class TerminalProgress implements SiteBuilder.Progress, AutoCloseable {
  private static final int WIDTH = 64;
  private static final int MILLISECONDS_BETWEEN_UPDATES = 100;

  private final String task;
  private final PrintStream terminal = new PrintStream(System.err, true, UTF_8);
  private @Nullable ProgressBar bar;
  private boolean closed;

  TerminalProgress(String task) {
    this.task = task;
  }

  /** Whether standard error is a terminal. */
  static boolean isWatched() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return isTerminal(System.console());
    }
  }

  /** Java 22 to 24 have a console even for a pipe, and a method to tell the two apart. */
  private static boolean isTerminal(@Nullable Console console) {
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }

  @Override
  public void reached(int done, int total) {
    if (bar == null) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .setStyle(ProgressBarStyle.ASCII)
              .hideEta()
              .setUpdateIntervalMillis(MILLISECONDS_BETWEEN_UPDATES)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
    bar.stepTo(done);
  }

  /** The bar calls this from a thread of its own, at times even after it is closed. */
  private synchronized void draw(String line) {
    if (!closed) {
      terminal.print("\r" + line);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      synchronized (this) {
        draw(" ".repeat(WIDTH) + "\r");
        closed = true;
      }
    }
  }
}
