package fliptrace.figure;

import fliptrace.message.Message;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A step's working as {@code working.vm} draws it, and {@code templates/js/working.js} in the
 * player.
 *
 * @param headed whether the columns have headings
 */
public record WorkingView(Message title, boolean headed, List<Column> columns, List<Line> lines) {
  private static final int MOST_COLUMNS = 12;
  private static final int CLOSE_UP = 6;

  /** Its classes say whether a bar or left-out columns come before it. */
  public record Column(Message heading, String classes) {}

  /** Its classes name its part and its role. */
  public record Line(String classes, Message label, List<Entry> cells) {}

  /** A number, with its column's classes and one for zero. */
  public record Entry(String classes, String value) {}

  /** One with a single empty cell, for the player to clone. */
  public static WorkingView blank() {
    Message none = Message.of("common.text", "");
    Line line = new Line("", none, List.of(new Entry("", "")));
    return new WorkingView(none, true, List.of(new Column(none, "")), List.of(line));
  }

  /** {@code beside} are the panels in view. */
  static WorkingView of(Working working, List<Scene> beside) {
    List<Integer> shown = shownColumns(working, beside);
    List<Column> columns = new ArrayList<>();
    for (int column : shown) {
      boolean bar = working.bar() && column == working.headings().size() - 1;
      boolean skips = CloseUp.skipsBefore(shown, columns.size());
      String classes = (bar ? "bar" : "") + (skips ? " skips" : "");
      columns.add(new Column(working.headings().get(column), classes.strip()));
    }
    List<Line> lines = new ArrayList<>();
    for (Working.Line line : working.lines()) {
      List<Entry> cells = new ArrayList<>();
      for (int column : shown) {
        int value = line.values().get(column);
        String classes = columns.get(cells.size()).classes() + (value == 0 ? " zero" : "");
        cells.add(new Entry(classes.strip(), Integer.toString(value).replace('-', '−')));
      }
      String role = line.role().map(known -> " " + known.id()).orElse("");
      lines.add(new Line(line.part().id() + role, label(line, working), cells));
    }
    return new WorkingView(title(working), isHeaded(working), columns, lines);
  }

  static Message title(Working working) {
    return working.modulus() == 0
        ? Message.of("player.working")
        : Message.of("player.working.mod", working.modulus());
  }

  /** A product says what it multiplies by, unless that changes nothing, as −1 does mod 2. */
  static Message label(Working.Line line, Working working) {
    int factor = line.factor();
    if (factor == 1 || (working.modulus() > 0 && (factor - 1) % working.modulus() == 0)) {
      return line.label();
    }
    return Message.of("player.product", factor < 0 ? "(−" + -factor + ")" : factor, line.label());
  }

  static boolean isHeaded(Working working) {
    for (Message heading : working.headings()) {
      if (!heading.key().equals("common.text") || !heading.arguments().get(0).equals("")) {
        return true;
      }
    }
    return false;
  }

  /** A wide working follows the last close-up with its headings, or starts where it has numbers. */
  private static List<Integer> shownColumns(Working working, List<Scene> beside) {
    int all = working.headings().size();
    if (all <= MOST_COLUMNS) {
      return IntStream.range(0, all).boxed().toList();
    }
    Set<Integer> filled = new TreeSet<>();
    for (Working.Line line : working.lines()) {
      IntStream.range(0, all).filter(at -> line.values().get(at) != 0).forEach(filled::add);
    }
    List<Integer> shown = CloseUp.choose(List.of(filled), CLOSE_UP, all, working.bar());
    for (Scene scene : beside) {
      List<Message> labels = new ArrayList<>();
      scene.panel().columnLabels().forEach(label -> labels.add(Message.of("common.text", label)));
      List<Integer> inView = new ArrayList<>();
      for (int column : scene.closeUp().columns()) {
        int at = working.headings().indexOf(labels.get(column));
        if (at >= 0) {
          inView.add(at);
        }
      }
      boolean follows = scene.box().heat() && labels.containsAll(working.headings());
      shown = follows && !inView.isEmpty() ? inView : shown;
    }
    return shown;
  }
}
