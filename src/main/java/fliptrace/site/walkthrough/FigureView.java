package fliptrace.site.walkthrough;

import fliptrace.figure.FigureLayout;
import fliptrace.trace.Playhead;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The panels in view at one step, side by side, as {@code figure.vm} draws them. */
public record FigureView(String style, List<Slot> slots) {
  /** A place in the figure, with a table or a heat map in it. */
  public record Slot(int width, Optional<TableView> table, Optional<HeatView> heat) {}

  static FigureView at(Trace trace, FigureLayout layout, Playhead playhead) {
    List<Scene> scenes = new ArrayList<>();
    for (int index : playhead.visiblePanels()) {
      scenes.add(Scene.at(playhead, index, trace.panels().get(index), layout.boxes().get(index)));
    }
    return of(layout, scenes);
  }

  static FigureView of(FigureLayout layout, List<Scene> scenes) {
    Optional<Scene.Lens> lens = Scene.lens(scenes);
    List<Slot> slots = new ArrayList<>();
    for (Scene scene : scenes) {
      int width = layout.slots().get(scene.box().slot());
      slots.add(
          scene.box().heat()
              ? new Slot(width, Optional.empty(), Optional.of(HeatView.of(scene, lens)))
              : new Slot(width, Optional.of(TableView.of(scene, 0, 0)), Optional.empty()));
    }
    lens.ifPresent(
        over ->
            slots.add(
                new Slot(
                    layout.slots().get(layout.slots().size() - 1),
                    Optional.of(TableView.of(over.scene(), over.top(), over.left())),
                    Optional.empty())));
    return new FigureView(layout.style(), slots);
  }
}
