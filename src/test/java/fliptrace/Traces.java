package fliptrace;

import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.trace.Panel;
import fliptrace.trace.Playhead;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads traces for tests. */
public final class Traces {
  private Traces() {}

  /** The index of the last panel with this id. */
  public static int panel(Trace trace, String id) {
    return trace.panels().stream().map(Panel::id).toList().lastIndexOf(id);
  }

  /** The latest panel of each slot at this step, whether or not the step's phase shows it. */
  public static List<Integer> latestPanels(Trace trace, int step) {
    Map<Integer, Integer> bySlot = new TreeMap<>();
    for (int panel = 0; panel < trace.panels().size(); panel++) {
      if (trace.panels().get(panel).firstStep() <= step) {
        bySlot.put(trace.panels().get(panel).slot(), panel);
      }
    }
    return List.copyOf(bySlot.values());
  }

  /** A panel's present values, cells parted by {@code between} and rows by slashes. */
  public static String show(Trace trace, Playhead playhead, String id, String between) {
    int index = panel(trace, id);
    Panel panel = trace.panels().get(index);
    return IntStream.range(0, panel.rows())
        .mapToObj(
            row ->
                IntStream.range(0, panel.columns())
                    .mapToObj(column -> playhead.value(index, row, column))
                    .collect(Collectors.joining(between)))
        .collect(Collectors.joining("/"));
  }

  /** The panel, packed, after each step of this kind. */
  public static List<String> after(Trace trace, String kind, String id) {
    List<String> states = new ArrayList<>();
    for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
      if (playhead.step().kind().equals(kind)) {
        states.add(show(trace, playhead, id, ""));
      }
    }
    return states;
  }

  public static String caption(Step step) {
    return Phrases.in(Language.EN).text(step.caption());
  }
}
