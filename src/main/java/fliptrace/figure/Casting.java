package fliptrace.figure;

import fliptrace.trace.Look;
import fliptrace.trace.Panel;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Cuts a trace into acts, and decides which panels each shows: those that one of its steps brings
 * in, changes, asks about or gives a role that is not faded. A phase is one act, but an opening
 * step that alone reads text or a matrix stands apart, as those are too wide to keep room for. Rows
 * that come from a small board's cells keep it in view, as pointing at one lights its cell.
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

  static List<Act> of(Trace trace) {
    Map<Integer, Casting> acts = new LinkedHashMap<>();
    List<Step> steps = trace.steps();
    for (int from = 0, to = 0; from < steps.size(); from = to) {
      boolean tied = false;
      for (; to < steps.size() && steps.get(to).phase() == steps.get(from).phase(); to++) {
        tied |= !steps.get(to).origins().isEmpty();
      }
      Casting opening = over(trace, from, from + 1);
      Casting rest = over(trace, from + 1, to);
      boolean apart = to > from + 1 && opening.readsWidePanelUnusedBy(rest);
      Casting main = apart ? rest : over(trace, from, to);
      main.tiedToBoard = tied && !Panel.isHeatMap(main.board().rows(), main.board().columns());
      acts.put(from, opening);
      acts.put(main.firstStep, main);
    }
    for (int panel = 0; panel < trace.panels().size(); panel++) {
      int arrival = trace.panels().get(panel).firstStep();
      boolean used = false;
      for (Casting act : acts.values()) {
        used |= act.lastUse[panel] != NEVER;
      }
      // A panel that is merely there from the start waits for the act that needs it.
      for (Casting act : acts.values()) {
        if ((panel == BOARD || arrival > 0 || !used)
            && act.firstStep <= arrival
            && arrival <= act.lastStep) {
          act.use(panel, arrival);
        }
      }
    }
    List<Act> cast = new ArrayList<>();
    acts.values().forEach(act -> cast.add(new Act(act.firstStep, act.places())));
    return cast;
  }

  private static Casting over(Trace trace, int from, int to) {
    Casting act = new Casting(trace.panels());
    for (int index = from; index < to; index++) {
      act.read(trace.steps().get(index), index);
    }
    return act;
  }

  private Panel board() {
    return panels.get(BOARD);
  }

  private boolean readsWidePanelUnusedBy(Casting rest) {
    for (int panel = 0; panel < panels.size(); panel++) {
      Look look = panels.get(panel).look();
      if ((look == Look.TEXT || look == Look.MATRIX)
          && lastUse[panel] != NEVER
          && rest.lastUse[panel] == NEVER) {
        return true;
      }
    }
    return false;
  }

  private void read(Step step, int index) {
    firstStep = firstStep == NEVER ? index : firstStep;
    lastStep = index;
    step.changes().forEach(change -> use(change.panel(), index));
    step.origins().forEach(origin -> use(origin.panel(), index));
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
