package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.message.Message;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * How a grid's rule differs from its puzzle's own.
 *
 * @param press what a press adds around itself; its sides are odd, and its centre is the pressed
 *     cell
 * @param goal the board to reach, or a single cell for the value that every cell must reach
 */
public record Variant(Optional<Board> press, Wrap wrap, Optional<Board> goal) {
  public static final Variant NONE = new Variant(Optional.empty(), Wrap.NONE, Optional.empty());

  /** Which edges are joined. */
  public enum Wrap {
    NONE("none"),
    /** Each row is a ring: the left edge joins the right. */
    ROWS("rows"),
    COLUMNS("columns"),
    BOTH("both");

    private final String id;

    Wrap(String id) {
      this.id = id;
    }

    public String id() {
      return id;
    }

    /** A sentence that says which, if any are. */
    public Message statement() {
      return Message.of("stage.rule.wrap." + id);
    }

    public boolean joinsSides() {
      return this == ROWS || this == BOTH;
    }

    public boolean joinsEnds() {
      return this == COLUMNS || this == BOTH;
    }
  }

  /** Every command asks this, and a record's first {@code equals} would slow its start. */
  public boolean isNone() {
    return press.isEmpty() && wrap == Wrap.NONE && goal.isEmpty();
  }

  /** As options of a command, a block or a link, in a fixed order and without the defaults. */
  public Map<String, String> options(int modulus) {
    Map<String, String> options = new LinkedHashMap<>();
    press.ifPresent(given -> options.put("press", given.toLine(modulus)));
    if (wrap != Wrap.NONE) {
      options.put("wrap", wrap.id());
    }
    goal.ifPresent(given -> options.put("goal", given.toLine(modulus)));
    return options;
  }
}
