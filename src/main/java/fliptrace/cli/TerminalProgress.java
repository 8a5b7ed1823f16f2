package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.site.pages.SiteBuilder;
import java.io.PrintStream;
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
