package fliptrace;

import fliptrace.board.Board;
import fliptrace.trace.Panel;
import fliptrace.trace.Playhead;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntBiFunction;

/**
 * A step with every panel's values before and after it.
 *
 * @param visible the latest panel of each slot
 */
public record Moment(
    Trace trace,
    int index,
    List<String[][]> before,
    List<String[][]> after,
    List<Integer> visible) {

  public static List<Moment> allOf(Trace trace) {
    List<Moment> moments = new ArrayList<>();
    Playhead playhead = new Playhead(trace);
    List<String[][]> before = new ArrayList<>();
    for (int panel = 0; panel < trace.panels().size(); panel++) {
      before.add(values(trace, playhead, panel));
    }
    while (playhead.advance()) {
      List<String[][]> after = new ArrayList<>(before);
      playhead.step().changes().stream()
          .map(Step.Change::panel)
          .distinct()
          .forEach(panel -> after.set(panel, values(trace, playhead, panel)));
      moments.add(
          new Moment(
              trace,
              playhead.index(),
              before,
              after,
              Traces.latestPanels(trace, playhead.index())));
      before = after;
    }
    return moments;
  }

  public Step step() {
    return trace.steps().get(index);
  }

  /** The panel in view whose id starts so. */
  public int panel(String id) {
    return visible.stream()
        .filter(panel -> trace.panels().get(panel).id().startsWith(id))
        .findFirst()
        .orElseThrow();
  }

  /** A panel of numbers before the step; an empty cell counts as 0. */
  public Board was(String id) {
    return numbers(before.get(panel(id)));
  }

  public Board is(String id) {
    return numbers(after.get(panel(id)));
  }

  /** The sum over a board's cells of something that depends on the row and column. */
  public static int sum(Board board, ToIntBiFunction<Integer, Integer> term) {
    int sum = 0;
    for (int at = 0; at < board.shape().cells(); at++) {
      sum += term.applyAsInt(at / board.columns(), at % board.columns());
    }
    return sum;
  }

  @Override
  public String toString() {
    return "step %d (%s) of %s by %s on %s"
        .formatted(
            index + 1,
            step().kind(),
            trace.puzzle(),
            trace.method(),
            trace.panels().get(0).cells());
  }

  private static Board numbers(String[][] values) {
    int[][] numbers = new int[values.length][values[0].length];
    for (int row = 0; row < values.length; row++) {
      for (int column = 0; column < values[row].length; column++) {
        String value = values[row][column];
        numbers[row][column] = value.isEmpty() ? 0 : Integer.parseInt(value);
      }
    }
    return Board.of(numbers);
  }

  private static String[][] values(Trace trace, Playhead playhead, int index) {
    Panel panel = trace.panels().get(index);
    String[][] values = new String[panel.rows()][panel.columns()];
    for (int at = 0; at < panel.cells().size(); at++) {
      int row = at / panel.columns();
      int column = at % panel.columns();
      values[row][column] = playhead.value(index, row, column);
    }
    return values;
  }
}
