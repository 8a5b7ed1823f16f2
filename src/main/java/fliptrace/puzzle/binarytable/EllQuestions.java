package fliptrace.puzzle.binarytable;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.trace.Question;
import fliptrace.trace.Question.Objection;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;

/** Asks for an L on the board. Every L that does the job is right, not only the solver's. */
record EllQuestions(Sheet board) {
  /** In a swept row, everything before the cell in reading order is finished. */
  Question inRow(Cell cell) {
    List<Objection> finished = rowsAbove(cell.row());
    if (cell.column() > 0) {
      Message reason = Message.of("binary-table.ask.ell.left", cell);
      finished.add(new Objection(cell.row(), 0, 1, cell.column(), reason));
    }
    return clearing(cell, finished);
  }

  /** In the odd column, the swept rows are finished, and so is its upper cell once passed. */
  Question inOddColumn(Cell cell) {
    int top = board.rows() - 2;
    List<Objection> finished = rowsAbove(top);
    if (cell.row() > top) {
      Message reason = Message.of("binary-table.ask.ell.upper", new Cell(top, 0));
      finished.add(new Objection(top, 0, 1, 1, reason));
    }
    return clearing(cell, finished);
  }

  /** Any column with an even number of columns on each side may be the odd one out. */
  Question whichColumn() {
    int top = board.rows() - 2;
    List<List<Cell>> answers = new ArrayList<>();
    List<Objection> objections = new ArrayList<>();
    if (top > 0) {
      Message reason = Message.of("binary-table.ask.odd-column.above");
      objections.add(new Objection(0, 0, top, board.columns(), reason));
    }
    for (int column = 0; column < board.columns(); column++) {
      if (column % 2 == 0) {
        answers.add(List.of(new Cell(top, column), new Cell(top + 1, column)));
      } else {
        Message reason = Message.of("binary-table.ask.odd-column.splits", column + 1, column);
        objections.add(new Objection(top, column, 2, 1, reason));
      }
    }
    return new Question.Pick(
        Message.of("binary-table.ask.odd-column", board.columns()),
        List.of(board.area(Role.SOURCE, top, 0, 2, board.columns())),
        board.index(),
        answers,
        objections,
        Message.of("binary-table.ask.odd-column.wrong"));
  }

  /** Any L of the set that clears the block may come next. */
  Question inBlock(Square block, int pattern) {
    return inSquare(
        block,
        pattern,
        Message.of("binary-table.ask.block", Square.moves(pattern)),
        Message.of("binary-table.ask.block.wrong"));
  }

  /** Any L of the set that flips the rest of a square's planned pattern may come next. */
  Question planned(Square square, int pattern) {
    String picture = Square.picture(pattern);
    return inSquare(
        square,
        pattern,
        Message.of("binary-table.ask.planned", picture),
        Message.of("binary-table.ask.planned.wrong", picture));
  }

  /** Any of the square's Ls through the cell that is still unplayed may come next. */
  Question through(Cell cell, Square square, List<Integer> unplayed) {
    List<List<Cell>> answers = new ArrayList<>();
    unplayed.forEach(ell -> answers.add(square.cells(ell)));
    return new Question.Pick(
        Message.of("binary-table.ask.through", cell),
        List.of(
            board.area(Role.SOURCE, square.top(), square.left(), 2, 2),
            board.area(Role.FOCUS, cell.row(), cell.column(), 1, 1)),
        board.index(),
        answers,
        outside(square),
        Message.of("binary-table.ask.through.wrong", cell));
  }

  private Question inSquare(Square square, int pattern, Message prompt, Message wrong) {
    List<List<Cell>> answers = new ArrayList<>();
    Square.ellsClearing(pattern).forEach(ell -> answers.add(square.cells(ell)));
    Step.Highlight pointer = board.area(Role.SOURCE, square.top(), square.left(), 2, 2);
    return new Question.Pick(
        prompt, List.of(pointer), board.index(), answers, outside(square), wrong);
  }

  private Question clearing(Cell cell, List<Objection> finished) {
    List<List<Cell>> answers = new ArrayList<>();
    for (int top = Math.max(cell.row() - 1, 0); top <= cell.row(); top++) {
      for (int left = Math.max(cell.column() - 1, 0); left <= cell.column(); left++) {
        for (int ell : Square.ELLS) {
          List<Cell> cells = new Square(top, left).cells(ell);
          boolean fits = top + 1 < board.rows() && left + 1 < board.columns();
          if (fits && cells.contains(cell) && !touches(cells, finished)) {
            answers.add(cells);
          }
        }
      }
    }
    List<Step.Highlight> pointers = new ArrayList<>();
    for (Objection part : finished) {
      pointers.add(board.area(Role.DONE, part.row(), part.column(), part.rows(), part.columns()));
    }
    pointers.add(board.area(Role.FOCUS, cell.row(), cell.column(), 1, 1));
    return new Question.Pick(
        Message.of("binary-table.ask.ell", cell),
        pointers,
        board.index(),
        answers,
        finished,
        Message.of("binary-table.ask.ell.shape", cell));
  }

  private List<Objection> rowsAbove(int row) {
    List<Objection> finished = new ArrayList<>();
    if (row > 0) {
      Message reason = Message.of("binary-table.ask.ell.above", row + 1);
      finished.add(new Objection(0, 0, row, board.columns(), reason));
    }
    return finished;
  }

  /** The rest of the board, as the rectangles above, below, left and right of the square. */
  private List<Objection> outside(Square square) {
    Message stray = Message.of("binary-table.ask.outside");
    int below = square.top() + 2;
    int right = square.left() + 2;
    List<Objection> parts = new ArrayList<>();
    parts.add(new Objection(0, 0, square.top(), board.columns(), stray));
    parts.add(new Objection(below, 0, board.rows() - below, board.columns(), stray));
    parts.add(new Objection(square.top(), 0, 2, square.left(), stray));
    parts.add(new Objection(square.top(), right, 2, board.columns() - right, stray));
    parts.removeIf(part -> part.rows() == 0 || part.columns() == 0);
    return parts;
  }

  private static boolean touches(List<Cell> cells, List<Objection> parts) {
    for (Objection part : parts) {
      for (Cell cell : cells) {
        int down = cell.row() - part.row();
        int across = cell.column() - part.column();
        if (down >= 0 && down < part.rows() && across >= 0 && across < part.columns()) {
          return true;
        }
      }
    }
    return false;
  }
}
