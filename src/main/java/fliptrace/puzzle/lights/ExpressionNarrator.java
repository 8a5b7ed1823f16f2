package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.linear.Aloud;
import fliptrace.linear.Formulas;
import fliptrace.linear.LightSums;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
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
  private final LightSums sums;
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
    sums = new LightSums(stage, board);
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
      sheet.columnLabels(Formulas.headings(m, "1"));
    }
  }

  void unknownsNamed(int[][] firstRow) {
    for (int column = 0; column < m; column++) {
      write(0, column, firstRow[column]);
    }
    stage.board().showRow(Role.SOURCE, 0);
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
        .asking(Aloud.ask(Message.of("lights.ask.unknowns"), boardRow(0)));
  }

  void cellChased(int row, int column, int[] expression) {
    write(row, column, expression);
    if (!byCell(row)) {
      return;
    }
    Cell cell = new Cell(row - 1, column);
    recorder.phase("lights.phase.chase");
    stage.board().show(Role.DONE, 0, 0, cell.row(), m);
    stage.board().show(Role.DONE, cell.row(), 0, 1, column);
    sheet.show(Role.DONE, 0, 0, cell.row() - 1, m);
    recorder.show(clearing(cell));
    Recorder.Draft step =
        recorder
            .step("chase-cell", reason(cell))
            .working(working(cell))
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
    stage.board().show(Role.DONE, 0, 0, row - 1, m);
    if (asText) {
      sheet.show(Role.DONE, 0, 0, byCell(row) ? row : row - 2, m);
    }
    Message caption;
    if (row == n || byCell(row)) {
      stage.board().showRow(Role.SOURCE, row - 1);
      sheet.show(Role.FOCUS, asText ? row : 0, 0, asText ? 1 : m, sheet.columns());
      caption =
          Message.of(row == n ? "lights.chase.last-row" : "lights.chase.row", row + 1, row, m);
    } else {
      caption =
          Message.of(asText ? "lights.chase.row.whole" : "lights.chase.row.wide", row + 1, row);
    }
    if (!byCell(row)) {
      recorder.show(clearing(example));
      caption =
          Message.of("common.sentences", caption, Message.of("lights.chase.example", example));
    }
    Recorder.Draft step =
        recorder.step("chase-row", caption).at(row == n ? "left-over" : "chase-row");
    if (!byCell(row)) {
      step.working(working(example));
    }
    if (row == n) {
      step.key().asking(Aloud.ask(Message.of("lights.ask.last-row", n + 1), boardRow(n - 1)));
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

  /** The expression that the chase wants under a cell of the bottom row. */
  int[] underBoard(int column) {
    return presses[n][column];
  }

  /** Where the panel shows a press of the newest row. */
  Step.Highlight area(Role role, int row, int column) {
    return asText ? sheet.area(role, row, column, 1, 1) : sheet.area(role, column, 0, 1, m + 1);
  }

  private boolean byCell(int row) {
    return asText && row <= ROWS_BY_CELL;
  }

  private void write(int row, int column, int[] expression) {
    // The solver uses the array again.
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

  /** The cell, the presses that have reached it while the panel holds them, and the one below. */
  private List<Step.Highlight> clearing(Cell cell) {
    List<Step.Highlight> areas = new ArrayList<>();
    areas.add(stage.board().area(Role.SOURCE, cell.row(), cell.column(), 1, 1));
    if (asText) {
      int light = cell.row() * m + cell.column();
      for (Cell press : sums.presses(light, light + m)) {
        areas.add(area(Role.SOURCE, press.row(), press.column()));
      }
    }
    areas.add(area(Role.FOCUS, cell.row() + 1, cell.column()));
    return areas;
  }

  private Message reason(Cell cell) {
    boolean first = cell.row() == 0 && cell.column() == 0;
    int p = rule.modulus();
    Message press =
        Message.of(cell.row() + 1 == n ? "lights.chase.imaginary" : "lights.chase.below");
    Message reason =
        Message.of(p == 2 ? "lights.chase.cell.two" : "lights.chase.cell", cell, press);
    return first && p > 2
        ? Message.of("common.sentences", reason, Message.of("lights.chase.negative", p, p - 1))
        : reason;
  }

  private Working.Builder working(Cell cell) {
    int light = cell.row() * m + cell.column();
    int[] below = presses[cell.row() + 1][cell.column()];
    return sums.working(
        light,
        light + m,
        Formulas.headings(m, "1"),
        this::expression,
        below,
        Message.of("lights.line.below"));
  }

  private Question askExpression(Cell cell) {
    List<Question.Field> fields = new ArrayList<>();
    for (int term = 0; term <= m; term++) {
      fields.add(field(cell, term));
    }
    Message prompt = Message.of("lights.ask.cell", cell, valueOf(cell));
    return new Question.Numbers(prompt, clearing(cell), rule.modulus(), fields);
  }

  /** A wide panel has dropped the rows above, so the question gives their numbers itself. */
  private Question askConstant(Cell cell) {
    return new Question.Numbers(
        Message.of("lights.ask.constant", cell, valueOf(cell), inWords(cell, m)),
        List.of(stage.board().area(Role.SOURCE, cell.row(), cell.column(), 1, 1)),
        rule.modulus(),
        List.of(field(cell, m)));
  }

  /** One coefficient, or the constant, of the press below a cell. */
  private Question.Field field(Cell cell, int term) {
    int answer = presses[cell.row() + 1][cell.column()][term];
    if (term == m) {
      Message reason =
          Message.of("lights.ask.constant.wrong", valueOf(cell), inWords(cell, m), rule.modulus());
      return Question.Field.constant(answer, reason);
    }
    String unknown = Formulas.unknown(term);
    Message reason =
        Message.of("lights.ask.cell.wrong", unknown, inWords(cell, term), rule.modulus());
    return Question.Field.coefficient(unknown, answer, reason);
  }

  private Message inWords(Cell cell, int term) {
    int light = cell.row() * m + cell.column();
    return sums.inWords(light, light + m, button -> expression(button)[term]);
  }

  private Step.Highlight boardRow(int row) {
    return stage.board().area(Role.SOURCE, row, 0, 1, m);
  }

  private int valueOf(Cell cell) {
    return board.get(cell.row(), cell.column());
  }

  private int[] expression(int button) {
    return presses[button / m][button % m];
  }
}
