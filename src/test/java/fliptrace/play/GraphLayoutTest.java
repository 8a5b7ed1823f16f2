package fliptrace.play;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Board;
import fliptrace.board.Network;
import fliptrace.catalog.Catalog;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphLayoutTest {
  @Test
  void lightsLieInThePictureApartAndLargeEnoughToTap() {
    Random random = new Random(1);
    for (int lights = 1; lights <= GraphLayout.MOST; lights += 1 + lights / 8) {
      StringBuilder edges = new StringBuilder();
      for (int to = 2; to <= lights; to++) {
        for (int from = 1; from < to; from++) {
          edges.append(random.nextInt(lights) < 1 + lights % 4 ? " " + from + "-" + to : "");
        }
      }
      GraphLayout layout = layout(graph(lights, edges.toString()));
      int radius = layout.radius();
      // A picture is at least 280 px wide, and a target must be 24.
      assertThat(2 * radius * 280.0 / GraphLayout.WIDTH).isGreaterThanOrEqualTo(24);
      List<Point> places = layout.places();
      assertThat(places).hasSize(lights);
      for (int light = 0; light < lights; light++) {
        Point at = places.get(light);
        assertThat((int) at.x()).isBetween(radius, GraphLayout.WIDTH - radius);
        assertThat((int) at.y()).isBetween(radius, layout.height() - radius);
        assertThat(places.subList(0, light))
            .allMatch(other -> Math.hypot(at.x() - other.x(), at.y() - other.y()) > 2.5 * radius);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "5, 1-2 1-3 2-4 3-4 3-5 4>5",
    "6, 1-4 4-2 2-6 6-3 3-5 5-1",
    "7, 1-2 1-3 2-4 2-5 3-6 3-7",
    "9, 1-5 5-9 2-6 6-7 3-4 4-8 1-2 2-3 5-6 6-4 9-7 7-8"
  })
  void edgesOfASimpleShapeDoNotCross(int lights, String text) {
    Board board = graph(lights, text);
    List<Point> places = layout(board).places();
    List<int[]> edges = Wires.edges(network(board));
    int crossings = 0;
    for (int[] one : edges) {
      for (int[] other : edges) {
        boolean meet =
            one[0] == other[0] || one[0] == other[1] || one[1] == other[0] || one[1] == other[1];
        crossings += !meet && line(places, one).intersectsLine(line(places, other)) ? 1 : 0;
      }
    }
    assertThat(crossings).isZero();
  }

  @Test
  void onlyAOneWayEdgeHasAHead() {
    Board board = graph(3, "1-2 3>2");
    assertThat(Wires.of(network(board), layout(board)))
        .map(wire -> (Map<?, ?>) wire)
        .map(wire -> wire.get("from") + ("".equals(wire.get("head")) ? "-" : ">") + wire.get("to"))
        .containsExactly("0-1", "2>1");
  }

  private static Line2D line(List<Point> places, int[] edge) {
    Point from = places.get(edge[0]);
    Point to = places.get(edge[1]);
    return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
  }

  private static Board graph(int lights, String edges) {
    String text = "start:" + " 0".repeat(lights) + "; edges: " + edges;
    return Catalog.board(Catalog.puzzle("switches"), "graph", text);
  }

  private static Network network(Board board) {
    return BoardData.network(board).orElseThrow();
  }

  private static GraphLayout layout(Board board) {
    return GraphLayout.of(network(board), board.shape());
  }
}
