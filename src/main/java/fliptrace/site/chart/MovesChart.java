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
import java.util.function.ToLongFunction;

/** The length of each method's answers against size, under the judge's bound. */
final class MovesChart {
  static final List<Integer> SIDES = List.of(2, 4, 6, 8, 10, 12, 14, 16);

  private static final int LARGEST = SIDES.get(SIDES.size() - 1);

  private MovesChart() {}

  static Chart of(Costs costs, List<Method> methods) {
    Puzzle puzzle = costs.puzzle();
    List<Line> lines = new ArrayList<>();
    List<Chart.Key> legend = new ArrayList<>();
    List<Chart.Key> bounds = new ArrayList<>();
    List<Chart.Column> columns = new ArrayList<>();
    lines.add(bound(0, puzzle::bound));
    Message boundName = Message.of(puzzle.wantsFewest() ? "chart.ceiling" : "chart.bound");
    bounds.add(new Chart.Key(Stroke.BOUND, 0, boundName, Optional.of(puzzle.phrase("bound"))));
    Shape largest = new Shape(LARGEST, LARGEST);
    for (Method method : methods) {
      int series = Chart.series(puzzle, method);
      Message name = Chart.name(puzzle, method);
      if (puzzle.bound(largest, method) != puzzle.bound(largest)) {
        lines.add(0, bound(series, shape -> puzzle.bound(shape, method)));
        Message formula = puzzle.phrase("bound." + method.id());
        bounds.add(
            new Chart.Key(
                Stroke.BOUND, series, Message.of("chart.easy-bound"), Optional.of(formula)));
      }
      List<Sample> samples = costs.onSquares(method, Chart.affordable(method, SIDES));
      List<Point> points =
          samples.stream().map(each -> new Point(each.shape().rows(), each.moves())).toList();
      lines.add(new Line(Stroke.COUNTED, series, points));
      legend.add(new Chart.Key(Stroke.COUNTED, series, name, Optional.empty()));
      columns.add(new Chart.Column(name, samples, Sample::moves));
    }
    legend.addAll(bounds);
    Plot plot = new Plot(Scale.sides(SIDES), Scale.fromZero(Plot.highest(lines)), lines);
    return new Chart(plot, legend, List.of(), columns, Message.of("chart.moves.note"));
  }

  private static Line bound(int series, ToLongFunction<Shape> bound) {
    List<Point> points = new ArrayList<>();
    for (int side = SIDES.get(0); side <= LARGEST; side++) {
      points.add(new Point(side, (double) bound.applyAsLong(new Shape(side, side))));
    }
    return new Line(Stroke.BOUND, series, points);
  }
}
