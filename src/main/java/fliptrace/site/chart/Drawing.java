package fliptrace.site.chart;

import fliptrace.site.chart.Plot.Line;
import fliptrace.site.chart.Plot.Stroke;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.DefaultXYDataset;

/**
 * A plot as JFreeChart draws it. The margins are fixed and the browser aligns the labels, so no
 * coordinate depends on a font's measures, and every machine gives the same bytes.
 *
 * @param markers the path of each series' marker, for the legend
 */
record Drawing(List<Charts.Mark> marks, List<String> markers) {
  static final int WIDTH = 600;
  static final int HEIGHT = 380;

  /** One at a time: Batik's number formats are shared, and are not safe between threads. */
  static synchronized Drawing of(Plot plot) {
    Font font = ChartFont.get();
    Canvas canvas = new Canvas();
    XYPlot chart = new XYPlot();
    chart.setDomainAxis(axis(plot.across(), font, canvas, "chart-tick across"));
    chart.setRangeAxis(axis(plot.up(), font, canvas, "chart-tick up"));
    frame(chart, canvas);
    chart.setDomainGridlinesVisible(plot.across().logarithmic());
    chart.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    for (int index = 0; index < plot.lines().size(); index++) {
      chart.setDataset(index, dataset(plot.lines().get(index)));
      chart.setRenderer(index, renderer(plot.lines().get(index), canvas));
    }
    chart.draw(canvas.graphics(), new Rectangle2D.Double(0, 0, WIDTH, HEIGHT), null, null, null);
    List<String> markers = new ArrayList<>();
    for (int series = 1; series <= Markers.COUNT; series++) {
      markers.add(canvas.pathData(Markers.of(series)));
    }
    return new Drawing(canvas.marks(), markers);
  }

  private static void frame(XYPlot chart, Canvas canvas) {
    AxisSpace below = new AxisSpace();
    below.setBottom(28);
    AxisSpace beside = new AxisSpace();
    beside.setLeft(42);
    chart.setFixedDomainAxisSpace(below);
    chart.setFixedRangeAxisSpace(beside);
    chart.setInsets(new RectangleInsets(10, 0, 0, 6));
    chart.setAxisOffset(RectangleInsets.ZERO_INSETS);
    chart.setBackgroundPaint(null);
    chart.setOutlineVisible(false);
    chart.setDomainGridlinePaint(canvas.paintFor("chart-grid"));
    chart.setRangeGridlinePaint(canvas.paintFor("chart-grid"));
    chart.setDomainGridlineStroke(new BasicStroke());
    chart.setRangeGridlineStroke(new BasicStroke());
  }

  private static ValueAxis axis(Scale scale, Font font, Canvas canvas, String cssClass) {
    List<NumberTick> ticks = new ArrayList<>();
    TextAnchor origin = TextAnchor.BASELINE_LEFT;
    scale
        .ticks()
        .forEach(tick -> ticks.add(new NumberTick(tick.value(), tick.label(), origin, origin, 0)));
    ValueAxis axis =
        scale.logarithmic()
            ? new LogAxis() {
              @Override
              public List<NumberTick> refreshTicks(
                  Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
                return ticks;
              }
            }
            : new NumberAxis() {
              @Override
              public List<NumberTick> refreshTicks(
                  Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
                return ticks;
              }
            };
    axis.setRange(scale.low(), scale.high());
    axis.setAxisLineVisible(false);
    axis.setTickMarksVisible(false);
    axis.setTickLabelFont(font);
    axis.setTickLabelInsets(new RectangleInsets(9, 0, 0, 6));
    axis.setTickLabelPaint(canvas.paintFor(cssClass));
    return axis;
  }

  private static DefaultXYDataset dataset(Line line) {
    double[] xs = line.points().stream().mapToDouble(Plot.Point::x).toArray();
    double[] ys = line.points().stream().mapToDouble(Plot.Point::y).toArray();
    DefaultXYDataset dataset = new DefaultXYDataset();
    dataset.addSeries(line.series(), new double[][] {xs, ys});
    return dataset;
  }

  private static XYLineAndShapeRenderer renderer(Line line, Canvas canvas) {
    boolean marked = line.stroke() == Stroke.COUNTED || line.stroke() == Stroke.POINTS;
    XYLineAndShapeRenderer renderer =
        new XYLineAndShapeRenderer(line.stroke() != Stroke.POINTS, marked);
    renderer.setDrawSeriesLineAsPath(true);
    renderer.setSeriesPaint(0, canvas.paintFor(line.stroke().cssClass(line.series())));
    renderer.setSeriesShape(0, Markers.of(line.series()));
    renderer.setDrawOutlines(false);
    renderer.setUseFillPaint(true);
    renderer.setSeriesFillPaint(0, canvas.paintFor(Stroke.POINTS.cssClass(line.series())));
    return renderer;
  }
}
