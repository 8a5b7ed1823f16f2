package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import java.util.Arrays;
import java.util.List;

/**
 * The {@link QuietSearch} for large cases: counts the moves of all p^k answers without writing any
 * out, in O(kp·(nm + p^k)).
 *
 * <p>A cell's <i>group</i> g is its value in each pattern, read as the digits of one number. In
 * combination c, a cell that the first answer plays x times is played (x + c·g) mod p times, where
 * c·g is the dot product of the digits. With ω a complex p-th root of 1, the sawtooth v mod p is a
 * sum of waves F(j)·ω^(jv). So the cell adds F(j)·ω^(jx) to the wave of frequency j·g, and one
 * Fourier transform of the waves gives the count of every c. For p = 2 it is Walsh's transform.
 *
 * <p>The counts are whole numbers, and rounding recovers them exactly: the waves' sizes add up to
 * about 10¹⁰ at most, and a count goes through fewer than 10⁴ roundings of 2⁻⁵³ each, so its error
 * stays near 0.01 at worst.
 */
final class FourierCount {
  private final Board answer;
  private final int p;
  private final int answers;
  private final QuietSearch.Events events;
  private final int[] groupOfCell;
  private final double[] cos;
  private final double[] sin;
  private final double[] real;
  private final double[] imaginary;

  /** The first cell of each group, in reading order. */
  private int[] leaders = new int[0];

  private FourierCount(Board answer, int nullity, int p, QuietSearch.Events events) {
    this.answer = answer;
    this.p = p;
    this.events = events;
    answers = QuietSearch.answers(nullity, p);
    groupOfCell = new int[answer.rows() * answer.columns()];
    real = new double[answers];
    imaginary = new double[answers];
    cos = new double[p];
    sin = new double[p];
    for (int power = 0; power < p; power++) {
      cos[power] = Math.cos(2 * Math.PI * power / p);
      sin[power] = Math.sin(2 * Math.PI * power / p);
    }
  }

  /** Asks for each pattern once and keeps none, so the list may make them on demand. */
  static Board shortest(Board answer, List<Board> patterns, int p, QuietSearch.Events events) {
    return new FourierCount(answer, patterns.size(), p, events).search(patterns);
  }

  // begin listing
  private Board search(List<Board> patterns) {
    int best = 0; // step: quiet-start
    // Cells that every pattern changes alike form a group.
    groupCells(patterns); // step: quiet-group
    events.grouped(leaders.length);
    // A cell's count rises and falls as the dials turn, like a wave.
    gatherWaves();
    for (int place = 1; place < answers; place *= p) {
      transformDial(place); // step: quiet-transform
    }
    events.transformed();
    // Now the moves of every combination stand in one table.
    for (int next = 1; next < answers; next++) {
      boolean leads = beats(next, best); // step: quiet-try
      events.count(1);
      events.tried(next, (long) moves(next), leads);
      if (leads) {
        best = next;
      }
    }
    return writeOut(best); // step: quiet-best
  }

  // end listing

  private void groupCells(List<Board> patterns) {
    int place = 1;
    for (Board pattern : patterns) {
      for (int row = 0, cell = 0; row < answer.rows(); row++) {
        for (int column = 0; column < answer.columns(); column++) {
          groupOfCell[cell++] += place * pattern.get(row, column);
        }
      }
      events.count(groupOfCell.length);
      place *= p;
    }
    boolean[] seen = new boolean[answers];
    int[] firsts = new int[Math.min(answers, groupOfCell.length)];
    int groups = 0;
    for (int cell = 0; cell < groupOfCell.length; cell++) {
      if (!seen[groupOfCell[cell]]) {
        seen[groupOfCell[cell]] = true;
        firsts[groups++] = cell;
      }
    }
    leaders = Arrays.copyOf(firsts, groups);
  }

  /** Like cells are tallied as integers first: millions of additions would pile up roundings. */
  private void gatherWaves() {
    real[0] = groupOfCell.length * (p - 1.0) / 2;
    int[] tally = new int[answers];
    for (int x = 0; x < p; x++) {
      for (int row = 0, cell = 0; row < answer.rows(); row++) {
        for (int column = 0; column < answer.columns(); column++, cell++) {
          if (answer.get(row, column) == x) {
            tally[groupOfCell[cell]]++;
          }
        }
      }
      for (int leader : leaders) {
        int group = groupOfCell[leader];
        if (tally[group] > 0) {
          addWaves(group, x, tally[group]);
          tally[group] = 0;
        }
      }
    }
    events.count(groupOfCell.length);
  }

  /**
   * F(0) = (p − 1)/2, and otherwise F(j) = (−1 + i·cot(πj/p))/2. The waves j and p − j have equal
   * real parts, so one stands for both.
   */
  private void addWaves(int group, int x, int cells) {
    for (int j = 1; 2 * j <= p; j++) {
      int frequency = 0;
      for (int place = 1, rest = group; rest > 0; place *= p, rest /= p) {
        frequency += rest % p * j % p * place;
      }
      double size = 2 * j == p ? cells / 2.0 : cells;
      double cot = sin[j] / (1 - cos[j]);
      int turn = j * x % p;
      real[frequency] -= size * (cos[turn] + cot * sin[turn]);
      imaginary[frequency] += size * (cot * cos[turn] - sin[turn]);
    }
    events.count(p / 2);
  }

  /** A Fourier transform of length p along the digit whose place value is {@code place}. */
  private void transformDial(int place) {
    double[] oldReal = new double[p];
    double[] oldImaginary = new double[p];
    for (int block = 0; block < answers; block += place * p) {
      for (int first = block; first < block + place; first++) {
        for (int digit = 0; digit < p; digit++) {
          oldReal[digit] = real[first + digit * place];
          oldImaginary[digit] = imaginary[first + digit * place];
        }
        for (int dial = 0; 2 * dial <= p; dial++) {
          // The dials d and p − d have equal cosines and opposite sines, so they share these sums.
          double realCos = oldReal[0];
          double imaginaryCos = oldImaginary[0];
          double realSin = 0;
          double imaginarySin = 0;
          for (int digit = 1, turn = dial; digit < p; digit++) {
            realCos += oldReal[digit] * cos[turn];
            imaginaryCos += oldImaginary[digit] * cos[turn];
            realSin += oldReal[digit] * sin[turn];
            imaginarySin += oldImaginary[digit] * sin[turn];
            turn += turn + dial < p ? dial : dial - p;
          }
          int mirror = dial == 0 ? 0 : p - dial;
          real[first + mirror * place] = realCos + imaginarySin;
          imaginary[first + mirror * place] = imaginaryCos - realSin;
          real[first + dial * place] = realCos - imaginarySin;
          imaginary[first + dial * place] = imaginaryCos + realSin;
        }
      }
    }
    events.count(answers * (p / 2));
  }

  private double moves(int combination) {
    return Math.floor(real[combination] + 0.5);
  }

  /** Two answers that agree on a group's first cell agree on the whole group. */
  private boolean beats(int one, int other) {
    double saving = moves(other) - moves(one);
    for (int group = 0; saving == 0 && group < leaders.length; group++) {
      int cell = leaders[group];
      int x = answer.get(cell / answer.columns(), cell % answer.columns());
      saving = (x + dot(other, groupOfCell[cell])) % p - (x + dot(one, groupOfCell[cell])) % p;
    }
    return saving > 0;
  }

  private Board writeOut(int combination) {
    byte[] added = new byte[answers];
    for (int leader : leaders) {
      added[groupOfCell[leader]] = (byte) dot(combination, groupOfCell[leader]);
    }
    Grid moves = new Grid(answer.shape());
    for (int row = 0, cell = 0; row < answer.rows(); row++) {
      for (int column = 0; column < answer.columns(); column++) {
        moves.set(row, column, (answer.get(row, column) + added[groupOfCell[cell++]]) % p);
      }
    }
    events.count(groupOfCell.length);
    return moves.freeze();
  }

  private int dot(int combination, int group) {
    int sum = 0;
    for (int c = combination, g = group; c > 0 && g > 0; c /= p, g /= p) {
      sum += c % p * (g % p);
    }
    return sum % p;
  }
}
