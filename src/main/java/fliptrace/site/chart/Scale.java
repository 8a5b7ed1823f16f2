package fliptrace.site.chart;

import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;

/** An axis: its range and its labelled values, few enough to read on a phone. */
record Scale(boolean logarithmic, double low, double high, List<Tick> ticks) {
  private static final int MOST_TICKS = 6;
  private static final int MOST_DECADES_LABELLED = 9;
  private static final List<Integer> ROUND = List.of(1, 2, 5);

  record Tick(double value, String label) {}

  /** From 0 to a round number that is at least {@code most}. */
  static Scale fromZero(double most) {
    long step = 1;
    for (int index = 1; step * MOST_TICKS < most; index++) {
      step = round(index);
    }
    long top = step * Math.max(1, (long) Math.ceil(most / step));
    List<Tick> ticks = new ArrayList<>();
    for (long value = 0; value <= top; value += step) {
      ticks.add(tick(value));
    }
    return new Scale(false, 0, top, ticks);
  }

  /** These sides in even steps, with some room at both ends. */
  static Scale sides(List<Integer> sides) {
    List<Tick> ticks = sides.stream().map(side -> tick(side)).toList();
    return new Scale(false, sides.get(0) - 0.6, sides.get(sides.size() - 1) + 0.6, ticks);
  }

  /** Logarithmic, labelled 1, 2, 5, 10, … */
  static Scale roundLogs(double least, double most) {
    List<Tick> ticks = new ArrayList<>();
    for (int index = 0; round(index) <= most * 1.1; index++) {
      if (round(index) >= least) {
        ticks.add(tick(round(index)));
      }
    }
    return new Scale(true, least / 1.1, most * 1.1, ticks);
  }

  /** Logarithmic, over whole powers of ten. */
  static Scale decades(double least, double most) {
    int low = (int) Math.floor(StrictMath.log10(least));
    int high = (int) Math.floor(StrictMath.log10(most)) + 1;
    int step = (high - low) / MOST_DECADES_LABELLED + 1;
    List<Tick> ticks = new ArrayList<>();
    for (int power = low; power <= high; power += step) {
      double value = StrictMath.pow(10, power);
      ticks.add(power < 3 ? tick((long) value) : new Tick(value, "10" + raised(power)));
    }
    return new Scale(true, StrictMath.pow(10, low), StrictMath.pow(10, high), ticks);
  }

  /** 0 at the low end of the axis, and 1 at the high. */
  double share(double value) {
    return logarithmic
        ? StrictMath.log(value / low) / StrictMath.log(high / low)
        : (value - low) / (high - low);
  }

  /** The round numbers in order: 1, 2, 5, 10, 20, … */
  private static long round(int index) {
    return ROUND.get(index % 3) * (long) StrictMath.pow(10, Math.floorDiv(index, 3));
  }

  private static Tick tick(long value) {
    return new Tick((double) value, Message.grouped(value));
  }

  private static String raised(int power) {
    return (power < 10 ? "" : raised(power / 10)) + "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(power % 10);
  }
}
