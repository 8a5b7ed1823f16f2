package fliptrace.trace;

/** What a panel's values stand for, which decides how they are drawn. */
public enum Look {
  /** 1 is a closed handle, 0 an open one. */
  HANDLES("handles"),
  /** A position: cells other than 0 are filled. */
  TILES("tiles"),
  /** A position whose cells are lamps. */
  LAMPS("lamps"),
  /** Tallies, presses or weights: plain numbers, with 0 quiet. */
  COUNTS("counts"),
  /** Short text, such as an expression; cells grow to fit it. */
  TEXT("text"),
  /** Rows of coefficients, with a bar before the last column. */
  MATRIX("matrix"),
  /** Each value is a 2×2 pattern such as {@code 10/11}, drawn as a picture. */
  CASES("cases");

  private final String id;

  Look(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }
}
