package fliptrace.play;

import fliptrace.board.SplitMix64;
import java.util.ArrayList;
import java.util.List;

/**
 * Places a graph's nodes so that each pair lies about as far apart as the shortest path between
 * them is long (stress majorization).
 */
final class Springs {
  private static final int ROUNDS = 120;

  private final int[][] distance;

  Springs(int nodes, List<int[]> edges) {
    distance = new int[nodes][nodes];
    for (int from = 0; from < nodes; from++) {
      for (int to = 0; to < nodes; to++) {
        distance[from][to] = from == to ? 0 : nodes;
      }
    }
    for (int[] edge : edges) {
      distance[edge[0]][edge[1]] = 1;
      distance[edge[1]][edge[0]] = 1;
    }
    for (int via = 0; via < nodes; via++) {
      for (int[] row : distance) {
        for (int to = 0; to < nodes; to++) {
          row[to] = Math.min(row[to], row[via] + distance[via][to]);
        }
      }
    }
    // Parts that no path joins would otherwise fly far apart.
    int apart = (int) Math.sqrt(nodes) + 1;
    for (int[] row : distance) {
      for (int to = 0; to < nodes; to++) {
        row[to] = row[to] == nodes ? apart : row[to];
      }
    }
  }

  /** Where the nodes come to rest from random places, with the longest extent across. */
  List<Point> settle(SplitMix64 random) {
    List<Point> places = new ArrayList<>();
    for (int node = 0; node < distance.length; node++) {
      places.add(new Point(random.nextInt(1000) / 100.0, random.nextInt(1000) / 100.0));
    }
    for (int round = 0; round < ROUNDS && places.size() > 1; round++) {
      for (int node = 0; node < places.size(); node++) {
        places.set(node, pulled(places, node));
      }
    }
    return levelled(places);
  }

  /** The mean of where each other node would have it, in which near ones count most. */
  private Point pulled(List<Point> places, int node) {
    Point sum = new Point(0, 0);
    double weights = 0;
    for (int other = 0; other < places.size(); other++) {
      if (other != node) {
        int length = distance[node][other];
        Point away = places.get(node).minus(places.get(other)).unit();
        sum = sum.plus(places.get(other).plus(away.times(length)).times(1.0 / (length * length)));
        weights += 1.0 / (length * length);
      }
    }
    return sum.times(1 / weights);
  }

  /** Turned onto its main axis, and mirrored so that the first node is at the upper left. */
  private static List<Point> levelled(List<Point> places) {
    Point centre = new Point(0, 0);
    for (Point place : places) {
      centre = centre.plus(place.times(1.0 / places.size()));
    }
    // Squared as complex numbers, opposite directions add up; the sum has twice the axis's angle.
    Point doubled = new Point(0, 0);
    for (Point place : places) {
      Point at = place.minus(centre);
      doubled = doubled.plus(new Point(at.x() * at.x() - at.y() * at.y(), 2 * at.x() * at.y()));
    }
    Point axis = doubled.unit().plus(new Point(1, 0)).unit();
    Point first = places.get(0).minus(centre);
    Point right = axis.times(first.dot(axis) > 0 ? -1 : 1);
    Point down = axis.across().times(first.dot(axis.across()) > 0 ? -1 : 1);
    List<Point> turned = new ArrayList<>();
    for (Point place : places) {
      turned.add(new Point(place.dot(right), place.dot(down)));
    }
    return turned;
  }
}
