package fliptrace.linear;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.message.Message;
import fliptrace.puzzle.Rule;

/** Why a press is next, under any rule. */
final class Hints {
  private Hints() {}

  /** The move is the first of {@code presses}, so the buttons before it are finished with. */
  static Message why(Rule rule, Board board, Move move, Board presses) {
    LinearSystem system = LinearSystem.of(rule, board);
    Wording wording = new Wording(rule, system);
    Cell cell = move.cells().get(0);
    int button = system.buttons().index(cell.row(), cell.column());
    int times = presses.get(cell.row(), cell.column());
    SparseRows reach = system.byButton();
    Message reason = Message.of("linear.hint.equations", times);
    for (int term = reach.start(button); term < reach.end(button); term++) {
      int light = reach.column(term);
      int others = othersBefore(system.byLight(), light, button);
      if (others >= 0 && system.need(light) != 0) {
        Cell at = system.lights().cell(light);
        int value = board.get(at.row(), at.column());
        int goal = rule.goal(at.row(), at.column());
        int amount = reach.value(term);
        String added = amount == 1 ? Integer.toString(times) : times + " × " + amount;
        String sum = value + " + " + added + " ≡ " + goal;
        String key = others == 0 ? "linear.hint.alone" : "linear.hint.forced";
        reason = Message.of(key, wording.light(light), value, goal, sum, rule.modulus());
        break;
      }
    }
    return Message.of("linear.hint", rule.name(move), reason);
  }

  /** How many other buttons reach the light, or −1 if one of them comes after this one. */
  private static int othersBefore(SparseRows byLight, int light, int button) {
    for (int term = byLight.start(light); term < byLight.end(light); term++) {
      if (byLight.column(term) > button) {
        return -1;
      }
    }
    return byLight.end(light) - byLight.start(light) - 1;
  }
}
