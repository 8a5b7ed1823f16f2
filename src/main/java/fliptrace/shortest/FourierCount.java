package fliptrace.shortest;

import fliptrace.board.Board;

/**
 * The {@link QuietSearch} for large cases: counts the moves of all N answers without writing any
 * out, in O(kM·(nm + N)) for k patterns mod M.
 */
final class FourierCount {
  private FourierCount() {}

  // begin listing
  // A combination is a number: its digits say how often each quiet
  // pattern is added. As a digit goes round, a cell's moves rise
  // and fall like a wave, and cells that every pattern changes alike
  // share theirs. A Fourier transform, one digit at a time, adds all
  // the waves up at every combination.
  static Board shortest(Board answer, QuietPatterns patterns, QuietSearch.Events events) {
    int answers = patterns.answers().intValue(); // step: quiet-start
    CellGroups groups = new CellGroups(answer, patterns, events); // step: quiet-group
    events.grouped(groups.count());
    Waves waves = groups.waves();
    int place = 1;
    for (int order : patterns.orders()) {
      waves.transformDigit(place, order); // step: quiet-transform
      place *= order;
    }
    events.transformed();
    int best = 0;
    for (int next = 1; next < answers; next++) {
      double saving = waves.moves(best) - waves.moves(next); // step: quiet-try
      boolean leads = saving > 0 || (saving == 0 && groups.precedes(next, best));
      events.count(1);
      events.tried(next, (long) waves.moves(next), leads);
      if (leads) {
        best = next;
      }
    }
    return groups.writeOut(best); // step: quiet-best
  }
  // end listing
}
