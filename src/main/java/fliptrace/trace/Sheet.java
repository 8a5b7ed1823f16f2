package fliptrace.trace;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A narrator's handle on a panel. What is written before the panel's first step is its starting
 * state; after that, each write that changes a value goes into the next step.
 */
public final class Sheet {
  /** The value of a cell that is not there. Nothing overwrites it. */
  public static final String HOLE = "_";

  private final Recorder recorder;
  private final int index;
  private final String id;
  private final Message title;
  private final Look look;
  private final int slot;
  private final int firstStep;
  private final String[] cells;
  private List<String> rowLabels;
  private List<String> columnLabels;
  private boolean aligned;
  private boolean numbered;
  private List<String> start = List.of();
  private boolean afresh;

  Sheet(Recorder recorder, String id, Message title, Look look, int slot, int rows, int columns) {
    this.recorder = recorder;
    this.index = recorder.panelCount();
    this.firstStep = recorder.stepCount();
    this.id = id;
    this.title = title;
    this.look = look;
    this.slot = slot;
    this.rowLabels = numbered(rows);
    this.columnLabels = numbered(columns);
    this.cells = new String[rows * columns];
    Arrays.fill(cells, "");
  }

  /** Says that cell (r, c) stands for the board's cell (r, c), so pointing at one lights both. */
  public Sheet aligned() {
    aligned = true;
    return this;
  }

  /** Says that its cells go by their numbers, from 1 in reading order. */
  public Sheet numbered() {
    numbered = true;
    return this;
  }

  public Sheet rowLabels(List<String> labels) {
    rowLabels = sameLength(labels, rowLabels);
    return this;
  }

  public Sheet columnLabels(List<String> labels) {
    columnLabels = sameLength(labels, columnLabels);
    return this;
  }

  /** Fixes the starting state now, so that even the panel's first step can change it. */
  public Sheet started() {
    if (start.isEmpty()) {
      start = List.of(cells.clone());
    }
    return this;
  }

  /** Says that its pictures do not follow from each other, as with tries: no old value is shown. */
  public Sheet drawnAfresh() {
    afresh = true;
    return this;
  }

  public int index() {
    return index;
  }

  public int slot() {
    return slot;
  }

  public int rows() {
    return rowLabels.size();
  }

  public int columns() {
    return columnLabels.size();
  }

  public String get(int row, int column) {
    return cells[row * columns() + column];
  }

  public void set(int row, int column, int value) {
    set(row, column, Integer.toString(value));
  }

  public void set(int row, int column, String value) {
    if (get(row, column).equals(HOLE)) {
      return;
    }
    if (!start.isEmpty() && !get(row, column).equals(value)) {
      recorder.add(new Step.Change(index, row, column, value, afresh));
    }
    cells[row * columns() + column] = value;
  }

  public Sheet setAll(Board values) {
    for (int row = 0; row < values.rows(); row++) {
      for (int column = 0; column < values.columns(); column++) {
        set(row, column, values.get(row, column));
      }
    }
    return this;
  }

  /** Ties a row to the board cell that it comes from. */
  public void origin(int row, Cell cell) {
    recorder.add(new Step.Origin(index, row, cell));
  }

  /** Gives a cell a role in the next step. */
  public void show(Role role, int row, int column) {
    show(role, row, column, 1, 1);
  }

  /** Gives a rectangle a role in the next step. An empty rectangle is ignored. */
  public void show(Role role, int row, int column, int rows, int columns) {
    if (rows > 0 && columns > 0) {
      recorder.add(area(role, row, column, rows, columns));
    }
  }

  public void showRow(Role role, int row) {
    show(role, row, 0, 1, columns());
  }

  /** A rectangle for a question to point at. */
  public Step.Highlight area(Role role, int row, int column, int rows, int columns) {
    if (row < 0 || column < 0 || row + rows > rows() || column + columns > columns()) {
      throw new IllegalArgumentException(
          rows + "×" + columns + " cells at " + new Cell(row, column) + " leave the panel " + id);
    }
    return new Step.Highlight(index, role, row, column, rows, columns);
  }

  Panel toPanel() {
    return new Panel(
        id, title, look, slot, firstStep, aligned, numbered, rowLabels, columnLabels, start);
  }

  private static List<String> numbered(int count) {
    List<String> labels = new ArrayList<>(count);
    for (int label = 1; label <= count; label++) {
      labels.add(Integer.toString(label));
    }
    return labels;
  }

  private List<String> sameLength(List<String> labels, List<String> old) {
    if (labels.size() != old.size()) {
      throw new IllegalArgumentException("The panel " + id + " needs " + old.size() + " labels");
    }
    return List.copyOf(labels);
  }
}
