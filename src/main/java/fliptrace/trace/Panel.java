package fliptrace.trace;

import fliptrace.message.Message;
import java.util.List;

/**
 * A labelled grid of values, as it starts.
 *
 * @param slot its place in the figure, 0 to 2 from the left; a later panel takes the place of an
 *     earlier one in the same slot
 * @param firstStep the step, counted from 0, at which it appears
 * @param aligned whether its cell (r, c) stands for the board's cell (r, c)
 * @param cells the values in reading order; an empty one is not known yet
 */
public record Panel(
    String id,
    Message title,
    Look look,
    int slot,
    int firstStep,
    boolean aligned,
    List<String> rowLabels,
    List<String> columnLabels,
    List<String> cells) {

  public int rows() {
    return rowLabels.size();
  }

  public int columns() {
    return columnLabels.size();
  }
}
