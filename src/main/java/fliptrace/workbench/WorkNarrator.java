package fliptrace.workbench;

import fliptrace.algebra.RowOperation;
import fliptrace.board.Cell;
import fliptrace.linear.Equations;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Tells a learner's work as a trace, with their pivots circled. */
final class WorkNarrator {
  private final Task task;
  private final Position position;
  private final Stage stage;
  private final Recorder recorder;
  private final Equations matrix;

  private WorkNarrator(Task task, int room) {
    this.task = task;
    position = task.start();
    stage = new Stage(task.puzzle(), task.board(), 0);
    recorder = stage.recorder();
    // With no board to show, the matrix takes its place.
    int slot = task.wording().isAlgebra() ? 0 : 2;
    matrix = new Equations(recorder, slot, position.matrix(), position.names(), room);
    matrix.sheet().rowLabels(rowNames(room));
  }

  /** {@code room} is the number of rows after the last operation. */
  static Trace tell(Task task, List<RowOperation> operations, int room) {
    WorkNarrator narrator = new WorkNarrator(task, room);
    narrator.start();
    operations.forEach(narrator::perform);
    narrator.conclude();
    return narrator.finish();
  }

  static Trace tellOpening(Task task) {
    WorkNarrator narrator = new WorkNarrator(task, task.system().equations());
    narrator.start();
    return narrator.finish();
  }

  private Trace finish() {
    return stage.finish("workbench", List.of()).withBudget(OptionalLong.empty());
  }

  private static List<String> rowNames(int rows) {
    List<String> names = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      names.add(OperationText.row(row));
    }
    return names;
  }

  private void introduce() {
    recorder.phase("workbench.phase.board");
    Sheet names = task.hasButtons() ? buttonNames() : moveNames();
    Cell light = task.system().lights().cell(0);
    stage.board().show(Role.SOURCE, light.row(), light.column());
    matrix.sheet().showRow(Role.FOCUS, 0);
    for (int unknown = 0; unknown < matrix.unknowns(); unknown++) {
      if (matrix.get(0, unknown) != 0 && task.hasButtons()) {
        Cell button = task.system().buttons().cell(unknown);
        names.show(Role.CHANGED, button.row(), button.column());
      } else if (matrix.get(0, unknown) != 0) {
        names.showRow(Role.CHANGED, unknown);
      }
    }
    recorder
        .step(
            "board",
            "workbench.introduce",
            task.wording().light(0),
            task.system().need(0),
            matrix.text(0))
        .key();
  }

  private Sheet buttonNames() {
    Sheet names = stage.buttonShaped("unknowns", Message.of("workbench.unknowns"), Look.TEXT, 1);
    for (int unknown = 0; unknown < matrix.unknowns(); unknown++) {
      Cell button = task.system().buttons().cell(unknown);
      names.set(button.row(), button.column(), matrix.name(unknown));
    }
    return names;
  }

  /** A move on several cells has no place of its own, so each unknown lists them. */
  private Sheet moveNames() {
    int cells = task.puzzle().rule().cellsPerMove();
    Sheet names =
        recorder
            .panel(
                "unknowns",
                Message.of("workbench.unknowns"),
                Look.TEXT,
                1,
                matrix.unknowns(),
                cells)
            .rowLabels(position.names())
            .columnLabels(Collections.nCopies(cells, "·"));
    for (int unknown = 0; unknown < matrix.unknowns(); unknown++) {
      for (int at = 0; at < cells; at++) {
        names.set(unknown, at, task.moves().get(unknown).cells().get(at).toString());
      }
    }
    return names;
  }

  private void start() {
    if (!task.wording().isAlgebra()) {
      introduce();
    }
    recorder.phase("workbench.phase.operate");
    Message caption = Message.of("workbench.start", matrix.text(0), matrix.mod().modulus());
    if (!position.isReadable()) {
      caption = Message.of("common.sentences", caption, Message.of("workbench.start.task"));
    }
    // A row with a role would look picked. Pointing at one keeps the matrix in the phase unmarked.
    List<Step.Highlight> pointers = List.of(matrix.rowArea(Role.SOURCE, 0));
    step("start", caption, /* wasReadable= */ false, /* hadPivots= */ false)
        .asking(() -> new Question.Open(Message.of("workbench.ask.start"), pointers));
  }

  private void perform(RowOperation operation) {
    boolean wasReadable = position.isReadable();
    boolean hadPivots = !position.pivots().cells().isEmpty();
    String text = OperationText.full(operation, matrix.rows());
    Message caption = Message.of("workbench.did", text, explain(operation));
    position.perform(operation);
    Optional<Working.Builder> working = matrix.perform(operation);
    Recorder.Draft step = step("operation", caption, wasReadable, hadPivots);
    working.ifPresent(step::working);
  }

  private Message explain(RowOperation operation) {
    if (operation instanceof RowOperation.Swap) {
      return Message.of("workbench.did.swap");
    }
    if (operation instanceof RowOperation.Scale scale) {
      int inverse = matrix.mod().inverse(scale.factor());
      return Message.of(
          "workbench.did.scale", scale.row() + 1, scale.factor(), inverse, matrix.mod().modulus());
    }
    if (operation instanceof RowOperation.Derive derive) {
      return Message.of("workbench.did.derive", derive.source() + 1, matrix.rows() + 1);
    }
    RowOperation.Subtract subtract = (RowOperation.Subtract) operation;
    List<String> lost = new ArrayList<>();
    for (int column = 0; column < matrix.unknowns(); column++) {
      int entry = matrix.get(subtract.target(), column);
      int taken = subtract.times() * matrix.get(subtract.source(), column);
      if (entry != 0 && matrix.mod().reduce(entry - taken) == 0) {
        lost.add(matrix.name(column));
      }
    }
    return Message.of(
        lost.isEmpty() ? "workbench.did.add" : "workbench.did.remove",
        subtract.target() + 1,
        subtract.source() + 1,
        AnswerNarrator.few(lost));
  }

  /** Circles the pivots, and adds to the caption what the learner has just reached. */
  private Recorder.Draft step(
      String kind, Message caption, boolean wasReadable, boolean hadPivots) {
    AnswerNarrator.circlePivots(position, matrix);
    position
        .contradiction()
        .ifPresent(row -> matrix.sheet().show(Role.CLASH, row, matrix.unknowns()));
    String news = "";
    if (position.isReadable() && !wasReadable) {
      news = position.contradiction().isPresent() ? "contradiction" : "complete";
    } else if (!hadPivots && !position.pivots().cells().isEmpty()) {
      news = "pivot";
    }
    Message whole =
        news.isEmpty()
            ? caption
            : Message.of("common.sentences", caption, Message.of("workbench.reached." + news));
    return recorder.step(kind, whole).key();
  }

  private void conclude() {
    recorder.phase("workbench.phase.meaning");
    if (position.contradiction().isPresent()) {
      new ContradictionNarrator(task, stage, position, matrix).tell();
    } else if (position.isReadable()) {
      new AnswerNarrator(task, stage, position, matrix).tell();
    }
  }
}
