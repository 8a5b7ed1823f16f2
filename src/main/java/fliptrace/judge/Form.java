package fliptrace.judge;

/** What a judge's output holds for one case. */
enum Form {
  /** The number of moves, then a line for each. */
  MOVES("-1"),
  /** {@code PUZZLE #k}, then how often each cell is pressed. */
  NUMBERED_GRID("-1"),
  /** The grid with the fewest presses, and among those the least in reading order. */
  LEAST_GRID("IMPOSSIBLE"),
  /** The fewest presses that make all cells alike. */
  COUNT("Impossible"),
  /** A grid of presses that changes nothing, and is not all zero where such a one exists. */
  QUIET_PATTERN("");

  private final String impossible;

  Form(String impossible) {
    this.impossible = impossible;
  }

  /** The word for an impossible board; empty where every case has an answer. */
  String impossible() {
    return impossible;
  }
}
