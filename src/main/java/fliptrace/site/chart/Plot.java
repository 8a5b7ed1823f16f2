package fliptrace.site.chart;

import java.util.List;
import java.util.Locale;

/** What a chart draws, in the units of its data and in no language. Later lines lie on top. */
record Plot(Scale across, Scale up, List<Line> lines) {
  /** A point whose height is not a number breaks its line. */
  record Point(double x, double y) {}

  /** What a line stands for; the stylesheet has a class for each. */
  enum Stroke {
    /** Counted points, each with a marker, joined up. */
    COUNTED,
    /** Counted points alone. */
    POINTS,
    STEMS,
    THEORY,
    BOUND;

    String cssClass(int series) {
      return "chart-" + name().toLowerCase(Locale.ROOT) + " series-" + series;
    }
  }

  /**
   * One line of a chart.
   *
   * @param series from 1, which decides colour, dash and marker; 0 for a line of no method
   */
  record Line(Stroke stroke, int series, List<Point> points) {}

  static double highest(List<Line> lines) {
    return lines.stream()
        .flatMap(line -> line.points().stream())
        .mapToDouble(Point::y)
        .filter(Double::isFinite)
        .max()
        .orElse(0);
  }
}
