package fliptrace.site.pages;

import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.puzzle.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * A puzzle's matrix A: a row for each cell, a column for each move, and in it what the move adds.
 *
 * @param entries those that are not 0
 * @param rowBreaks the rows at which a new row of the board starts
 * @param columnBreaks the columns at which the moves of a new row of the board start
 */
public record MatrixPicture(
    List<String> rowLabels,
    List<String> columnLabels,
    List<Entry> entries,
    List<Integer> rowBreaks,
    List<Integer> columnBreaks) {

  /** Rows and columns count from 0. */
  public record Entry(int row, int column, int value) {}

  static MatrixPicture of(Rule rule, Shape shape) {
    List<Move> moves = new ArrayList<>();
    rule.forEachMove(shape, moves::add);
    List<Entry> entries = new ArrayList<>();
    List<Integer> columnBreaks = new ArrayList<>();
    List<String> columnLabels = new ArrayList<>();
    for (int index = 0; index < moves.size(); index++) {
      int move = index;
      List<Cell> cells = moves.get(move).cells();
      columnLabels.add(cells.size() == 1 ? label(cells.get(0)) : String.valueOf(move + 1));
      rule.effects(
          shape,
          moves.get(move),
          (row, column, amount) ->
              entries.add(
                  new Entry(row * shape.columns() + column, move, amount % rule.modulus())));
      if (move > 0 && topRow(moves.get(move)) != topRow(moves.get(move - 1))) {
        columnBreaks.add(move);
      }
    }
    entries.removeIf(entry -> entry.value() == 0);
    List<Integer> rowBreaks = new ArrayList<>();
    for (int row = 1; row < shape.rows(); row++) {
      rowBreaks.add(row * shape.columns());
    }
    List<String> rowLabels = new ArrayList<>();
    for (int cell = 0; cell < shape.cells(); cell++) {
      rowLabels.add(label(new Cell(cell / shape.columns(), cell % shape.columns())));
    }
    return new MatrixPicture(rowLabels, columnLabels, entries, rowBreaks, columnBreaks);
  }

  public int rows() {
    return rowLabels.size();
  }

  public int columns() {
    return columnLabels.size();
  }

  private static String label(Cell cell) {
    return (cell.row() + 1) + "," + (cell.column() + 1);
  }

  private static int topRow(Move move) {
    return move.cells().stream().mapToInt(Cell::row).min().orElseThrow();
  }
}
