package fliptrace.figure;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Panel;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A panel, or its close-up, as {@code panel.vm} draws it. {@code templates/js/panel.js} gives cells
 * the same classes, and a browser test holds the two equal.
 *
 * @param skips for each column, whether others are left out before it
 */
public record TableView(
    Message title,
    String classes,
    String style,
    boolean origins,
    List<String> columnLabels,
    List<Boolean> skips,
    List<Row> rows) {
  private static final int LONGEST_OLD_VALUE = 3;

  /** A row, with the board cell that it comes from, or empty text. */
  public record Row(String label, boolean skips, String origin, List<Entry> cells) {}

  /**
   * A cell.
   *
   * @param classes name its value, its role and the sides on which a move's outline runs
   * @param old what the step found there, or empty text if that is not shown
   * @param number what stands in its corner, or empty text
   */
  public record Entry(String classes, String value, String old, String number) {}

  /** One with a single empty cell, for the player to clone. */
  public static TableView blank() {
    Row row = new Row("", false, "", List.of(new Entry("v", "", "", "")));
    Message untitled = Message.of("common.text", "");
    return new TableView(untitled, "panel", "", true, List.of(""), List.of(false), List.of(row));
  }

  static TableView of(Scene scene) {
    Panel panel = scene.panel();
    List<Integer> shownRows = scene.closeUp().rows();
    List<Integer> shownColumns = scene.closeUp().columns();
    List<Row> rows = new ArrayList<>();
    for (int row : shownRows) {
      rows.add(
          new Row(
              panel.rowLabels().get(row),
              CloseUp.skipsBefore(shownRows, rows.size()),
              scene.origins().get(row),
              shownColumns.stream().map(column -> entry(scene, row, column)).toList()));
    }
    List<Boolean> skips = new ArrayList<>();
    shownColumns.forEach(column -> skips.add(CloseUp.skipsBefore(shownColumns, skips.size())));
    return new TableView(
        scene.box().heat() ? Message.of("player.lens", panel.title()) : panel.title(),
        "panel " + panel.look().id(),
        scene.box().style(),
        scene.box().origins(),
        shownColumns.stream().map(panel.columnLabels()::get).toList(),
        skips,
        rows);
  }

  private static Entry entry(Scene scene, int row, int column) {
    Panel panel = scene.panel();
    String value = scene.value(row, column);
    String digits = value.replace("/", "");
    boolean numeric = digits.chars().allMatch(c -> c >= '0' && c <= '9');
    StringBuilder classes =
        new StringBuilder("v").append(numeric ? digits : value.equals(Sheet.HOLE) ? "_" : "x");
    Role role = roleAt(scene, row, column);
    if (role != null) {
      classes.append(' ').append(role.id());
    }
    int group = outlineGroup(role);
    List<@Nullable Role> beside =
        Arrays.asList(
            roleAt(scene, row - 1, column),
            roleAt(scene, row, column + 1),
            roleAt(scene, row + 1, column),
            roleAt(scene, row, column - 1));
    for (int side = 0; group > 0 && side < beside.size(); side++) {
      classes.append(outlineGroup(beside.get(side)) == group ? "" : " " + "trbl".charAt(side));
    }
    if (role == Role.FOCUS && beside.contains(Role.CHANGED) && !beside.contains(Role.FOCUS)) {
      classes.append(" ringed");
    }
    if (panel.look() == Look.MATRIX && column == panel.columns() - 1) {
      classes.append(" bar");
    }
    String old = scene.before().get(row * panel.columns() + column);
    boolean written = group == 1 || role == Role.PIVOT || role == Role.CLASH;
    boolean kept =
        written && !old.isEmpty() && !old.equals(value) && old.length() <= LONGEST_OLD_VALUE;
    String number = panel.hasNumbersInCells() ? panel.name(new Cell(row, column)) : "";
    // A zero-width space lets an expression wrap between its terms.
    return new Entry(classes.toString(), value.replace("+", "\u200B+"), kept ? old : "", number);
  }

  private static @Nullable Role roleAt(Scene scene, int row, int column) {
    Role role = null;
    for (Step.Highlight area : scene.highlights()) {
      if (row >= area.row()
          && row < area.row() + area.rows()
          && column >= area.column()
          && column < area.column() + area.columns()) {
        role = area.role();
      }
    }
    return role;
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
