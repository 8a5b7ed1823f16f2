package fliptrace.cli;

import fliptrace.site.pages.SiteBuilder;
import fliptrace.trace.Counter;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One line that says what a command is doing, for how long, and how far it has come if that is
 * known. A thread of its own draws it, so the work need not report in order to be seen running.
 */
final class TerminalProgress implements SiteBuilder.Progress, Counter, AutoCloseable {
  private static final Duration BETWEEN_DRAWINGS = Duration.ofMillis(200);
  private static final int BAR = 20;

  private final Consumer<String> screen;
  private final AtomicLong counted = new AtomicLong();
  private volatile long expected;
  private volatile int done;
  private volatile int total = 1;

  private long started = System.nanoTime();
  private String task = "";
  private int columnsDrawn;
  private boolean midLine;
  private volatile boolean closed;

  /** Nothing is drawn before {@link #showAfter}. */
  TerminalProgress(Consumer<String> screen) {
    this.screen = screen;
  }

  /** Work that ends sooner shows nothing. */
  void showAfter(Duration patience) {
    Thread drawing =
        new Thread(
            () -> {
              while (!closed) {
                LockSupport.parkNanos(BETWEEN_DRAWINGS.toNanos());
                draw(patience);
              }
            });
    drawing.setDaemon(true);
    drawing.start();
  }

  /** Starts on a task of one part, until {@link #reached} says that it has more. */
  synchronized void begin(String newTask) {
    task = newTask;
    reached(0, 1);
  }

  @Override
  public void reached(int partsDone, int parts) {
    expected = 0;
    done = partsDone;
    total = parts;
  }

  /** How much {@link #count} will hear of in the present part. */
  @Override
  public void expect(long operations) {
    counted.set(0);
    expected = operations;
  }

  @Override
  public void count(int operations) {
    // Solvers call this in their inner loops, from one thread, so it must not wait for memory.
    counted.setOpaque(counted.getPlain() + operations);
  }

  /** Gives the terminal over to other text, and stays away until that has ended its line. */
  synchronized void makeWayFor(Runnable printing, boolean endsLine) {
    wipe();
    printing.run();
    midLine = !endsLine;
  }

  /** Waits for someone to type. The clock starts when they are done. */
  synchronized <T> T awaitTyping(Supplier<T> typing) {
    wipe();
    T typed = typing.get();
    started = System.nanoTime();
    return typed;
  }

  synchronized void draw(Duration patience) {
    Duration elapsed = Duration.ofNanos(System.nanoTime() - started);
    if (closed || midLine || task.isEmpty() || elapsed.compareTo(patience) < 0) {
      return;
    }
    String line =
        task
            + bar()
            + String.format(Locale.ROOT, " %d:%02d", elapsed.toMinutes(), elapsed.toSecondsPart());
    // A Chinese character takes two columns.
    int columns = line.chars().map(c -> c < 0x80 ? 1 : 2).sum();
    screen.accept("\r" + line + " ".repeat(Math.max(0, columnsDrawn - columns)));
    columnsDrawn = Math.max(columnsDrawn, columns);
  }

  private String bar() {
    long whole = expected;
    if (total <= 1 && whole == 0) {
      return "";
    }
    double ofPart = whole == 0 ? 0 : Math.min(1, (double) counted.getOpaque() / whole);
    int percent = (int) Math.min(99, 100 * (done + ofPart) / total);
    String filled = "=".repeat(percent * BAR / 100) + ">";
    return String.format(Locale.ROOT, " %2d%% [%-" + BAR + "s]", percent, filled);
  }

  private void wipe() {
    if (columnsDrawn > 0) {
      screen.accept("\r" + " ".repeat(columnsDrawn) + "\r");
      columnsDrawn = 0;
    }
  }

  @Override
  public synchronized void close() {
    wipe();
    closed = true;
  }
}
