package fliptrace.puzzle.lights;

import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** A press that reaches some cell: where it stands, and what it adds to that cell. */
record Reach(Side side, Cell press, int times) {
  /** Where a press stands from the cell, in the order of a working's lines. */
  enum Side {
    OWN("own"),
    LEFT("left"),
    RIGHT("right"),
    ABOVE("above"),
    BELOW("below");

    private final String id;

    Side(String id) {
      this.id = id;
    }

    static Side of(Cell cell, int row, int column) {
      if (row != cell.row()) {
        return row < cell.row() ? ABOVE : BELOW;
      }
      return column == cell.column() ? OWN : column < cell.column() ? LEFT : RIGHT;
    }
  }

  /** Every press that reaches a cell. They stand on the cells that its own press reaches. */
  static List<Reach> all(PressRule rule, Shape shape, Cell cell) {
    List<Reach> all = new ArrayList<>();
    rule.effects(
        shape,
        Move.at(cell.row(), cell.column()),
        (row, column, times) ->
            all.add(new Reach(Side.of(cell, row, column), new Cell(row, column), times)));
    all.sort((one, other) -> one.side.compareTo(other.side));
    return all;
  }

  /** The presses that have reached a cell when the chase comes to clear it. */
  static List<Reach> soFar(PressRule rule, Shape shape, Cell cell) {
    List<Reach> made = all(rule, shape, cell);
    made.removeIf(reach -> reach.side == Side.BELOW);
    return made;
  }

  /** What they add, in words: "2 × 0 from its own press, 1 from the left". */
  static Message inWords(List<Reach> reaches, ToIntFunction<Cell> count) {
    List<Message> parts = new ArrayList<>();
    for (Reach reach : reaches) {
      String amount = (reach.times == 1 ? "" : reach.times + " × ") + count.applyAsInt(reach.press);
      parts.add(Message.of("lights.from." + reach.side.id, amount));
    }
    return Message.list(parts);
  }

  /** Names its line in a working. */
  Message label() {
    return times == 1
        ? Message.of("lights.line." + side.id)
        : Message.of("lights.line.own.times", times);
  }
}
