package fliptrace.text;

import fliptrace.message.Message;
import java.util.List;

/**
 * A way to read a refused text.
 *
 * @param reading completes "It can be read as …"
 * @param settings what to choose for it; none where only mending the text will do
 */
public record Remedy(Message reading, List<Setting> settings) {
  public enum Kind {
    LAYOUT("layout"),
    SYMBOLS("symbols"),
    JUDGE("judge"),
    PUZZLE("puzzle");

    final String id;

    Kind(String id) {
      this.id = id;
    }
  }

  /** The value is written as on the command line. */
  public record Setting(Kind kind, String value) {}

  public static Remedy of(Message reading, Kind kind, String value) {
    return new Remedy(reading, List.of(new Setting(kind, value)));
  }

  static Remedy of(Message reading, Layout layout) {
    return of(reading, Kind.LAYOUT, layout.id());
  }
}
