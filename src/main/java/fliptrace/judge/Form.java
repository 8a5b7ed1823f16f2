package fliptrace.judge;

/** What a judge's output holds for one case. */
enum Form {
  /** The number of moves, then a line for each. */
  MOVES("-1"),
  /** The number of presses, then a button's name a line. */
  NAMES("-1"),
  /** The names of the fewest presses, in the buttons' order, on one line and with no count. */
  SORTED_NAMES(""),
  /** The value of each unknown, on one line. */
  VALUES("-1"),
  /** {@code PUZZLE #k}, then how often each cell is pressed. */
  NUMBERED_GRID("-1"),
  /** The grid with the fewest presses, and among those the least in reading order. */
  LEAST_GRID("IMPOSSIBLE"),
  /** The fewest presses. */
  FEWEST("-1"),
  /** The fewest presses that make all cells alike. */
  FEWEST_TO_ALIKE("Impossible"),
  /** How many answers there are. */
  ANSWERS("Oh,it's impossible~!!"),
  /** A grid of presses that changes nothing, and is not all zero where such a one exists. */
  QUIET_PATTERN("");

  private final String impossible;

  Form(String impossible) {
    this.impossible = impossible;
  }

  /** The words for an impossible board; empty where every case has an answer. */
  String impossible() {
    return impossible;
  }

  /** Whether it is one number, with no moves to play. */
  boolean isNumber() {
    return this == FEWEST || this == FEWEST_TO_ALIKE || this == ANSWERS;
  }

  boolean wantsFewest() {
    return this == SORTED_NAMES || this == LEAST_GRID || this == FEWEST || this == FEWEST_TO_ALIKE;
  }
}
