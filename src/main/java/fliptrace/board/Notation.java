package fliptrace.board;

import java.util.Optional;

/**
 * How a judge writes its boards.
 *
 * @param modulus cells hold 0 to modulus − 1
 * @param symbols the characters for 0, 1, … where the judge uses no digits, or else empty
 * @param counted whether the file starts with the number of boards
 * @param fixedShape the shape of every board, or empty where each has a size line
 * @param spaced whether spaces part the cells of a row
 */
public record Notation(
    int modulus,
    String symbols,
    boolean counted,
    Optional<Shape> fixedShape,
    boolean spaced,
    Content content) {
  /** What a text holds, and so which {@link Wiring} its boards may bring. */
  public enum Content {
    CELLS,
    CELLS_AND_HOLES,
    SWITCHES,
    EQUATIONS;

    public boolean isNetwork() {
      return this == SWITCHES || this == EQUATIONS;
    }
  }

  public Notation(
      int modulus, String symbols, boolean counted, Optional<Shape> fixedShape, boolean spaced) {
    this(modulus, symbols, counted, fixedShape, spaced, Content.CELLS);
  }

  /** Digits, each board below its size, and their number first. */
  public static Notation usual(int modulus, Content content) {
    return new Notation(modulus, "", true, Optional.empty(), true, content);
  }
}
