package fliptrace.judge;

import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;

/**
 * The formats of a contest problem.
 *
 * @param notation where it is not the puzzle's own; it then fixes the modulus
 */
record Problem(
    String id,
    String puzzle,
    Input input,
    Form form,
    int boundFactor,
    Optional<Notation> notation) {
  /** What its input holds. */
  enum Input {
    BOARDS,
    SIZES,
    PAIRS,
    EDGES,
    DIALS
  }

  static final List<Problem> ALL =
      List.of(
          original("poj2965", "refrigerator", 1),
          original("cf1439a2", "binary-table", 1),
          original("cf1439a1", "binary-table", 3),
          original("hdu5755", "gambler-bo", 1),
          lights("poj1222", Form.NUMBERED_GRID, "", true, Optional.of(new Shape(5, 6))),
          lights("poj3279", Form.LEAST_GRID, "", false, Optional.empty()),
          lights("poj1753", Form.FEWEST_TO_ALIKE, "wb", false, Optional.of(new Shape(4, 4))),
          lights("poj3185", Form.FEWEST, "", false, Optional.of(new Shape(1, 20))),
          lights("harmonious", Form.QUIET_PATTERN, "", true, Optional.empty()),
          switches("poj1830", Input.PAIRS, Form.ANSWERS, 2),
          switches("p2962", Input.EDGES, Form.FEWEST, 2),
          switches("poj1166", Input.DIALS, Form.SORTED_NAMES, 4));

  /** What a puzzle reads and prints where no judge is named. */
  static Problem usual(Puzzle puzzle) {
    Notation.Content content = puzzle.notation().content();
    Form form =
        content == Notation.Content.SWITCHES
            ? Form.NAMES
            : content == Notation.Content.EQUATIONS ? Form.VALUES : Form.MOVES;
    return new Problem("", puzzle.id(), Input.BOARDS, form, 1, Optional.empty());
  }

  private static Problem original(String id, String puzzle, int boundFactor) {
    return new Problem(id, puzzle, Input.BOARDS, Form.MOVES, boundFactor, Optional.empty());
  }

  private static Problem lights(
      String id, Form form, String symbols, boolean counted, Optional<Shape> shape) {
    Notation notation = new Notation(2, symbols, counted, shape, symbols.isEmpty());
    Input input = form == Form.QUIET_PATTERN ? Input.SIZES : Input.BOARDS;
    return new Problem(id, "lights-out", input, form, 1, Optional.of(notation));
  }

  private static Problem switches(String id, Input input, Form form, int modulus) {
    Optional<Shape> shape = input == Input.DIALS ? Optional.of(Clocks.SHAPE) : Optional.empty();
    Notation notation = new Notation(modulus, "", false, shape, true);
    return new Problem(id, "switches", input, form, 1, Optional.of(notation));
  }
}
