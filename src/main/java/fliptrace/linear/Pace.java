package fliptrace.linear;

/** Parts a run of like things into steps: one each if they are few, and else several a step. */
final class Pace {
  private static final int SINGLES_FIRST = 6;
  private static final int MOST_GROUPS = 20;

  private final int total;
  private final int group;
  private int seen;
  private int waiting;

  /** Up to {@code few} things get a step each. */
  Pace(int total, int few) {
    this.total = total;
    group = total <= few ? 1 : Math.max(4, (total - SINGLES_FIRST) / MOST_GROUPS + 1);
  }

  /**
   * Counts one more thing, and returns how many to tell of now: none if it can wait.
   *
   * @param lastOfRun whether something else must be told before the next
   */
  int next(boolean lastOfRun) {
    seen++;
    waiting++;
    if (!lastOfRun && seen > SINGLES_FIRST && seen < total && waiting < group) {
      return 0;
    }
    int due = waiting;
    waiting = 0;
    return due;
  }
}
