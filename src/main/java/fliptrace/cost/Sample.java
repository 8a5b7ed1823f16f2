package fliptrace.cost;

import fliptrace.board.Shape;
import java.util.List;
import java.util.Locale;

/**
 * What one method cost on the seeded boards of one shape: means and maxima.
 *
 * @param minimal whether every answer was proven shortest
 */
public record Sample(
    String puzzle,
    String method,
    Shape shape,
    int boards,
    double operations,
    long mostOperations,
    double moves,
    long mostMoves,
    boolean minimal) {

  public static final String CSV_HEADER =
      "puzzle,method,rows,columns,boards,operations,operations_max,moves,moves_max\n";

  public static String csv(List<Sample> samples) {
    StringBuilder text = new StringBuilder(CSV_HEADER);
    samples.forEach(sample -> text.append(sample.csvLine()));
    return text.toString();
  }

  public String csvLine() {
    return String.format(
        Locale.ROOT,
        "%s,%s,%d,%d,%d,%.2f,%d,%.2f,%d\n",
        puzzle,
        method,
        shape.rows(),
        shape.columns(),
        boards,
        operations,
        mostOperations,
        moves,
        mostMoves);
  }
}
