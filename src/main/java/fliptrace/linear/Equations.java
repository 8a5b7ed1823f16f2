package fliptrace.linear;

import fliptrace.algebra.Modular;
import fliptrace.algebra.RowOperation;
import fliptrace.algebra.Tableau;
import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The matrix panel. It follows any row operation, whether a solver or a learner chose it. */
public final class Equations {
  private final Sheet sheet;
  private final Tableau matrix;
  private final List<String> names;
  private final List<Cell> origins = new ArrayList<>();

  /**
   * Shows a copy of the matrix.
   *
   * @param names one for each unknown
   * @param room the most rows that it will have; those still to be derived are blank
   */
  public Equations(Recorder recorder, int slot, Tableau start, List<String> names, int room) {
    this(recorder, "matrix", slot, start, names, room);
  }

  /** The panel's title is the phrase {@code elimination.ID}. */
  Equations(Recorder recorder, String id, int slot, Tableau start, List<String> names, int room) {
    this.names = names;
    matrix = start.copy();
    Message title = Message.of("elimination." + id);
    sheet =
        recorder
            .panel(id, title, Look.MATRIX, slot, Math.max(1, room), names.size() + 1)
            .columnLabels(Formulas.headings(names, "≡"));
    for (int row = 0; row < rows(); row++) {
      write(row);
    }
  }

  /** Says which cell of the board each row comes from. */
  public void tieTo(List<Cell> cells) {
    origins.addAll(cells);
    for (int row = 0; row < origins.size(); row++) {
      sheet.origin(row, origins.get(row));
    }
  }

  /**
   * Performs the operation, and gives the rows that it reads and writes their roles.
   *
   * @return its arithmetic, of which a swap has none
   */
  public Optional<Working.Builder> perform(RowOperation operation) {
    Optional<Working.Builder> working = workings().of(operation, matrix);
    matrix.apply(operation);
    if (operation instanceof RowOperation.Swap swap) {
      if (!origins.isEmpty()) {
        Collections.swap(origins, swap.row(), swap.other());
      }
      moved(swap.row());
      moved(swap.other());
    } else if (operation instanceof RowOperation.Scale scale) {
      changed(scale.row());
    } else if (operation instanceof RowOperation.Subtract subtract) {
      sheet.showRow(Role.SOURCE, subtract.source());
      changed(subtract.target());
    } else if (operation instanceof RowOperation.Derive derive) {
      if (!origins.isEmpty()) {
        origins.add(origins.get(derive.source()));
      }
      sheet.showRow(Role.SOURCE, derive.source());
      moved(rows() - 1);
    }
    return working;
  }

  public EliminationWorking workings() {
    return new EliminationWorking(mod(), names);
  }

  public Sheet sheet() {
    return sheet;
  }

  public Modular mod() {
    return matrix.mod();
  }

  /** How many equations there are by now. */
  public int rows() {
    return matrix.rows();
  }

  public int unknowns() {
    return names.size();
  }

  public String name(int column) {
    return names.get(column);
  }

  public int get(int row, int column) {
    return matrix.get(row, column);
  }

  /** A copy. */
  public int[] row(int row) {
    return matrix.row(row);
  }

  /** Such as {@code x+2y ≡ 1}. */
  public String text(int row) {
    return Formulas.equation(matrix.row(row), names);
  }

  /** Empty unless the rows are {@link #tieTo tied} to a board. */
  public Optional<Cell> origin(int row) {
    return origins.isEmpty() ? Optional.empty() : Optional.of(origins.get(row));
  }

  public Step.Highlight rowArea(Role role, int row) {
    return sheet.area(role, row, 0, 1, unknowns() + 1);
  }

  /** A column from a row down, or the whole of it if no row is left. */
  public Step.Highlight columnArea(Role role, int row, int column) {
    return row < rows()
        ? sheet.area(role, row, column, rows() - row, 1)
        : sheet.area(role, 0, column, Math.max(1, rows()), 1);
  }

  void showColumn(Role role, int row, int column) {
    Step.Highlight area = columnArea(role, row, column);
    sheet.show(role, area.row(), column, area.rows(), 1);
  }

  /** Gives a role to the rows from {@code from} up to {@code to}. */
  void showRows(Role role, int from, int to) {
    sheet.show(role, from, 0, to - from, unknowns() + 1);
  }

  /** Shows zeros, until each row is {@link #write written} in a step of its own. */
  void conceal() {
    for (int row = 0; row < rows(); row++) {
      for (int column = 0; column <= unknowns(); column++) {
        sheet.set(row, column, 0);
      }
    }
  }

  void write(int row) {
    for (int column = 0; column <= unknowns(); column++) {
      sheet.set(row, column, matrix.get(row, column));
    }
  }

  private void moved(int row) {
    origin(row).ifPresent(cell -> sheet.origin(row, cell));
    changed(row);
  }

  private void changed(int row) {
    write(row);
    sheet.showRow(Role.FOCUS, row);
  }
}
