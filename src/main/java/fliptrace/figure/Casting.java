package fliptrace.figure;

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
 * gives a role that is not faded. Rows that come from the board's cells keep the board in view, as
 * pointing at one lights its cell.
 */
final class Casting {
  private static final int BOARD = 0;
  private static final int NEVER = -1;

  private final List<Panel> panels;
  private final int[] lastUse;
  private final boolean[] focused;
  private int firstStep = NEVER;
  private int lastStep = NEVER;
  private int firstBoardUse = Integer.MAX_VALUE;
  private boolean tiedToBoard;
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
      if ((panel == BOARD || arrival > 0 || !used) && arrival < trace.steps().size()) {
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
    step.origins().forEach(origin -> use(origin.panel(), index));
    tiedToBoard |= !step.origins().isEmpty();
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
    firstBoardUse = panel == BOARD ? Math.min(firstBoardUse, step) : firstBoardUse;
  }

  private List<Place> places() {
    boolean startsEmpty = true;
    for (int panel = 0; panel < panels.size(); panel++) {
      startsEmpty &= lastUse[panel] == NEVER || panels.get(panel).firstStep() > firstStep;
    }
    if (startsEmpty) {
      use(BOARD, firstStep);
    }
    List<Place> places = new ArrayList<>();
    boolean workingWaits = firstWorking != NEVER;
    boolean boardWaits = tiedToBoard || lastUse[BOARD] != NEVER;
    for (int slot = Panel.SLOTS - 1; slot >= 0; slot--) {
      List<Place.Tenant> tenants = new ArrayList<>();
      boolean subject = false;
      int last = NEVER;
      for (int panel = 0; panel < panels.size(); panel++) {
        if (panels.get(panel).slot() == slot
            && (panel == BOARD ? boardWaits : lastUse[panel] != NEVER)) {
          tenants.add(new Place.Tenant(panel, panels.get(panel).firstStep()));
          subject |= focused[panel];
          last = Math.max(last, lastUse[panel]);
        }
      }
      if (tenants.isEmpty()) {
        continue;
      }
      // The working, or a board that is only referred to, borrows a place that is free meanwhile.
      if (workingWaits && slot > 0 && last < firstWorking) {
        tenants.add(new Place.Tenant(Place.WORKING, firstWorking));
        workingWaits = false;
      } else if (workingWaits && tenants.get(0).from() > lastWorking) {
        tenants.add(0, new Place.Tenant(Place.WORKING, firstWorking));
        workingWaits = false;
      } else if (boardWaits && slot > 0 && !subject && last < Math.min(firstBoardUse, lastStep)) {
        tenants.add(new Place.Tenant(BOARD, last + 1));
        boardWaits = false;
      }
      places.add(0, new Place(subject, tenants));
    }
    if (workingWaits) {
      places.add(new Place(false, List.of(new Place.Tenant(Place.WORKING, firstWorking))));
    }
    return places;
  }
}
