package fliptrace.figure;

import fliptrace.trace.Panel;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What each act of a trace shows, and the room that each panel needs over all its steps. The
 * storyboard lets the places flow; the player arranges them for its screen.
 *
 * @param boxes one for each panel
 * @param acts in the order of their steps
 */
public record FigureLayout(List<Box> boxes, List<Act> acts) {
  public static FigureLayout of(Trace trace) {
    List<Panel> panels = trace.panels();
    List<Set<String>> values = new ArrayList<>();
    panels.forEach(panel -> values.add(new LinkedHashSet<>(panel.cells())));
    boolean[] origins = new boolean[panels.size()];
    for (Step step : trace.steps()) {
      step.changes().forEach(change -> values.get(change.panel()).add(change.value()));
      step.origins().forEach(origin -> origins[origin.panel()] = true);
    }
    List<Box> boxes = new ArrayList<>();
    for (int index = 0; index < panels.size(); index++) {
      boxes.add(Box.of(panels.get(index), values.get(index), origins[index]));
    }
    return new FigureLayout(boxes, Casting.of(trace));
  }

  /** The panels in view at a step, from the left. */
  public List<Integer> panelsAt(int step) {
    List<Integer> panels = new ArrayList<>();
    for (Place place : placesAt(step)) {
      int panel = place.tenantAt(step).map(Place.Tenant::panel).orElse(Place.WORKING);
      if (panel != Place.WORKING) {
        panels.add(panel);
      }
    }
    return panels;
  }

  List<Place> placesAt(int step) {
    int act = acts.size() - 1;
    while (acts.get(act).from() > step) {
      act--;
    }
    return acts.get(act).places();
  }
}
