package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells how the chase writes every press in terms of the first row. A narrow board shows all the
 * expressions as text on their cells; a wide one shows the newest row's as rows of coefficients.
 */
final class ExpressionNarrator {
  /** Further down, a row at a time is enough. */
  private static final int ROWS_BY_CELL = 5;

  private final PressRule rule;
  private final Board board;
  private final Stage stage;
  private final Recorder recorder;
  private final int n;
  private final int m;
  private final boolean asText;
  private final Sheet sheet;
  private final int[][][] presses;

  ExpressionNarrator(PressRule rule, Board board, Stage stage) {
    this.rule = rule;
    this.board = board;
    this.stage = stage;
    recorder = stage.recorder();
    n = board.rows();
    m = board.columns();
    presses = new int[n + 1][m][];
    // Coefficients of two digits make an expression half as long again.
    asText = m <= (rule.modulus() < 10 ? 5 : 3);
    if (asText) {
      Message title = Message.of("lights.expressions");
      sheet = recorder.panel("expressions", title, Look.TEXT, 1, n + 1, m).aligned();
      sheet.rowLabels(Formulas.rowsAndImaginary(n));
    } else {
      Message title = Message.of("lights.coefficients");
      sheet = recorder.panel("coefficients", title, Look.MATRIX, 1, m, m + 1);
      sheet.columnLabels(Formulas.headings(m, "+"));
    }
  }

  void unknownsNamed(int[][] firstRow) {
    for (int column = 0; column < m; column++) {
      write(0, column, firstRow[column]);
    }
    stage.board().showRow(Role.FOCUS, 0);
    if (asText) {
      sheet.showRow(Role.FOCUS, 0);
    } else {
      for (int column = 0; column < m; column++) {
        sheet.show(Role.FOCUS, column, column);
      }
    }
    String key = asText ? "lights.chase.unknowns" : "lights.chase.unknowns.wide";
    recorder
        .step("unknowns", key, Formulas.range(m), m)
        .at("unknowns")
        .key()
        .askingAloud("lights.ask.unknowns");
  }

  void cellChased(int row, int column, int[] expression) {
    write(row, column, expression);
    if (!byCell(row)) {
      return;
    }
    Cell cell = new Cell(row - 1, column);
    Recorder.Draft step =
        recorder
            .step("chase-cell", explainCell(cell))
            .at("chase-cell")
            .asking(() -> askExpression(cell));
    // The first cell of all, and the first with a press above it.
    if (row <= 2 && column == 0) {
      step.key();
    }
  }

  void rowChased(int row) {
    recorder.phase("lights.phase.chase");
    Cell example = new Cell(row - 1, Math.min(1, m - 1));
    Message caption;
    if (row == n) {
      caption = Message.of("lights.chase.last-row", n + 1, m);
    } else if (asText) {
      caption = Message.of("lights.chase.row", row + 1, row, Message.list(texts(row)));
    } else {
      caption =
          Message.of(
              "lights.chase.row.wide",
              row + 1,
              row,
              example,
              valueOf(example),
              constants(example),
              presses[row][example.column()][m],
              rule.modulus());
    }
    stage.board().show(Role.DONE, 0, 0, row - 1, m);
    if (asText || row == n) {
      stage.board().showRow(Role.FOCUS, row - 1);
    } else {
      stage.board().show(Role.SOURCE, example.row(), example.column());
    }
    if (asText) {
      sheet.show(Role.DONE, 0, 0, row, m);
      sheet.showRow(Role.CHANGED, row);
    } else {
      sheet.show(Role.CHANGED, 0, 0, m, m + 1);
      if (row < n) {
        sheet.show(Role.FOCUS, example.column(), m);
      }
    }
    Recorder.Draft step = recorder.step("chase-row", caption).at("chase-row");
    if (row == n) {
      step.key().askingAloud("lights.ask.last-row", n + 1);
    } else if (!byCell(row) && row <= 2 * ROWS_BY_CELL) {
      step.asking(() -> asText ? askExpression(example) : askConstant(example));
      if (row == 1) {
        step.key();
      }
    }
    if (!asText) {
      step.onPaper(sheet, "lights.paper.coefficients", row + 1);
    } else if (row == n) {
      step.onPaper(sheet, "lights.expressions");
    }
  }

  /** Points at one expression of the row under the board, and fades the rows above. */
  void showLastRow(int column) {
    if (asText) {
      sheet.show(Role.DONE, 0, 0, n, m);
      sheet.show(Role.SOURCE, n, column);
    } else {
      sheet.showRow(Role.SOURCE, column);
    }
  }

  void fade() {
    sheet.show(Role.DONE, 0, 0, sheet.rows(), sheet.columns());
  }

  /** Where the panel shows a press of the newest row. */
  Step.Highlight area(Role role, int row, int column) {
    return asText ? sheet.area(role, row, column, 1, 1) : sheet.area(role, column, 0, 1, m + 1);
  }

  private boolean byCell(int row) {
    return asText && row <= ROWS_BY_CELL;
  }

  private void write(int row, int column, int[] expression) {
    // The solver turns the last row into its matrix, in place.
    presses[row][column] = expression.clone();
    if (asText) {
      sheet.set(row, column, Formulas.expression(expression));
      return;
    }
    for (int term = 0; term <= m; term++) {
      sheet.set(column, term, expression[term]);
    }
    sheet.origin(column, new Cell(Math.min(row, n - 1), column));
  }

  /** Gives the roles for clearing one cell, and returns the arithmetic. */
  private Message explainCell(Cell cell) {
    recorder.phase("lights.phase.chase");
    int below = cell.row() + 1;
    stage.board().show(Role.DONE, 0, 0, cell.row(), m);
    stage.board().show(Role.DONE, cell.row(), 0, 1, cell.column());
    stage.board().show(Role.FOCUS, cell.row(), cell.column());
    sheet.show(Role.DONE, 0, 0, cell.row() - 1, m);
    reach(cell).show(sheet);
    sheet.show(Role.CHANGED, below, cell.column());
    int[] press = presses[below][cell.column()];
    int[] total = new int[m + 1];
    for (int term = 0; term <= m; term++) {
      total[term] = rule.field().negate(press[term]);
    }
    Message sum =
        Message.of(
            cell.equals(new Cell(0, 0)) && rule.centre() == 2
                ? "lights.chase.cell.double"
                : "lights.chase.cell",
            cell,
            valueOf(cell),
            reach(cell).sum(this::text),
            Formulas.expression(total),
            rule.modulus());
    Message cancel =
        Message.of(
            rule.modulus() == 2 ? "lights.chase.cancel.two" : "lights.chase.cancel",
            Message.of(below == n ? "lights.chase.imaginary" : "lights.chase.below"),
            Formulas.expression(press));
    if (cell.equals(new Cell(0, 0)) && rule.modulus() > 2) {
      Message how = Message.of("lights.chase.negative", rule.modulus(), rule.modulus() - 1);
      cancel = Message.of("common.sentences", cancel, how);
    }
    return Message.of("common.sentences", sum, cancel);
  }

  private Question askExpression(Cell cell) {
    List<Question.Field> fields = new ArrayList<>();
    for (int term = 0; term <= m; term++) {
      fields.add(field(cell, term));
    }
    List<Step.Highlight> pointers = reach(cell).pointers(sheet, stage.board());
    pointers.add(sheet.area(Role.CHANGED, cell.row() + 1, cell.column(), 1, 1));
    return new Question.Numbers(
        Message.of("lights.ask.cell", cell), pointers, rule.modulus(), fields);
  }

  /** A wide panel has dropped the rows above, so the question gives their numbers itself. */
  private Question askConstant(Cell cell) {
    return new Question.Numbers(
        Message.of("lights.ask.constant", cell, valueOf(cell), constants(cell)),
        List.of(stage.board().area(Role.FOCUS, cell.row(), cell.column(), 1, 1)),
        rule.modulus(),
        List.of(field(cell, m)));
  }

  /** One coefficient, or the constant, of the press below a cell. */
  private Question.Field field(Cell cell, int term) {
    int answer = presses[cell.row() + 1][cell.column()][term];
    if (term == m) {
      Message reason =
          Message.of("lights.ask.constant.wrong", valueOf(cell), constants(cell), rule.modulus());
      return Question.Field.constant(answer, reason);
    }
    String unknown = Formulas.unknown(term);
    Message reason =
        Message.of("lights.ask.cell.wrong", unknown, sumOfTerm(cell, term), rule.modulus());
    return Question.Field.coefficient(unknown, answer, reason);
  }

  private String constants(Cell cell) {
    return sumOfTerm(cell, m);
  }

  private String sumOfTerm(Cell cell, int term) {
    return reach(cell).sum(press -> Integer.toString(presses[press.row()][press.column()][term]));
  }

  private Reach reach(Cell cell) {
    return Reach.of(rule, board.shape(), cell);
  }

  private int valueOf(Cell cell) {
    return board.get(cell.row(), cell.column());
  }

  private String text(Cell press) {
    return Formulas.expression(presses[press.row()][press.column()]);
  }

  private List<String> texts(int row) {
    List<String> texts = new ArrayList<>();
    for (int column = 0; column < m; column++) {
      texts.add(text(new Cell(row, column)));
    }
    return texts;
  }
}
