package fliptrace.puzzle.lights;

import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The presses that have reached a cell when the chase comes to clear it: its own first, then those
 * above it and beside it.
 */
record Reach(int centre, List<Cell> presses) {
  static Reach of(PressRule rule, Shape shape, Cell cell) {
    List<Cell> presses = new ArrayList<>();
    rule.effects(
        shape,
        Move.at(cell.row(), cell.column()),
        (row, column, amount) -> {
          if (row <= cell.row()) {
            presses.add(new Cell(row, column));
          }
        });
    return new Reach(rule.centre(), presses);
  }

  /** What they add to the cell, such as {@code 2·x₂ + x₁ + x₃}. */
  String sum(Function<Cell, String> text) {
    List<String> terms = new ArrayList<>();
    for (Cell press : presses) {
      terms.add(Formulas.term(terms.isEmpty() ? centre : 1, text.apply(press)));
    }
    return String.join(" + ", terms);
  }

  void show(Sheet sheet) {
    for (Cell press : presses) {
      sheet.show(Role.SOURCE, press.row(), press.column());
    }
  }

  /** The presses in {@code sheet}, and the cell that they reach on the board. */
  List<Step.Highlight> pointers(Sheet sheet, Sheet board) {
    List<Step.Highlight> pointers = new ArrayList<>();
    for (Cell press : presses) {
      pointers.add(sheet.area(Role.SOURCE, press.row(), press.column(), 1, 1));
    }
    pointers.add(board.area(Role.FOCUS, presses.get(0).row(), presses.get(0).column(), 1, 1));
    return pointers;
  }
}
