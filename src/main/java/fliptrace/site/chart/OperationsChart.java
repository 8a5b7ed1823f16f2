package fliptrace.site.chart;

import fliptrace.cost.Costs;
import fliptrace.cost.Fit;
import fliptrace.cost.Sample;
import fliptrace.message.Message;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.site.chart.Plot.Line;
import fliptrace.site.chart.Plot.Point;
import fliptrace.site.chart.Plot.Stroke;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Counted operations against size on logarithmic axes, each method with its theory behind it. */
final class OperationsChart {
  private OperationsChart() {}

  static Chart of(Costs costs, List<Method> methods) {
    Puzzle puzzle = costs.puzzle();
    DoubleSummaryStatistics sides = new DoubleSummaryStatistics();
    DoubleSummaryStatistics counts = new DoubleSummaryStatistics();
    for (Method method : methods) {
      for (Sample sample : fit(costs, method).samples()) {
        sides.accept(sample.shape().rows());
        counts.accept(sample.operations());
      }
    }
    // Only counts set the range: an exponential curve leaves by the top and squashes nothing.
    Scale up = Scale.decades(counts.getMin(), counts.getMax());
    List<Line> lines = new ArrayList<>();
    List<Chart.Key> legend = new ArrayList<>();
    List<Chart.Column> columns = new ArrayList<>();
    List<Chart.Label> labels = new ArrayList<>();
    int largest = (int) sides.getMax();
    for (Method method : slowestFirst(costs, methods, largest)) {
      Fit fit = fit(costs, method);
      List<Sample> samples = fit.samples();
      int series = Chart.series(puzzle, method);
      List<Point> points =
          samples.stream().map(each -> new Point(each.shape().rows(), each.operations())).toList();
      List<Point> curve = theory(fit, largest, up);
      lines.add(0, new Line(Stroke.THEORY, series, curve));
      if (!curve.isEmpty()) {
        labels.add(new Chart.Label(series, method.growth().formula(), curve.get(curve.size() - 1)));
      }
      lines.add(new Line(Stroke.COUNTED, series, points));
      Message name = Chart.name(puzzle, method);
      legend.add(new Chart.Key(Stroke.COUNTED, series, name, Optional.of(remark(fit))));
      columns.add(new Chart.Column(name, samples, Sample::operations));
    }
    legend.add(new Chart.Key(Stroke.THEORY, 0, Message.of("chart.theory"), Optional.empty()));
    Message note =
        Message.of(
            "common.sentences", puzzle.phrase("operation"), Message.of("chart.operations.note"));
    Scale across = Scale.roundLogs(sides.getMin(), sides.getMax());
    return new Chart(new Plot(across, up, lines), legend, labels, columns, note);
  }

  /** So that the legend runs in the order of the lines, from the top down. */
  private static List<Method> slowestFirst(Costs costs, List<Method> methods, int side) {
    return methods.stream()
        .sorted(Comparator.comparingDouble(method -> -fit(costs, method).theory(side)))
        .toList();
  }

  private static Fit fit(Costs costs, Method method) {
    return new Fit(method.growth(), costs.onSquares(method, method.growth().sizes()));
  }

  private static Message remark(Fit fit) {
    String formula = fit.growth().formula();
    return fit.exponent().isPresent()
        ? Message.of(
            "chart.fitted",
            formula,
            String.format(Locale.ROOT, "%.2f", fit.exponent().getAsDouble()))
        : Message.of(fit.growth().exponential() ? "chart.exponential" : "chart.unfitted", formula);
  }

  /** The curve from the method's smallest board on, cut where it leaves the chart. */
  private static List<Point> theory(Fit fit, int largest, Scale up) {
    List<Point> points = new ArrayList<>();
    int side = fit.samples().get(0).shape().rows();
    while (side < largest) {
      int next = Math.min(largest, Math.max(side + 1, side * 5 / 4));
      Point from = new Point(side, fit.theory(side));
      Point to = new Point(next, fit.theory(next));
      if (to.y() > up.low() && from.y() < up.high()) {
        if (points.isEmpty()) {
          points.add(from.y() < up.low() ? crossing(from, to, up.low()) : from);
        }
        points.add(to.y() > up.high() ? crossing(from, to, up.high()) : to);
      }
      side = next;
    }
    return points;
  }

  /** Where a segment that is straight on logarithmic axes has this height. */
  private static Point crossing(Point from, Point to, double height) {
    double share = StrictMath.log(height / from.y()) / StrictMath.log(to.y() / from.y());
    return new Point(from.x() * StrictMath.pow(to.x() / from.x(), share), height);
  }
}
