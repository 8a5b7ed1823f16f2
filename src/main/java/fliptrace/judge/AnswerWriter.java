package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import java.util.function.Consumer;

/**
 * Prints answers as a judge wants them, a piece at a time, since one may have millions of lines.
 */
public final class AnswerWriter {
  private static final int PIECE = 1 << 15;

  private final Form form;
  private final Consumer<String> out;
  private final StringBuilder text = new StringBuilder();

  public AnswerWriter(Judge judge, Consumer<String> out) {
    this.form = judge.form();
    this.out = out;
  }

  /** Cases are numbered from 1. */
  public void write(int number, Outcome outcome) {
    if (form == Form.NUMBERED_GRID) {
      text.append("PUZZLE #").append(number);
      endLine();
    }
    if (!(outcome instanceof Outcome.Solved solved)) {
      text.append(form.impossible());
      endLine();
    } else if (form == Form.MOVES || form == Form.COUNT) {
      text.append(solved.moves().count());
      endLine();
      if (form == Form.MOVES) {
        list(solved.moves());
      }
    } else {
      grid(solved.moves().counts().orElseThrow());
    }
  }

  public void flush() {
    out.accept(text.toString());
    text.setLength(0);
  }

  private void list(Moves moves) {
    for (Move move : moves) {
      for (Cell cell : move.cells()) {
        text.append(cell.row() + 1).append(' ').append(cell.column() + 1).append(' ');
      }
      text.setLength(text.length() - 1);
      endLine();
    }
  }

  private void grid(Board presses) {
    for (int row = 0; row < presses.rows(); row++) {
      for (int column = 0; column < presses.columns(); column++) {
        text.append(column == 0 ? "" : " ").append(presses.get(row, column));
      }
      endLine();
    }
  }

  private void endLine() {
    text.append('\n');
    if (text.length() >= PIECE) {
      flush();
    }
  }
}
