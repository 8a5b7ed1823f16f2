package fliptrace.site.walkthrough;

import fliptrace.board.Cell;
import fliptrace.figure.FigureLayout;
import fliptrace.trace.Panel;
import fliptrace.trace.Playhead;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One panel at one moment.
 *
 * @param values in reading order
 * @param origins for each row, the board cell that it comes from, or empty text
 */
record Scene(
    Panel panel,
    FigureLayout.Box box,
    List<String> values,
    List<String> origins,
    List<Step.Highlight> highlights) {

  /** From the most to the least deserving of the lens. */
  private static final List<Role> SUBJECTS =
      List.of(Role.CLASH, Role.FOCUS, Role.PIVOT, Role.CHANGED, Role.SOURCE);

  static Scene at(Playhead playhead, int index, Panel panel, FigureLayout.Box box) {
    List<String> values = new ArrayList<>();
    List<String> origins = new ArrayList<>();
    for (int row = 0; row < panel.rows(); row++) {
      origins.add(playhead.origin(index, row).map(Cell::toString).orElse(""));
      for (int column = 0; column < panel.columns(); column++) {
        values.add(playhead.value(index, row, column));
      }
    }
    List<Step.Highlight> highlights =
        playhead.step().highlights().stream().filter(area -> area.panel() == index).toList();
    return new Scene(panel, box, values, origins, highlights);
  }

  String value(int row, int column) {
    return values.get(row * panel.columns() + column);
  }

  /** Where the lens looks: the heat map and corner that bring the step's subject into view. */
  record Lens(Scene scene, int top, int left) {}

  static Optional<Lens> lens(List<Scene> scenes) {
    List<Scene> maps = scenes.stream().filter(scene -> scene.box().heat()).toList();
    for (Role role : SUBJECTS) {
      for (Scene map : maps) {
        for (Step.Highlight area : map.highlights()) {
          if (area.role() == role) {
            int top = corner(area.row(), map.box().rows(), map.panel().rows());
            int left = corner(area.column(), map.box().columns(), map.panel().columns());
            return Optional.of(new Lens(map, top, left));
          }
        }
      }
    }
    return maps.stream().findFirst().map(map -> new Lens(map, 0, 0));
  }

  private static int corner(int subject, int shown, int all) {
    return Math.max(0, Math.min(subject - shown / 2, all - shown));
  }
}
