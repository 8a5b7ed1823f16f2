package fliptrace.cost;

import fliptrace.puzzle.Growth;
import java.util.List;
import java.util.OptionalDouble;

/** Compares a method's operations on square boards, in order of size, with its theory. */
public record Fit(Growth growth, List<Sample> samples) {
  /** The least-squares slope of log operations against log n, where that means something. */
  public OptionalDouble exponent() {
    if (growth.exponential() || samples.size() < 2) {
      return OptionalDouble.empty();
    }
    double middle = samples.stream().mapToDouble(Fit::logSide).average().orElseThrow();
    double rise = 0;
    double run = 0;
    for (Sample sample : samples) {
      double offset = logSide(sample) - middle;
      rise += offset * StrictMath.log(sample.operations());
      run += offset * offset;
    }
    return OptionalDouble.of(rise / run);
  }

  /**
   * Theory gives no constant factor, so it is taken from the counts: from the largest board, where
   * lesser terms matter least, or from all boards for an exponential method, whose few are small.
   */
  public double theory(int side) {
    int first = growth.exponential() ? 0 : samples.size() - 1;
    double logFactor =
        samples.subList(first, samples.size()).stream()
            .mapToDouble(
                sample -> StrictMath.log(sample.operations() / curve(sample.shape().rows())))
            .average()
            .orElseThrow();
    return StrictMath.exp(logFactor) * curve(side);
  }

  private double curve(int side) {
    return growth.curve().applyAsDouble(side);
  }

  private static double logSide(Sample sample) {
    return StrictMath.log(sample.shape().rows());
  }
}
