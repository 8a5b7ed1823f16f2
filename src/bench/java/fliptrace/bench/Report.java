package fliptrace.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Figures against their targets, printed as a Markdown table for docs/benchmarks.md. */
final class Report {
  private final List<String> rows = new ArrayList<>();

  void add(String work, String target, boolean met, String format, Object... figures) {
    String measured = String.format(Locale.ROOT, format, figures);
    rows.add("| " + String.join(" | ", work, target, measured, met ? "met" : "missed") + " |");
  }

  /** A figure with no target. */
  void note(String work, String format, Object... figures) {
    rows.add("| " + work + " | none | " + String.format(Locale.ROOT, format, figures) + " | |");
  }

  void print() {
    System.out.printf(
        Locale.ROOT,
        "%nJava %s, %s %s, %d processors%n%n",
        System.getProperty("java.version"),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors());
    System.out.println("| Work | Target | Measured | Verdict |");
    System.out.println("|---|---|---|---|");
    rows.forEach(System.out::println);
  }
}
