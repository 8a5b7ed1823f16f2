package fliptrace.site.chart;

import fliptrace.board.Shape;
import fliptrace.cost.Costs;
import fliptrace.cost.Sample;
import fliptrace.message.Message;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.site.chart.Plot.Line;
import fliptrace.site.chart.Plot.Point;
import fliptrace.site.chart.Plot.Stroke;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * How many moves each method spends beyond the fewest, on every small size where that is proven.
 */
final class GapChart {
  static final List<Integer> SIDES = List.of(2, 3, 4, 5, 6, 7, 8, 9, 10);

  /** Methods stand side by side at each size, so that equal gaps do not hide each other. */
  private static final double SPACING = 0.24;

  private static final double WIDEST_GROUP = 0.6;

  private GapChart() {}

  static Chart of(Costs costs, List<Method> methods) {
    Puzzle puzzle = costs.puzzle();
    List<Sample> shortest =
        SIDES.stream()
            .map(side -> costs.shortest(new Shape(side, side)))
            .filter(Sample::minimal)
            .toList();
    List<Integer> proven = shortest.stream().map(sample -> sample.shape().rows()).toList();
    ToDoubleFunction<Sample> extra =
        sample -> sample.moves() - costs.shortest(sample.shape()).moves();
    Scale across = Scale.sides(SIDES);
    List<Line> lines = new ArrayList<>();
    List<Chart.Key> legend = new ArrayList<>();
    List<Chart.Column> columns = new ArrayList<>();
    double spacing = Math.min(SPACING, WIDEST_GROUP / Math.max(1, methods.size() - 1));
    double shift = -spacing * (methods.size() - 1) / 2;
    for (Method method : methods) {
      List<Sample> samples = costs.onSquares(method, Chart.affordable(method, proven));
      List<Point> gaps = new ArrayList<>();
      List<Point> stems = new ArrayList<>();
      for (Sample sample : samples) {
        double x = sample.shape().rows() + shift;
        Point gap = new Point(x, extra.applyAsDouble(sample));
        gaps.add(gap);
        stems.addAll(List.of(new Point(x, 0), gap, new Point(x, Double.NaN)));
      }
      int series = Chart.series(puzzle, method);
      lines.add(0, new Line(Stroke.STEMS, series, stems));
      lines.add(new Line(Stroke.POINTS, series, gaps));
      Message name = Chart.name(puzzle, method);
      legend.add(new Chart.Key(Stroke.STEMS, series, name, Optional.empty()));
      columns.add(new Chart.Column(name, samples, extra));
      shift += spacing;
    }
    Message optimum = Message.of("chart.shortest");
    List<Point> floor = List.of(new Point(across.low(), 0), new Point(across.high(), 0));
    lines.add(0, new Line(Stroke.BOUND, 0, floor));
    legend.add(new Chart.Key(Stroke.BOUND, 0, optimum, Optional.empty()));
    columns.add(new Chart.Column(optimum, shortest, Sample::moves));
    Plot plot = new Plot(across, Scale.fromZero(Plot.highest(lines)), lines);
    return new Chart(plot, legend, List.of(), columns, Message.of("chart.gap.note"));
  }
}
