package fliptrace.figure;

import fliptrace.trace.Look;
import fliptrace.trace.Panel;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Decides which panels a phase shows: those that one of its steps brings in, changes, asks about or
 * gives a role that is not faded.
 */
final class Casting {
  private static final int SLOTS = 3;
  private static final int NEVER = -1;

  private final List<Panel> panels;
  private final int[] lastUse;
  private final boolean[] focused;
  private int firstStep = NEVER;
  private int lastStep = NEVER;
  private int firstWorking = NEVER;
  private int lastWorking = NEVER;

  private Casting(List<Panel> panels) {
    this.panels = panels;
    lastUse = new int[panels.size()];
    focused = new boolean[panels.size()];
    Arrays.fill(lastUse, NEVER);
  }

  /** Each phase's places, from the left. */
  static List<List<Place>> of(Trace trace) {
    List<Casting> phases = new ArrayList<>();
    trace.phases().forEach(phase -> phases.add(new Casting(trace.panels())));
    for (int index = 0; index < trace.steps().size(); index++) {
      Step step = trace.steps().get(index);
      phases.get(step.phase()).read(step, index);
    }
    for (int panel = 0; panel < trace.panels().size(); panel++) {
      int arrival = trace.panels().get(panel).firstStep();
      boolean used = false;
      for (Casting phase : phases) {
        used |= phase.lastUse[panel] != NEVER;
      }
      // A panel that is merely there from the start waits for the phase that needs it.
      if ((panel == 0 || arrival > 0 || !used) && arrival < trace.steps().size()) {
        phases.get(trace.steps().get(arrival).phase()).use(panel, arrival);
      }
    }
    List<List<Place>> places = new ArrayList<>();
    phases.forEach(phase -> places.add(phase.places()));
    return places;
  }

  private void read(Step step, int index) {
    firstStep = firstStep == NEVER ? index : firstStep;
    lastStep = index;
    step.changes().forEach(change -> use(change.panel(), index));
    for (Step.Origin origin : step.origins()) {
      // Pointing at such a row lights its cell on the board.
      use(origin.panel(), index);
      use(0, index);
    }
    for (Step.Highlight area : step.highlights()) {
      if (area.role() != Role.DONE && area.role() != Role.PENDING) {
        use(area.panel(), index);
      }
      focused[area.panel()] |= area.role() == Role.FOCUS;
    }
    if (step.question().isPresent()) {
      step.question().get().pointers().forEach(area -> use(area.panel(), index));
      if (step.question().get() instanceof Question.Pick pick) {
        use(pick.panel(), index);
      }
    }
    if (step.working().isPresent()) {
      firstWorking = firstWorking == NEVER ? index : firstWorking;
      lastWorking = index;
    }
  }

  private void use(int panel, int step) {
    lastUse[panel] = Math.max(lastUse[panel], step);
  }

  private List<Place> places() {
    boolean startsEmpty = true;
    for (int panel = 0; panel < panels.size(); panel++) {
      startsEmpty &= lastUse[panel] == NEVER || panels.get(panel).firstStep() > firstStep;
    }
    if (startsEmpty) {
      use(0, firstStep);
    }
    List<Place> places = new ArrayList<>();
    boolean workingPlaced = firstWorking == NEVER;
    for (int slot = SLOTS - 1; slot >= 0; slot--) {
      List<Place.Tenant> tenants = new ArrayList<>();
      boolean subject = false;
      int last = NEVER;
      for (int panel = 0; panel < panels.size(); panel++) {
        if (panels.get(panel).slot() == slot && lastUse[panel] != NEVER) {
          // Expressions are loud, so they grow quiet once they have been read.
          int until =
              panels.get(panel).look() == Look.TEXT && !focused[panel] ? lastUse[panel] : lastStep;
          tenants.add(new Place.Tenant(panel, panels.get(panel).firstStep(), until));
          subject |= focused[panel];
          last = Math.max(last, lastUse[panel]);
        }
      }
      if (tenants.isEmpty()) {
        continue;
      }
      // The working borrows a place that is not needed while it lasts, though never the board's.
      if (!workingPlaced && slot > 0 && last < firstWorking) {
        tenants.add(new Place.Tenant(Place.WORKING, firstWorking, lastWorking));
        workingPlaced = true;
      } else if (!workingPlaced && tenants.get(0).from() > lastWorking) {
        tenants.add(0, new Place.Tenant(Place.WORKING, firstWorking, lastWorking));
        workingPlaced = true;
      }
      places.add(0, new Place(subject, tenants));
    }
    if (!workingPlaced) {
      places.add(
          new Place(false, List.of(new Place.Tenant(Place.WORKING, firstWorking, lastWorking))));
    }
    return places;
  }
}
