package fliptrace.figure;

import fliptrace.trace.Look;
import fliptrace.trace.Panel;
import fliptrace.trace.Playhead;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One panel at one moment.
 *
 * @param values in reading order
 * @param before the values that the step started from
 * @param origins for each row, the board cell that it comes from, or empty text
 */
record Scene(
    Panel panel,
    Box box,
    List<String> values,
    List<String> before,
    List<String> origins,
    List<Step.Highlight> highlights,
    CloseUp closeUp) {

  static Scene at(Trace trace, Playhead playhead, int index, Box box) {
    Panel panel = trace.panels().get(index);
    List<String> values = new ArrayList<>();
    List<String> before = new ArrayList<>();
    List<String> origins = new ArrayList<>();
    boolean redrawn = playhead.step().redrawn().contains(index);
    for (int row = 0; row < panel.rows(); row++) {
      origins.add(playhead.origin(index, row).map(trace.panels().get(0)::name).orElse(""));
      for (int column = 0; column < panel.columns(); column++) {
        values.add(playhead.value(index, row, column));
        before.add(playhead.valueBefore(index, row, column));
      }
    }
    List<Step.Highlight> all = playhead.step().highlights();
    // Panels that stand for the board look at the same part of it.
    List<Step.Highlight> followed =
        all.stream()
            .filter(
                area ->
                    area.panel() == index
                        || (panel.aligned() && trace.panels().get(area.panel()).aligned()))
            .toList();
    List<Step.Highlight> own = all.stream().filter(area -> area.panel() == index).toList();
    return new Scene(
        panel, box, values, redrawn ? values : before, origins, own, closeUp(panel, box, followed));
  }

  /** A panel as it starts, outside any trace. */
  static Scene still(Panel panel, List<Step.Highlight> highlights) {
    Box box = Box.of(panel, panel.cells(), false);
    List<String> origins = Collections.nCopies(panel.rows(), "");
    CloseUp closeUp = closeUp(panel, box, highlights);
    return new Scene(panel, box, panel.cells(), panel.cells(), origins, highlights, closeUp);
  }

  String value(int row, int column) {
    return values.get(row * panel.columns() + column);
  }

  private static CloseUp closeUp(Panel panel, Box box, List<Step.Highlight> areas) {
    return CloseUp.around(areas, box, panel.rows(), panel.columns(), panel.look() == Look.MATRIX);
  }
}
