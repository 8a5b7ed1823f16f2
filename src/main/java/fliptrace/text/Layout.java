package fliptrace.text;

/** What the lines of a text stand for. It needs naming only where two layouts fit. */
public enum Layout {
  /** As the puzzle's judge writes it. */
  JUDGE("judge"),
  /** Each board follows a line with its numbers of rows and columns. */
  SIZED("sized"),
  /** Every line is a row of one board. */
  GRID("grid"),
  /** Boards parted by empty lines. */
  GRIDS("grids");

  private final String id;

  Layout(String id) {
    this.id = id;
  }

  /** As in {@code --layout}. */
  public String id() {
    return id;
  }
}
