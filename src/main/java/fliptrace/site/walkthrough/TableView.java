package fliptrace.site.walkthrough;

import fliptrace.message.Message;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A panel, or the part of it under the lens, as {@code panel.vm} draws it. {@code
 * templates/js/panel.js} gives cells the same classes, and a browser test holds the two equal.
 */
public record TableView(
    Message title,
    String classes,
    String style,
    boolean origins,
    List<String> columnLabels,
    List<Row> rows) {

  /** A row, with the board cell that it comes from, or empty text. */
  public record Row(String label, String origin, List<Entry> cells) {}

  /** A cell's classes name its value, its role and the sides on which a move's outline runs. */
  public record Entry(String classes, String value) {}

  static TableView of(Scene scene, int top, int left) {
    int height = scene.box().rows();
    int width = scene.box().columns();
    // One cell of margin tells whether an outline goes on beyond the lens.
    @Nullable Role[][] roles = new Role[height + 2][width + 2];
    for (Step.Highlight area : scene.highlights()) {
      int bottom = Math.min(area.row() + area.rows() - top, height + 1);
      int right = Math.min(area.column() + area.columns() - left, width + 1);
      for (int row = Math.max(area.row() - top, -1); row < bottom; row++) {
        for (int column = Math.max(area.column() - left, -1); column < right; column++) {
          roles[row + 1][column + 1] = area.role();
        }
      }
    }
    List<Row> rows = new ArrayList<>();
    for (int row = 0; row < height; row++) {
      List<Entry> cells = new ArrayList<>();
      for (int column = 0; column < width; column++) {
        String value = scene.value(top + row, left + column);
        cells.add(new Entry(classes(value, roles, row + 1, column + 1), breakable(value)));
      }
      String label = scene.panel().rowLabels().get(top + row);
      rows.add(new Row(label, scene.origins().get(top + row), cells));
    }
    Message title = scene.panel().title();
    boolean whole = left + width == scene.panel().columns();
    return new TableView(
        scene.box().heat() ? Message.of("player.lens", title) : title,
        "panel " + scene.panel().look().id() + (whole ? "" : " cut"),
        scene.box().style(),
        scene.box().origins(),
        scene.panel().columnLabels().subList(left, left + width),
        rows);
  }

  /** A zero-width space lets a long expression wrap between its terms. */
  private static String breakable(String value) {
    return value.length() > 8 ? value.replace("+", "\u200B+") : value;
  }

  private static String classes(String value, @Nullable Role[][] roles, int row, int column) {
    String digits = value.replace("/", "");
    boolean numeric = digits.chars().allMatch(c -> c >= '0' && c <= '9');
    StringBuilder classes = new StringBuilder("v").append(numeric ? digits : "x");
    Role role = roles[row][column];
    if (role != null) {
      classes.append(' ').append(role.id());
    }
    int group = outlineGroup(role);
    if (group > 0) {
      classes.append(outlineGroup(roles[row - 1][column]) == group ? "" : " t");
      classes.append(outlineGroup(roles[row][column + 1]) == group ? "" : " r");
      classes.append(outlineGroup(roles[row + 1][column]) == group ? "" : " b");
      classes.append(outlineGroup(roles[row][column - 1]) == group ? "" : " l");
    }
    return classes.toString();
  }

  /** Neighbours of one group share an outline; group 0 has none. */
  private static int outlineGroup(@Nullable Role role) {
    if (role == Role.FOCUS || role == Role.CHANGED) {
      return 1;
    }
    if (role == Role.SOURCE) {
      return 2;
    }
    return role == Role.CLASH ? 3 : 0;
  }
}
