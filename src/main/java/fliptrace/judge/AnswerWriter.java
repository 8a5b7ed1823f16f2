package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.puzzle.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Prints answers as a judge wants them, a piece at a time, since one may have millions of lines.
 */
public final class AnswerWriter {
  private static final int PIECE = 1 << 15;

  private final Judge judge;
  private final Form form;
  private final Consumer<String> out;
  private final StringBuilder text = new StringBuilder();

  public AnswerWriter(Judge judge, Consumer<String> out) {
    this.judge = judge;
    this.form = judge.form();
    this.out = out;
  }

  /** Cases are numbered from 1. */
  public void write(int number, Board board, Outcome outcome) {
    if (form == Form.NUMBERED_GRID) {
      line("PUZZLE #" + number);
    }
    if (!(outcome instanceof Outcome.Solved solved)) {
      line(form.impossible());
      return;
    }
    Moves moves = solved.moves();
    switch (form) {
      case MOVES -> {
        line(moves.count());
        list(moves);
      }
      case NAMES -> {
        line(moves.count());
        names(board, moves).forEach(this::line);
      }
      case SORTED_NAMES -> line(String.join(" ", names(board, moves)));
      case FEWEST, FEWEST_TO_ALIKE -> line(moves.count());
      case ANSWERS -> line(judge.answers(board, outcome));
      case VALUES, NUMBERED_GRID, LEAST_GRID, QUIET_PATTERN -> grid(moves.counts().orElseThrow());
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

  private List<String> names(Board board, Moves moves) {
    Rule rule = judge.puzzle().on(board).rule();
    List<String> names = new ArrayList<>();
    for (Move move : moves) {
      names.add(rule.name(move));
    }
    return names;
  }

  private void grid(Board presses) {
    for (int row = 0; row < presses.rows(); row++) {
      for (int column = 0; column < presses.columns(); column++) {
        text.append(column == 0 ? "" : " ").append(presses.get(row, column));
      }
      endLine();
    }
  }

  private void line(Object whole) {
    text.append(whole);
    endLine();
  }

  private void endLine() {
    text.append('\n');
    if (text.length() >= PIECE) {
      flush();
    }
  }
}
