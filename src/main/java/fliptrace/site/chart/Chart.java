package fliptrace.site.chart;

import fliptrace.cost.Sample;
import fliptrace.message.Message;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** A chart before it is drawn or put into words. */
record Chart(Plot plot, List<Key> legend, List<Label> labels, List<Column> columns, Message note) {
  /** How many series the stylesheet and the templates tell apart. */
  private static final int LOOKS = 5;

  /** A line of the legend. */
  record Key(Plot.Stroke stroke, int series, Message name, Optional<Message> remark) {}

  /** What theory says of a series, to be written where its curve leaves the chart. */
  record Label(int series, String formula, Plot.Point at) {}

  /** A column of the data table, with what it shows of a sample, and its lines of the CSV file. */
  record Column(Message name, List<Sample> samples, ToDoubleFunction<Sample> shown) {}

  /** A method looks the same in every chart of its puzzle. */
  static int series(Puzzle puzzle, Method method) {
    List<String> ids = puzzle.methods().stream().map(Method::id).toList();
    return ids.indexOf(method.id()) % LOOKS + 1;
  }

  static Message name(Puzzle puzzle, Method method) {
    return puzzle.phrase("method." + method.id());
  }

  /** These sides, but for an exponential method none beyond those it names as quick. */
  static List<Integer> affordable(Method method, List<Integer> sides) {
    int largest = Collections.max(method.growth().sizes());
    return sides.stream()
        .filter(side -> side <= largest || !method.growth().exponential())
        .toList();
  }

  List<Sample> samples() {
    return columns.stream().flatMap(column -> column.samples().stream()).toList();
  }
}
