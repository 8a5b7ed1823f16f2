package fliptrace.play;

import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a graph's lights stand in a picture {@link #WIDTH} wide. Of a few drawings it takes the
 * tidiest whose lights are large enough to tap, or else a lattice. The same graph always gets the
 * same one.
 */
record GraphLayout(List<Point> places, int radius, int height) {
  static final int WIDTH = 1000;

  private static final int MOST_ACROSS = 7;
  static final int MOST = MOST_ACROSS * MOST_ACROSS;

  private static final int SMALLEST_RADIUS = 44;
  private static final int LARGEST_RADIUS = 72;
  private static final int MARGIN = 95;
  private static final int TALLEST = 810;
  private static final int LONGEST_STEP = 330;
  private static final int TRIES = 6;

  /** A start that is written as a grid keeps that arrangement. */
  static GraphLayout of(Network network, Shape start) {
    int nodes = network.lights();
    if (start.rows() > 1 && Math.max(start.rows(), start.columns()) <= MOST_ACROSS) {
      return fitted(Lattice.inReadingOrder(nodes, start.columns()));
    }
    List<int[]> edges = Wires.edges(network);
    List<GraphLayout> drawings = new ArrayList<>();
    Springs springs = new Springs(nodes, edges);
    SplitMix64 random = new SplitMix64(1);
    for (int tries = 0; tries < TRIES; tries++) {
      drawings.add(fitted(springs.settle(random)));
    }
    drawings.add(fitted(ring(nodes)));
    GraphLayout best = null;
    int least = Integer.MAX_VALUE;
    for (GraphLayout drawing : drawings) {
      int clutter = drawing.radius < SMALLEST_RADIUS ? least : drawing.clutter(edges);
      if (clutter < least) {
        best = drawing;
        least = clutter;
      }
    }
    int across = Math.min(MOST_ACROSS, (int) Math.ceil(Math.sqrt(nodes)) + 1);
    return best == null ? fitted(Lattice.withShortEdges(nodes, across, edges)) : best;
  }

  /** The lights, other than its ends, that a straight edge would touch. */
  List<Point> inTheWay(int from, int to) {
    List<Point> touched = new ArrayList<>();
    for (int node = 0; node < places.size(); node++) {
      Point at = places.get(node);
      if (node != from
          && node != to
          && at.distanceToSegment(places.get(from), places.get(to)) < radius * 1.2) {
        touched.add(at);
      }
    }
    return touched;
  }

  /** An edge that must bend round a light is as bad as three crossings. */
  private int clutter(List<int[]> edges) {
    int clutter = 0;
    for (int at = 0; at < edges.size(); at++) {
      int[] edge = edges.get(at);
      clutter += 3 * inTheWay(edge[0], edge[1]).size();
      for (int before = 0; before < at; before++) {
        clutter += parts(edge, edges.get(before)) && parts(edges.get(before), edge) ? 1 : 0;
      }
    }
    return clutter;
  }

  /** Whether the line through one edge has the other's ends on opposite sides. */
  private boolean parts(int[] edge, int[] other) {
    Point from = places.get(edge[0]);
    Point to = places.get(edge[1]);
    return places.get(other[0]).side(from, to) * places.get(other[1]).side(from, to) < 0;
  }

  /** Rounded, since engines differ in a sine's last digits. */
  private static List<Point> ring(int nodes) {
    List<Point> places = new ArrayList<>();
    for (int node = 0; node < nodes; node++) {
      double angle = 2 * Math.PI * node / nodes;
      places.add(
          new Point(
              Math.floor(Math.sin(angle) * 999 + 0.3), Math.floor(0.3 - Math.cos(angle) * 999)));
    }
    return places;
  }

  private static GraphLayout fitted(List<Point> drawn) {
    Point least = drawn.get(0);
    Point most = least;
    double nearest = Double.MAX_VALUE;
    for (int node = 0; node < drawn.size(); node++) {
      Point at = drawn.get(node);
      least = new Point(Math.min(least.x(), at.x()), Math.min(least.y(), at.y()));
      most = new Point(Math.max(most.x(), at.x()), Math.max(most.y(), at.y()));
      for (int before = 0; before < node; before++) {
        nearest = Math.min(nearest, at.minus(drawn.get(before)).length());
      }
    }
    Point size = most.minus(least);
    double scale =
        1
            / Math.max(
                Math.max(size.x() / (WIDTH - 2 * MARGIN), size.y() / TALLEST),
                nearest / LONGEST_STEP);
    Point corner = new Point((WIDTH - size.x() * scale) / 2, MARGIN);
    List<Point> places = new ArrayList<>();
    for (Point at : drawn) {
      Point placed = corner.plus(at.minus(least).times(scale));
      places.add(new Point(Math.floor(placed.x() + 0.5), Math.floor(placed.y() + 0.5)));
    }
    int radius = (int) Math.min(LARGEST_RADIUS, nearest * scale / 3);
    return new GraphLayout(places, radius, (int) (size.y() * scale) + 2 * MARGIN);
  }
}
