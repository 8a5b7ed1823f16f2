package fliptrace.workbench;

import fliptrace.board.Cell;
import fliptrace.linear.Equations;
import fliptrace.linear.Formulas;
import fliptrace.linear.LinearSystem;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Traces a row that says 0 ≡ 1 back to what was given. The learner's operations made it a weighted
 * sum of the given equations, and those weights are the proof.
 */
final class ContradictionNarrator {
  /** Further terms share the last line of the working. */
  private static final int MOST_LINES = 8;

  private final Task task;
  private final Stage stage;
  private final Recorder recorder;
  private final Position position;
  private final Equations matrix;
  private final LinearSystem system;
  private final int row;

  ContradictionNarrator(Task task, Stage stage, Position position, Equations matrix) {
    this.task = task;
    this.stage = stage;
    this.position = position;
    this.matrix = matrix;
    recorder = stage.recorder();
    system = task.system();
    row = position.contradiction().orElseThrow();
  }

  void tell() {
    matrix.sheet().showRow(Role.CLASH, row);
    recorder.step("contradiction", "workbench.contradiction", row + 1, matrix.text(row)).key();
    recorder.phase("workbench.phase.proof");
    boolean algebra = task.wording().isAlgebra();
    if (algebra) {
      showGiven();
    } else {
      showWeights();
    }
    recorder
        .step(
            "impossible",
            algebra ? "workbench.proof" : "workbench.proof.board",
            row + 1,
            matrix.get(row, matrix.unknowns()),
            matrix.mod().modulus())
        .working(sum(algebra ? 0 : matrix.unknowns()))
        .key();
  }

  private void showGiven() {
    Message title = Message.of("workbench.given");
    Sheet given =
        recorder
            .panel("given", title, Look.MATRIX, 1, system.equations(), matrix.unknowns() + 1)
            .columnLabels(Formulas.headings(position.names(), "≡"));
    for (int light = 0; light < system.equations(); light++) {
      int[] equation = system.equation(light);
      for (int column = 0; column < equation.length; column++) {
        given.set(light, column, equation[column]);
      }
    }
    weighted().forEach(light -> given.showRow(Role.SOURCE, light));
  }

  private void showWeights() {
    Sheet weights = stage.boardShaped("weights", Message.of("stage.weights"), Look.COUNTS, 1);
    for (int light = 0; light < system.equations(); light++) {
      Cell cell = system.lights().cell(light);
      weights.set(cell.row(), cell.column(), position.weight(row, light));
      if (position.weight(row, light) != 0) {
        weights.show(Role.FOCUS, cell.row(), cell.column());
        stage.board().show(Role.SOURCE, cell.row(), cell.column());
      }
    }
  }

  /** The given equations whose weight is not 0. */
  private List<Integer> weighted() {
    List<Integer> lights = new ArrayList<>();
    for (int light = 0; light < system.equations(); light++) {
      if (position.weight(row, light) != 0) {
        lights.add(light);
      }
    }
    return lights;
  }

  /** Adds up the weighted equations, from this column to the right-hand side. */
  private Working.Builder sum(int from) {
    int width = matrix.unknowns() + 1;
    int modulus = matrix.mod().modulus();
    Working.Builder working =
        from == 0
            ? Working.columns(Formulas.headings(position.names(), "≡"), modulus).bar()
            : Working.columns(List.of(Message.of("workbench.line.needs")), modulus);
    List<Integer> lights = weighted();
    for (int line = 0; line < Math.min(lights.size(), MOST_LINES); line++) {
      List<Integer> terms = lights.subList(line, line == MOST_LINES - 1 ? lights.size() : line + 1);
      int[] values = new int[width - from];
      for (int light : terms) {
        int[] equation = system.equation(light);
        for (int column = from; column < width; column++) {
          values[column - from] += position.weight(row, light) * equation[column];
        }
      }
      int first = terms.get(0);
      Message label =
          terms.size() > 1
              ? Message.of("workbench.line.others", terms.size())
              : Message.of(
                  "workbench.line.weighted",
                  position.weight(row, first),
                  task.wording().light(first));
      working.plus(label, values).as(Role.SOURCE);
    }
    Message name = Message.of("common.text", OperationText.row(row));
    return working.sum(name, Arrays.copyOfRange(matrix.row(row), from, width)).as(Role.CLASH);
  }
}
