package fliptrace.trace;

import fliptrace.board.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks forward through a trace and holds every panel's values after the present step. */
public final class Playhead {
  private final Trace trace;
  private final List<String[]> values = new ArrayList<>();
  private final List<@Nullable Cell[]> origins = new ArrayList<>();
  private final Map<List<Integer>, String> replaced = new HashMap<>();
  private int index = -1;

  public Playhead(Trace trace) {
    this.trace = trace;
    for (Panel panel : trace.panels()) {
      values.add(panel.cells().toArray(new String[0]));
      origins.add(new Cell[panel.rows()]);
    }
  }

  /** Applies the next step, or returns false at the end. */
  public boolean advance() {
    if (index + 1 == trace.steps().size()) {
      return false;
    }
    index++;
    replaced.clear();
    for (Step.Change change : step().changes()) {
      int columns = trace.panels().get(change.panel()).columns();
      replaced.putIfAbsent(
          List.of(change.panel(), change.row(), change.column()),
          value(change.panel(), change.row(), change.column()));
      values.get(change.panel())[change.row() * columns + change.column()] = change.value();
    }
    for (Step.Origin origin : step().origins()) {
      origins.get(origin.panel())[origin.row()] = origin.cell();
    }
    return true;
  }

  /** The present step, counted from 0. */
  public int index() {
    return index;
  }

  public Step step() {
    return trace.steps().get(index);
  }

  public String value(int panel, int row, int column) {
    return values.get(panel)[row * trace.panels().get(panel).columns() + column];
  }

  /** What the present step found in a cell. */
  public String valueBefore(int panel, int row, int column) {
    return replaced.getOrDefault(List.of(panel, row, column), value(panel, row, column));
  }

  public Optional<Cell> origin(int panel, int row) {
    return Optional.ofNullable(origins.get(panel)[row]);
  }
}
