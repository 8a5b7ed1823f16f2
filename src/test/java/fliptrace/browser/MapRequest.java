package fliptrace.browser;

import fliptrace.board.Board;
import java.util.Map;

/** A page's request, made in Java. */
record MapRequest(Map<String, Object> fields) implements Request {
  static int[][] cells(Board board) {
    int[][] cells = new int[board.rows()][board.columns()];
    for (int at = 0; at < board.shape().cells(); at++) {
      int row = at / board.columns();
      cells[row][at % board.columns()] = board.get(row, at % board.columns());
    }
    return cells;
  }

  @Override
  public String text(String name) {
    return fields.getOrDefault(name, "").toString();
  }

  @Override
  public int[][] grid(String name) {
    return (int[][]) fields.getOrDefault(name, new int[0][]);
  }
}
