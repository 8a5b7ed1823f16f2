package fliptrace.play;

import java.util.ArrayList;
import java.util.List;

/** Nodes on the points of a square lattice, where none can crowd another. */
final class Lattice {
  private Lattice() {}

  static List<Point> inReadingOrder(int nodes, int across) {
    List<Point> places = new ArrayList<>();
    for (int node = 0; node < nodes; node++) {
      int row = node / across;
      places.add(new Point(node % across, row));
    }
    return places;
  }

  /** Two nodes, or a node and an empty point, change places while that shortens the edges. */
  static List<Point> withShortEdges(int nodes, int across, List<int[]> edges) {
    List<Point> places = inReadingOrder(across * across, across);
    double least = cost(places, edges);
    for (double before = least + 1; least < before; ) {
      before = least;
      for (int node = 0; node < nodes; node++) {
        for (int other = node + 1; other < places.size(); other++) {
          swap(places, node, other);
          double cost = cost(places, edges);
          if (cost < least) {
            least = cost;
          } else {
            swap(places, node, other);
          }
        }
      }
    }
    return new ArrayList<>(places.subList(0, nodes));
  }

  private static void swap(List<Point> places, int one, int other) {
    places.set(one, places.set(other, places.get(one)));
  }

  /** The sum of the squared lengths, where an edge that runs over a point counts double. */
  private static double cost(List<Point> places, List<int[]> edges) {
    double sum = 0;
    for (int[] edge : edges) {
      double across = Math.abs(places.get(edge[0]).x() - places.get(edge[1]).x());
      double down = Math.abs(places.get(edge[0]).y() - places.get(edge[1]).y());
      boolean runsOver = Math.max(across, down) > 1 && (across * down == 0 || across == down);
      sum += (across * across + down * down) * (runsOver ? 2 : 1);
    }
    return sum;
  }
}
