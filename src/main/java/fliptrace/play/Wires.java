package fliptrace.play;

import static fliptrace.message.Tree.object;

import fliptrace.board.Network;
import java.util.ArrayList;
import java.util.List;

/** A graph's edges as SVG paths. One-way edges have a head, and edges bend round other lights. */
final class Wires {
  private static final double HEAD = 0.62;

  private Wires() {}

  /** Each edge once, as the light that it leaves and the one that it reaches. */
  static List<int[]> edges(Network network) {
    List<int[]> edges = new ArrayList<>();
    for (int from = 0; from < network.lights(); from++) {
      for (int to = 0; to < network.lights(); to++) {
        if (reaches(network, from, to) && (from < to || !reaches(network, to, from))) {
          edges.add(new int[] {from, to});
        }
      }
    }
    return edges;
  }

  static List<Object> of(Network network, GraphLayout layout) {
    List<Object> wires = new ArrayList<>();
    for (int[] edge : edges(network)) {
      wires.add(wire(layout, edge[0], edge[1], !reaches(network, edge[1], edge[0])));
    }
    return wires;
  }

  /** That is where a light's number stands, unless it would hide an arrow's head. */
  static boolean hasHeadAtUpperLeft(Network network, GraphLayout layout, int light) {
    for (int from = 0; from < network.lights(); from++) {
      Point way = layout.places().get(from).minus(layout.places().get(light));
      if (reaches(network, from, light)
          && !reaches(network, light, from)
          && way.x() < 0
          && way.y() < 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean reaches(Network network, int from, int to) {
    return network.amounts().get(to, from) != 0;
  }

  private static Object wire(GraphLayout layout, int from, int to, boolean oneWay) {
    Point start = layout.places().get(from);
    Point end = layout.places().get(to);
    int radius = layout.radius();
    List<Point> touched = layout.inTheWay(from, to);
    Point control = start.plus(end).times(0.5);
    if (!touched.isEmpty()) {
      double away = touched.get(0).side(start, end) > 0 ? -1 : 1;
      control = control.plus(end.minus(start).unit().across().times(away * 3 * radius));
    }
    Point back = control.minus(end).unit();
    Point tip = end.plus(back.times(radius));
    Point base = tip.plus(back.times(radius * HEAD));
    Point wing = back.across().times(radius * HEAD / 2);
    String line =
        "M" + start.written() + "Q" + control.written() + " " + (oneWay ? base : end).written();
    String head =
        "M" + tip.written() + "L" + base.plus(wing).written() + " " + base.minus(wing).written();
    return object("from", from, "to", to, "line", line, "head", oneWay ? head + "z" : "");
  }
}
