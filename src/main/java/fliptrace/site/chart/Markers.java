package fliptrace.site.chart;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/**
 * The shapes that tell series apart without colour, centred on the origin. The first is a ring, so
 * that another at the same point shows inside it.
 */
final class Markers {
  static final int COUNT = 5;

  private Markers() {}

  static Shape of(int series) {
    return switch (series) {
      case 1 -> new Ellipse2D.Double(-5.5, -5.5, 11, 11);
      case 2 -> polygon(4, 5.2, 45);
      case 3 -> polygon(3, 6, 0);
      case 4 -> polygon(4, 5.2, 0);
      default -> polygon(3, 6, 180);
    };
  }

  private static Shape polygon(int corners, double radius, double degreesTurned) {
    Path2D path = new Path2D.Double();
    for (int corner = 0; corner < corners; corner++) {
      double angle = Math.toRadians(degreesTurned + 360.0 * corner / corners);
      double x = radius * StrictMath.sin(angle);
      double y = -radius * StrictMath.cos(angle);
      if (corner == 0) {
        path.moveTo(x, y);
      } else {
        path.lineTo(x, y);
      }
    }
    path.closePath();
    return path;
  }
}
