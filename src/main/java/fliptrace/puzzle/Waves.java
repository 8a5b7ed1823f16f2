package fliptrace.puzzle;

import fliptrace.trace.Counter;

/**
 * A sum of waves over all combinations of quiet patterns, which a Fourier transform turns into the
 * moves of each.
 *
 * <p>In combination c, a cell of group g that the first answer plays x times is played (x + c·g)
 * mod p times. With ω a complex p-th root of 1, the sawtooth v mod p is a sum of waves F(j)·ω^(jv).
 * So the cell adds F(j)·ω^(jx) to the wave of frequency j·g. For p = 2 the transform is Walsh's.
 *
 * <p>The counts are whole numbers, and rounding recovers them exactly: the waves' sizes add up to
 * about 10¹⁰ at most, and a count goes through fewer than 10⁴ roundings of 2⁻⁵³ each, so its error
 * stays near 0.01 at worst.
 */
final class Waves {
  private final int p;
  private final int answers;
  private final Counter counter;
  private final double[] cos;
  private final double[] sin;
  private final double[] real;
  private final double[] imaginary;

  Waves(int p, int answers, long cells, Counter counter) {
    this.p = p;
    this.answers = answers;
    this.counter = counter;
    real = new double[answers];
    imaginary = new double[answers];
    real[0] = cells * (p - 1.0) / 2;
    cos = new double[p];
    sin = new double[p];
    for (int power = 0; power < p; power++) {
      cos[power] = Math.cos(2 * Math.PI * power / p);
      sin[power] = Math.sin(2 * Math.PI * power / p);
    }
  }

  /**
   * F(0) = (p − 1)/2, and otherwise F(j) = (−1 + i·cot(πj/p))/2. The waves j and p − j have equal
   * real parts, so one stands for both.
   */
  void add(int group, int x, int cells) {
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
    counter.count(p / 2);
  }

  /** A Fourier transform of length p along the digit whose place value is {@code place}. */
  void transformDigit(int place) {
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
    counter.count(answers * (p / 2));
  }

  /** A combination's moves, once every digit is transformed. A double is quick in a browser. */
  double moves(int combination) {
    return Math.floor(real[combination] + 0.5);
  }
}
