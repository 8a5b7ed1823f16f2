package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;
import java.util.OptionalInt;

/**
 * Shortens an odd door's answer by inverting whole lines of its turns. With one odd side this is
 * exact, in O(nm). With two it is exact up to a shorter side of {@link EveryCrossing#MOST}.
 */
final class Inversion {
  interface Events extends Counter {
    default void crossingsChosen(boolean[] crossings, boolean exact) {}

    default void crossingInverted(int place, OddLines lines) {}

    default void lineInverted(int line, OddLines lines) {}

    default void evenedUp(int line, OddLines lines) {}
  }

  private Inversion() {}

  static Outcome.Solved shorten(Board answer, Events events) {
    OddLines lines = new OddLines(answer);
    invertLines(lines, events);
    Board turns = lines.freeze();
    boolean minimal = isExact(lines) || ThinTurns.areShortest(turns, events);
    OptionalInt nullity = OptionalInt.of(LinePairs.nullity(turns.shape()));
    return new Outcome.Solved(Moves.counted(turns), minimal, nullity);
  }

  static boolean isExact(Board answer) {
    return isExact(new OddLines(answer));
  }

  private static boolean isExact(OddLines lines) {
    return lines.count() % 2 == 0 || lines.length() <= EveryCrossing.MOST;
  }

  // begin listing
  // To invert a line, turn just those of its handles that were left.
  // For a line of odd length that flips the whole door, so all the
  // answers come from inverting an even number of such lines.
  // Parallel lines share no handle, so each takes its better side.
  static void invertLines(OddLines lines, Events events) {
    int inverted = 0; // step: lines-start
    if (lines.count() % 2 == 1) {
      // The crossing lines are odd too, so search for their best set.
      boolean[] crossings = bestCrossings(lines, events); // step: lines-choose
      events.crossingsChosen(crossings, isExact(lines));
      for (int place = 0; place < lines.length(); place++) {
        if (crossings[place]) {
          lines.invertCrossing(place); // step: lines-cross
          inverted++;
          events.count(lines.count());
          events.crossingInverted(place, lines);
        }
      }
    }
    int closest = 0;
    int leastGap = Integer.MAX_VALUE;
    for (int line = 0; line < lines.count(); line++) {
      int saving = 2 * lines.turnsIn(line) - lines.length();
      events.count(lines.length());
      if (saving > 0) {
        lines.invert(line); // step: lines-invert
        inverted++;
        events.count(lines.length());
        events.lineInverted(line, lines);
      }
      if (Math.abs(saving) < leastGap) {
        leastGap = Math.abs(saving);
        closest = line;
      }
    }
    if (inverted % 2 == 1) {
      lines.invert(closest); // step: lines-even
      events.count(lines.length());
      events.evenedUp(closest, lines);
    }
  }

  // end listing

  /**
   * Inverting every line of both kinds changes nothing, so a set and the rest of the crossings lead
   * to the same answer. This gives the smaller.
   */
  private static boolean[] bestCrossings(OddLines lines, Counter counter) {
    boolean[] crossings =
        isExact(lines) ? EveryCrossing.best(lines, counter) : Descent.best(lines, counter);
    int size = 0;
    for (boolean chosen : crossings) {
      size += chosen ? 1 : 0;
    }
    for (int place = 0; place < crossings.length; place++) {
      crossings[place] ^= 2 * size > crossings.length;
    }
    return crossings;
  }
}
