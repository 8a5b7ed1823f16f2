package fliptrace.shortest;

import fliptrace.board.Board;
import fliptrace.board.Grid;

/** The plain {@link QuietSearch}: writes out each of the N answers, in O(N·nm). */
public final class Odometer {
  private Odometer() {}

  // begin listing
  // Two answers differ by a quiet pattern, so adding every combination
  // of the basic patterns finds them all. Each has a dial, and turning
  // it adds its pattern once. As many turns as the pattern's order (mod a
  // prime, that prime) add nothing, so a dial that comes round to 0 needs
  // no undoing, and only carries to the next.
  static Board shortest(Board answer, QuietPatterns patterns, QuietSearch.Events events) {
    Board best = answer; // step: quiet-start
    Board next = answer;
    int[] dials = new int[patterns.size()];
    int answers = patterns.answers().intValue();
    for (int number = 1; number < answers; number++) {
      // Turn the first dial, and carry as an odometer does.
      for (int dial = 0; dial < dials.length; dial++) {
        next = plus(next, patterns.get(dial), patterns.modulus());
        events.count(next.rows() * next.columns());
        dials[dial] = (dials[dial] + 1) % patterns.orders().get(dial);
        if (dials[dial] != 0) {
          break;
        }
      }
      boolean leads = beats(next, best); // step: quiet-try
      events.count(next.rows() * next.columns());
      events.tried(number, next.sum(), leads);
      if (leads) {
        best = next;
      }
    }
    return best; // step: quiet-best
  }

  public static Board plus(Board answer, Board pattern, int m) {
    Grid sum = new Grid(answer.shape());
    for (int row = 0; row < answer.rows(); row++) {
      for (int column = 0; column < answer.columns(); column++) {
        sum.set(row, column, (answer.get(row, column) + pattern.get(row, column)) % m);
      }
    }
    return sum.freeze();
  }

  // Fewer moves, or as many and fewer in the first cell that differs.
  private static boolean beats(Board one, Board other) {
    long saving = other.sum() - one.sum();
    for (int row = 0; saving == 0 && row < one.rows(); row++) {
      for (int column = 0; saving == 0 && column < one.columns(); column++) {
        saving = (long) other.get(row, column) - one.get(row, column);
      }
    }
    return saving > 0;
  }
  // end listing
}
