package fliptrace.board;

import java.util.List;

/** A move, named by the cells that a judge's output lists: one for a press, three for an L. */
public record Move(List<Cell> cells) {
  public Move {
    cells = List.copyOf(cells);
  }

  public static Move at(int row, int column) {
    return new Move(List.of(new Cell(row, column)));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Cell cell : cells) {
      text.append(text.length() == 0 ? "" : ", ").append(cell);
    }
    return text.toString();
  }
}
