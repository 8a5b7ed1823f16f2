package fliptrace.shortest;

import fliptrace.board.Board;
import fliptrace.trace.Counter;
import java.math.BigInteger;
import java.util.List;

/**
 * Finds the shortest of all answers, given one answer and {@linkplain QuietPatterns#cyclic cyclic}
 * quiet patterns.
 *
 * <p>Two answers differ by a quiet pattern, so the answers are the given one plus each combination
 * of patterns. A combination is named by a number: its digits, lowest first, say how often each
 * pattern is added, and each digit counts up to its pattern's order. Of equally short answers, the
 * one whose grid is lexicographically least wins.
 */
public final class QuietSearch {
  public static final int MOST_ANSWERS = 1 << 21;

  /** The files whose listings a search may run. */
  public static final List<String> SOURCES = List.of("shortest/Odometer", "shortest/FourierCount");

  /** Up to this many answers times cells, writing every answer out takes milliseconds. */
  private static final int ODOMETER_WORK = 1 << 22;

  public interface Events extends Counter {
    /** The cells fall into this many groups, each changed alike by every pattern. */
    default void grouped(int groups) {}

    default void transformed() {}

    /** Every combination but 0, in order. {@code leads} if it is the best so far. */
    default void tried(int combination, long moves, boolean leads) {}
  }

  private QuietSearch() {}

  public static boolean takes(BigInteger answers) {
    return answers.compareTo(BigInteger.valueOf(MOST_ANSWERS)) <= 0;
  }

  public static Board shortest(Board answer, QuietPatterns patterns, Events events) {
    return writesAnswersOut(answer, patterns)
        ? Odometer.shortest(answer, patterns.kept(), events)
        : FourierCount.shortest(answer, patterns, events);
  }

  /** The file whose listing {@link #shortest} runs. */
  public static String source(Board answer, QuietPatterns patterns) {
    return SOURCES.get(writesAnswersOut(answer, patterns) ? 0 : 1);
  }

  /** How often a combination adds each pattern. */
  public static int[] digits(int combination, QuietPatterns patterns) {
    int[] digits = new int[patterns.size()];
    for (int index = 0, rest = combination; rest > 0; index++) {
      digits[index] = rest % patterns.orders().get(index);
      rest /= patterns.orders().get(index);
    }
    return digits;
  }

  private static boolean writesAnswersOut(Board answer, QuietPatterns patterns) {
    return patterns.answers().intValue() * answer.shape().cells() <= ODOMETER_WORK;
  }
}
