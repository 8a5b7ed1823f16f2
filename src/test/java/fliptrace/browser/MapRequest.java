package fliptrace.browser;

import static fliptrace.message.Tree.object;

import fliptrace.board.Board;
import fliptrace.play.BoardData;
import fliptrace.puzzle.Puzzle;
import java.util.Map;

/** A page's request, made in Java. */
record MapRequest(Map<String, Object> fields) implements Request {
  /** The fields that a page sends for this board. */
  static Map<String, Object> of(Puzzle puzzle, Board board) {
    Map<String, Object> fields = object("puzzle", puzzle.id(), "mod", puzzle.rule().modulus());
    fields.putAll(object("cells", cells(board), "rows", board.rows(), "columns", board.columns()));
    fields.putAll(BoardData.rule(puzzle, board));
    return fields;
  }

  /** No text gives a board of holes alone. */
  static boolean isWritable(Board board) {
    return !board.toLine(2).matches("[_/]+");
  }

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
