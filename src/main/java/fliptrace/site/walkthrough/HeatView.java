package fliptrace.site.walkthrough;

import fliptrace.figure.FigureLayout;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Panel;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A panel too large for digits, as {@code heat.vm} draws it: one SVG path a tone or role. */
public record HeatView(Message title, int width, int rows, int columns, List<Layer> layers) {
  /** The path data for the class {@code name}. */
  public record Layer(String name, String path) {}

  static HeatView of(Scene scene, Optional<Scene.Lens> lens) {
    List<Layer> layers = new ArrayList<>();
    layers.add(new Layer("ones", runs(scene, 1)));
    layers.add(new Layer("others", runs(scene, 2)));
    for (Role role : Role.values()) {
      StringBuilder path = new StringBuilder();
      for (Step.Highlight area : scene.highlights()) {
        if (area.role() == role) {
          path.append(rectangle(area.row(), area.column(), area.rows(), area.columns()));
        }
      }
      layers.add(new Layer(role.id(), path.toString()));
    }
    String window =
        lens.filter(over -> over.scene().panel().id().equals(scene.panel().id()))
            .map(
                over ->
                    rectangle(over.top(), over.left(), scene.box().rows(), scene.box().columns()))
            .orElse("");
    layers.add(new Layer("window", window));
    layers.add(new Layer("linked", ""));
    return new HeatView(
        scene.panel().title(),
        scene.box().heatWidth(),
        scene.panel().rows(),
        scene.panel().columns(),
        layers);
  }

  /** One with nothing drawn, for the player to clone. */
  static HeatView blank() {
    Panel panel =
        new Panel(
            "",
            Message.of("common.text", ""),
            Look.TILES,
            0,
            0,
            false,
            List.of(""),
            List.of(""),
            List.of(""));
    FigureLayout.Box box = FigureLayout.of(panel).boxes().get(0);
    return of(new Scene(panel, box, panel.cells(), List.of(""), List.of()), Optional.empty());
  }

  /** Each run of one tone in a row is a line, one cell thick. */
  private static String runs(Scene scene, int tone) {
    StringBuilder path = new StringBuilder();
    int columns = scene.panel().columns();
    for (int row = 0; row < scene.panel().rows(); row++) {
      int pen = -1;
      int column = 0;
      while (column < columns) {
        int start = column;
        while (column < columns && tone(scene.value(row, column)) == tone) {
          column++;
        }
        if (column > start) {
          path.append(pen < 0 ? "M" + start + " " + row + ".5" : "m" + (start - pen) + " 0");
          path.append('h').append(column - start);
          pen = column;
        }
        column++;
      }
    }
    return path.toString();
  }

  private static int tone(String value) {
    if (value.isEmpty() || value.equals("0")) {
      return 0;
    }
    return value.equals("1") ? 1 : 2;
  }

  private static String rectangle(int row, int column, int rows, int columns) {
    return "M" + column + " " + row + "h" + columns + "v" + rows + "h-" + columns + "z";
  }
}
