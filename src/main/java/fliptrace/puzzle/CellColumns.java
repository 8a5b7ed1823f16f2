package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Cells as the columns of a working, each headed by its place. */
public record CellColumns(List<Cell> cells) {
  /** As many as fit across a phone; also the cross of the judge's refrigerator. */
  public static final int MOST = 7;

  /** The {@link #MOST} of these cells that are nearest to one, in their given order. */
  public static CellColumns around(Cell centre, List<Cell> cells) {
    List<Cell> kept = new ArrayList<>(cells);
    while (kept.size() > MOST) {
      int farthest = 0;
      for (int at = 1; at < kept.size(); at++) {
        if (distance(centre, kept.get(at)) >= distance(centre, kept.get(farthest))) {
          farthest = at;
        }
      }
      kept.remove(farthest);
    }
    return new CellColumns(kept);
  }

  public Working.Builder working(int modulus) {
    return Working.columns(headings(), modulus);
  }

  public List<String> headings() {
    List<String> headings = new ArrayList<>();
    cells.forEach(cell -> headings.add(name(cell)));
    return headings;
  }

  public int[] values(ToIntFunction<Cell> value) {
    int[] values = new int[cells.size()];
    for (int at = 0; at < values.length; at++) {
      values[at] = value.applyAsInt(cells.get(at));
    }
    return values;
  }

  public int[] on(Board board) {
    return values(cell -> board.get(cell.row(), cell.column()));
  }

  /** What a panel of numbers holds now. */
  public int[] on(Sheet sheet) {
    return values(
        cell -> Integer.parseInt(sheet.get(cell.row(), cell.column()).replace(Sheet.HOLE, "0")));
  }

  /** Narrower than in a caption. */
  static String name(Cell cell) {
    return "(" + (cell.row() + 1) + "," + (cell.column() + 1) + ")";
  }

  private static int distance(Cell one, Cell other) {
    return Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column());
  }
}
