package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Network;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Replays the answer to a system: its values go into the equations, whose sums the board holds. */
final class Substitution {
  private final Stage stage;
  private final Recorder recorder;
  private final Network system;
  private final Sheet equations;

  Substitution(Stage stage, Network system) {
    this.stage = stage;
    this.recorder = stage.recorder();
    this.system = system;
    List<String> headings = new ArrayList<>(system.names());
    headings.add("≡");
    Message title = Message.of("judge.replay.equations");
    equations =
        recorder
            .panel("equations", title, Look.COUNTS, 1, system.lights(), headings.size())
            .columnLabels(headings);
    for (int row = 0; row < system.lights(); row++) {
      for (int unknown = 0; unknown < system.buttons(); unknown++) {
        equations.set(row, unknown, system.amounts().get(row, unknown));
      }
      equations.set(row, system.buttons(), system.goal().get(row, 0));
    }
  }

  void tell(Moves played) {
    if (played.counts().isEmpty()) {
      recorder.step("start", "judge.replay.no-values").key();
      return;
    }
    Board values = played.counts().get();
    recorder.step("start", "judge.replay.values").key();
    for (int unknown = 0; unknown < system.buttons(); unknown++) {
      put(unknown, values.get(0, unknown));
    }
    Board sums = stage.position();
    for (int row = 0; row < system.lights(); row++) {
      if (sums.get(row, 0) != system.goal().get(row, 0)) {
        // For the verdict, which is the next step.
        equations.show(Role.CLASH, row, system.buttons());
      }
    }
  }

  private void put(int unknown, int value) {
    String name = system.names().get(unknown);
    equations.show(Role.SOURCE, 0, unknown, system.lights(), 1);
    if (value == 0) {
      recorder.step("move", "judge.replay.zero", name);
      return;
    }
    int[] before = column(stage.position(), 0, 1);
    stage.play(Move.at(0, unknown), value);
    List<Integer> numbers = new ArrayList<>();
    for (int row = 1; row <= system.lights(); row++) {
      numbers.add(row);
    }
    recorder
        .step("move", "judge.replay.value", name, value)
        .working(
            Working.columns(numbers, system.modulus())
                .plus(Message.of("stage.work.before"), before)
                .plus(
                    Message.of("judge.replay.product", value),
                    column(system.amounts(), unknown, value))
                .sum(Message.of("stage.work.after"), column(stage.position(), 0, 1))
                .as(Role.CHANGED));
  }

  private static int[] column(Board board, int column, int factor) {
    int[] values = new int[board.rows()];
    for (int row = 0; row < values.length; row++) {
      values[row] = factor * board.get(row, column);
    }
    return values;
  }
}
