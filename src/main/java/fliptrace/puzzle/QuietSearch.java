package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.trace.Counter;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the shortest of all answers, given one answer and a basis of the quiet patterns.
 *
 * <p>Two answers differ by a quiet pattern, so with k patterns mod p the answers are the given one
 * plus each of p^k combinations. A combination is named by a number: its digits in base p, lowest
 * first, say how often each pattern is added. Of equally short answers, the one whose grid is
 * lexicographically least wins.
 */
final class QuietSearch {
  static final int MOST_ANSWERS = 1 << 21;

  /** Up to this many answers times cells, writing every answer out takes milliseconds. */
  private static final int ODOMETER_WORK = 1 << 22;

  interface Events extends Counter {
    /** The cells fall into this many groups, each changed alike by every pattern. */
    default void grouped(int groups) {}

    default void transformed() {}

    /** Every combination but 0, in order. {@code leads} if it is the best so far. */
    default void tried(int combination, long moves, boolean leads) {}
  }

  private QuietSearch() {}

  static Board shortest(Board answer, List<Board> patterns, int p, Events events) {
    return writesAnswersOut(answer, patterns.size(), p)
        ? Odometer.shortest(answer, new ArrayList<>(patterns), p, events)
        : FourierCount.shortest(answer, patterns, p, events);
  }

  /** The file whose listing {@link #shortest} runs. */
  static String source(Board answer, int nullity, int p) {
    return writesAnswersOut(answer, nullity, p) ? "puzzle/Odometer" : "puzzle/FourierCount";
  }

  /** p^nullity, or some number above {@link #MOST_ANSWERS} where that is larger. */
  static int answers(int nullity, int p) {
    int answers = 1;
    for (int pattern = 0; pattern < nullity && answers <= MOST_ANSWERS; pattern++) {
      answers *= p;
    }
    return answers;
  }

  private static boolean writesAnswersOut(Board answer, int nullity, int p) {
    return answers(nullity, p) * answer.shape().cells() <= ODOMETER_WORK;
  }
}
