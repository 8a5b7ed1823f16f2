package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Sets out the terms of "each value times its weight": a line a cell, or subtotals by rows. */
final class WeightedSum {
  private static final int MOST_LINES = 6;

  private final Board values;
  private final Board weights;
  private final boolean numbered;

  private WeightedSum(Board values, Board weights, boolean numbered) {
    this.numbered = numbered;
    this.values = values;
    this.weights = weights;
  }

  /** Under a heading, which is text or a message. The caller adds the result. */
  static Working.Builder terms(Object heading, Board values, Board weights, int modulus) {
    return new WeightedSum(values, weights, false).terms(heading, modulus);
  }

  /** The same for a network, whose lights go by their numbers. */
  static Working.Builder numberedTerms(Object heading, Board values, Board weights, int modulus) {
    return new WeightedSum(inColumn(values), inColumn(weights), true).terms(heading, modulus);
  }

  private static Board inColumn(Board board) {
    int[][] rows = new int[board.rows() * board.columns()][1];
    for (int light = 0; light < rows.length; light++) {
      rows[light][0] = board.get(light / board.columns(), light % board.columns());
    }
    return Board.of(rows);
  }

  private Working.Builder terms(Object heading, int modulus) {
    Working.Builder working = Working.columns(List.of(heading), modulus);
    List<Cell> cells = Stage.nonZero(weights);
    if (cells.size() > MOST_LINES) {
      cells.removeIf(cell -> term(cell) == 0);
    }
    if (cells.size() > MOST_LINES) {
      byRows(cells, working);
    } else {
      byCells(cells, working);
    }
    return working;
  }

  private void byCells(List<Cell> cells, Working.Builder working) {
    for (Cell cell : cells) {
      int value = values.get(cell.row(), cell.column());
      int weight = weights.get(cell.row(), cell.column());
      Object name =
          numbered ? Message.of("stage.light.network", cell.row() + 1) : CellColumns.name(cell);
      working.plus(Message.of("stage.work.term", name, value, weight), term(cell));
    }
  }

  private void byRows(List<Cell> cells, Working.Builder working) {
    List<Integer> rows = new ArrayList<>();
    int[] subtotals = new int[values.rows()];
    for (Cell cell : cells) {
      if (subtotals[cell.row()] == 0) {
        rows.add(cell.row());
      }
      subtotals[cell.row()] += term(cell);
    }
    int band = (rows.size() + MOST_LINES - 1) / MOST_LINES;
    for (int from = 0; from < rows.size(); from += band) {
      int top = rows.get(from);
      int bottom = rows.get(Math.min(from + band, rows.size()) - 1);
      int subtotal = 0;
      for (int row = top; row <= bottom; row++) {
        subtotal += subtotals[row];
      }
      String key = top == bottom ? "stage.work.row" : "stage.work.rows";
      if (numbered) {
        key = top == bottom ? "stage.light.network" : "stage.work.lights";
      }
      working.plus(Message.of(key, top + 1, bottom + 1), subtotal);
    }
  }

  private int term(Cell cell) {
    return values.get(cell.row(), cell.column()) * weights.get(cell.row(), cell.column());
  }
}
