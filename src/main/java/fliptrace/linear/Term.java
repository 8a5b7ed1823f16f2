package fliptrace.linear;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;

/** A button that reaches some light: where it stands from that light, and what it adds. */
record Term(Side side, int button, int amount) {
  /** In the order of a working's lines. */
  enum Side {
    OWN("own", 0, 0),
    LEFT("left", 0, -1),
    RIGHT("right", 0, 1),
    ABOVE("above", -1, 0),
    BELOW("below", 1, 0),
    /** Farther off on a grid, or anywhere in a network. */
    OTHER("other", 0, 0);

    private final String id;
    private final int down;
    private final int right;

    Side(String id, int down, int right) {
      this.id = id;
      this.down = down;
      this.right = right;
    }

    String id() {
      return id;
    }

    static Side of(Cell light, Cell button) {
      for (Side side : values()) {
        if (button.row() == light.row() + side.down
            && button.column() == light.column() + side.right) {
          return side;
        }
      }
      return OTHER;
    }
  }

  static List<Term> of(LinearSystem system, Wording wording, int light) {
    List<Term> terms = new ArrayList<>();
    SparseRows rows = system.byLight();
    for (int at = rows.start(light); at < rows.end(light); at++) {
      int button = rows.column(at);
      Side side =
          wording.isGrid()
              ? Side.of(system.lights().cell(light), system.buttons().cell(button))
              : Side.OTHER;
      terms.add(new Term(side, button, rows.value(at)));
    }
    terms.sort((one, other) -> one.side.compareTo(other.side));
    return terms;
  }

  /** Names its line in a working. */
  Message label(Wording wording) {
    Message press = side == Side.OTHER ? wording.button(button) : sideLabel();
    return amount == 1 ? press : Message.of("elimination.line.times", amount, press);
  }

  private Message sideLabel() {
    return Message.of("lights.line." + side.id);
  }
}
