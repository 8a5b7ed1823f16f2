package fliptrace.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.text.BoardReader;
import fliptrace.text.Hints;
import fliptrace.text.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;

/** Times reading as inputs grow tenfold, and refusals as whole processes in a small heap. */
public final class Reading {
  private static final int HEAP_MEGABYTES = 128;
  private static final int MOST_GROWTH = 12;
  private static final long NANOSECONDS_A_FORM = 2_000_000_000L;

  private Reading() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Report report = new Report();
    String table = "100 100\n" + rows(100, 100, 2, "", "\n");
    String small = "2 2\n" + rows(2, 2, 2, "", "\n");
    String presses = "30 30\n" + rows(30, 30, 3, " ", "\n");
    growth(report, "two 100×100 tables", "binary-table", k -> cases(2 * k, table));
    growth(report, "5,000 tables of 2×2", "binary-table", k -> cases(5000 * k, small));
    growth(report, "ten 30×30 Gambler Bo boards", "gambler-bo", k -> cases(10 * k, presses));
    growth(
        report,
        "the same on one line",
        "gambler-bo",
        k -> cases(10 * k, presses).replace('\n', ' '));
    growth(report, "1,000 refrigerators", "refrigerator", k -> "-+--\n".repeat(4000 * k));
    growth(report, "a 100×100 CSV file", "binary-table", k -> rows(100, 100 * k, 2, ",", "\r\n"));
    growth(
        report,
        "100×100 in symbols",
        "lights-out",
        k -> rows(100 * k, 100, 2, "", "\n").replace('0', '.').replace('1', '#'));
    growth(
        report,
        "100×100 nested lists",
        "binary-table",
        k -> "[[" + rows(100 * k, 100, 2, ", ", "], [") + "0, ".repeat(100) + "]]");

    String large = rows(1, 5000, 3, "", "\n").repeat(5000);
    refusal(report, "a header that claims 10⁹×10⁹", "1\n1000000000 1000000000\n1 2\n");
    refusal(report, "10 MB of opening brackets", "[".repeat(10 << 20));
    refusal(report, "64 MB of opening brackets", "[".repeat(TextFiles.MAX_BYTES));
    refusal(report, "a binary file of 60 MB", "\u007FELF\2\1\1\0".repeat((60 << 20) / 8));
    refusal(report, "a file over 64 MB", "1".repeat(TextFiles.MAX_BYTES + 1));
    refusal(report, "a bare 100×100 grid for `full`", rows(100, 100, 3, " ", "\n"), "full");
    refusal(report, "5000×5000 below its size line for `chase`", "1\n5000 5000\n" + large, "chase");
    slowRefusal(report, "a bare 5000×5000 grid for `chase`", large, "chase");
    String spaced = rows(1, 5000, 3, " ", "\n").repeat(5000);
    slowRefusal(report, "the same with spaces between its cells", spaced, "chase");
    slowRefusal(report, "30 million rows of one cell", "1\n".repeat(30_000_000), "polynomial");
    report.print();
  }

  private static String cases(int count, String board) {
    return count + "\n" + board.repeat(count);
  }

  private static String rows(int rows, int columns, int modulus, String between, String after) {
    Board board = new SplitMix64(1).nextBoard(new Shape(rows, columns), modulus);
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        text.append(board.get(row, column)).append(column + 1 < columns ? between : after);
      }
    }
    return text.toString();
  }

  /** The two sizes take turns, so that both meet the same compiled code and the same noise. */
  private static void growth(Report report, String input, String puzzle, IntFunction<String> times)
      throws IOException {
    Notation notation = Catalog.puzzle(puzzle).notation();
    byte[][] texts = {times.apply(1).getBytes(ISO_8859_1), times.apply(10).getBytes(ISO_8859_1)};
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long[] best = {Long.MAX_VALUE, Long.MAX_VALUE};
    for (long end = System.nanoTime() + NANOSECONDS_A_FORM; System.nanoTime() < end; ) {
      for (int size = 0; size < texts.length; size++) {
        long start = clock.getCurrentThreadCpuTime();
        CharSequence text = TextFiles.read(input, new ByteArrayInputStream(texts[size]));
        BoardReader.read(input, text, notation, Hints.NONE);
        best[size] = Math.min(best[size], clock.getCurrentThreadCpuTime() - start);
      }
    }
    double ratio = (double) best[1] / best[0];
    report.add(
        "Reading " + input + ", then ten times as much",
        "at most " + MOST_GROWTH + "× the processor time",
        ratio <= MOST_GROWTH,
        "%.2f ms, %.2f ms: %.1f×",
        best[0] / 1e6,
        best[1] / 1e6,
        ratio);
  }

  private static void refusal(Report report, String input, String text)
      throws IOException, InterruptedException {
    refusal(report, input, text, "polynomial");
  }

  private static void refusal(Report report, String input, String text, String method)
      throws IOException, InterruptedException {
    double seconds = secondsToRefuse(input, text, method);
    report.add(
        "Refusing " + input + ", in a " + HEAP_MEGABYTES + " MB heap",
        "1 s",
        seconds <= 1,
        "%.2f s",
        seconds);
  }

  /** For a grid whose size is known only after a whole pass, and which so has no target. */
  private static void slowRefusal(Report report, String input, String text, String method)
      throws IOException, InterruptedException {
    report.note(
        "Refusing " + input + ", in a " + HEAP_MEGABYTES + " MB heap",
        "%.2f s",
        secondsToRefuse(input, text, method));
  }

  private static double secondsToRefuse(String input, String text, String method)
      throws IOException, InterruptedException {
    Path file = Files.writeString(JarRun.scratch("refused.txt"), text, ISO_8859_1);
    double seconds = JarRun.medianSeconds(() -> refused(input, file, method));
    Files.delete(file);
    return seconds;
  }

  private static JarRun refused(String input, Path file, String method)
      throws IOException, InterruptedException {
    JarRun run = JarRun.of(HEAP_MEGABYTES, "solve", "gambler-bo", file, "--method", method);
    // Running out of memory has status 2 as well, but does not name the file.
    if (run.status() != 2 || !run.errors().startsWith(file.toString())) {
      throw new IllegalStateException(input + " was not refused: " + run.errors());
    }
    return run;
  }
}
