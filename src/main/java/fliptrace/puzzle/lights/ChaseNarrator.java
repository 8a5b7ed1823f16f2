package fliptrace.puzzle.lights;

import fliptrace.algebra.Tableau;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import fliptrace.linear.Chase;
import fliptrace.linear.Columns;
import fliptrace.linear.EliminationNarrator;
import fliptrace.linear.Equations;
import fliptrace.linear.Formulas;
import fliptrace.linear.LinearSystem;
import fliptrace.linear.Opening;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.Arrays;
import java.util.List;

/** Tells the story of {@link Chase}. */
final class ChaseNarrator extends EliminationNarrator implements Chase.Events {
  private final PressRule rule;
  private final Board board;
  private final Grid presses;
  private final ExpressionNarrator expressions;
  private final NumberChaseNarrator numbers;

  private ChaseNarrator(PressRule rule, Board board, Stage stage) {
    super(stage, LinearSystem.of(rule, board));
    this.rule = rule;
    this.board = board;
    presses = new Grid(board.shape());
    expressions = new ExpressionNarrator(rule, board, stage);
    numbers = new NumberChaseNarrator(rule, board, stage);
  }

  static Outcome tell(PressRule rule, Board board, Stage stage) {
    ChaseNarrator narrator = new ChaseNarrator(rule, board, stage);
    stage.recorder().phase("lights.phase.name");
    Opening.tell(rule, stage, Message.of("lights.chase.start"));
    Outcome outcome = Methods.chase(rule, board, narrator);
    NumberChase quiet = NumberChase.silent(rule, new Grid(board.shape()).freeze());
    narrator.tellQuietPattern(outcome, firstRow -> quiet.chaseFrom(firstRow).freeze());
    return outcome;
  }

  @Override
  public void named(int button, int unknown) {
    int m = board.columns();
    if (unknown == m - 1) {
      int[][] firstRow = new int[m][m + 1];
      for (int column = 0; column < m; column++) {
        firstRow[column][column] = 1;
      }
      expressions.unknownsNamed(firstRow);
    }
  }

  /** The lights left over are the bottom row's, and what they lack stands under the board. */
  @Override
  public void leftOver(int light, int[] expression) {
    forced(light + board.columns(), light, expression);
  }

  @Override
  public void forced(int button, int light, int[] expression) {
    int m = board.columns();
    expressions.cellChased(button / m, button % m, expression);
    if (button % m == m - 1) {
      expressions.rowChased(button / m);
    }
  }

  @Override
  public void equationsWritten(Tableau matrix) {
    recorder.phase("elimination.phase.eliminate");
    int m = board.columns();
    List<Integer> bottomRow = span(system.equations() - m, m);
    Equations equations = showMatrix(matrix, bottomRow, span(0, m), Formulas.unknowns(m));
    int example = exampleRow(matrix);
    int constant = rule.mod().negate(matrix.rightSide(example));
    equations.sheet().showRow(Role.FOCUS, example);
    expressions.showLastRow(example);
    recorder
        .step("equations", "lights.chase.equations", board.rows() + 1, example + 1)
        .working(movingTheConstant(example, matrix.row(example)))
        .at("equations")
        .key()
        .onPaper(equations.sheet(), "elimination.paper.equations")
        .asking(() -> askRightSide(example, constant));
  }

  /** The constant has a column on each side of the bar, and is taken from both. */
  private Working.Builder movingTheConstant(int column, int[] equation) {
    int m = board.columns();
    int[] before = Arrays.copyOf(expressions.underBoard(column), m + 2);
    int[] constant = new int[m + 2];
    constant[m] = before[m];
    constant[m + 1] = before[m];
    int[] after = Arrays.copyOf(equation, m + 2);
    after[m + 1] = equation[m];
    after[m] = 0;
    List<String> headings = Formulas.headings(m, "1");
    headings.add("≡");
    Columns columns = Columns.of(headings, List.of(before));
    Message expression = Message.of("lights.line.is-zero", new Cell(board.rows(), column));
    return columns
        .working(rule.modulus())
        .bar()
        .plus(expression, columns.pick(before))
        .as(Role.SOURCE)
        .minus(Message.of("lights.line.both-sides", before[m]), columns.pick(constant))
        .sum(Message.of("elimination.line.equation", column + 1), columns.pick(after))
        .as(Role.FOCUS);
  }

  /** The first equation with a constant to move. */
  private static int exampleRow(Tableau matrix) {
    for (int row = 0; row < matrix.rows(); row++) {
      if (matrix.rightSide(row) != 0) {
        return row;
      }
    }
    return 0;
  }

  private Question askRightSide(int column, int constant) {
    Message label = Message.of("lights.ask.right-side.label");
    Message reason = Message.of("lights.ask.right-side.wrong", constant, rule.modulus());
    return new Question.Numbers(
        Message.of("lights.ask.right-side"),
        List.of(expressions.area(Role.SOURCE, board.rows(), column)),
        rule.modulus(),
        List.of(new Question.Field(label, rule.mod().negate(constant), reason)));
  }

  @Override
  protected Sheet valuesPanel() {
    return recorder
        .panel("first-row", Message.of("lights.first-row"), Look.COUNTS, 1, 1, board.columns())
        .columnLabels(Formulas.unknowns(board.columns()))
        .aligned();
  }

  @Override
  public void pressed(int button, int[] values) {
    int m = board.columns();
    presses.set(button / m, button % m, values[button]);
    if (button == m - 1) {
      firstRowSet();
    } else if (button % m == m - 1) {
      numbers.rowFilled(button / m, presses);
    }
  }

  private void firstRowSet() {
    putValuesOnPaper("lights.first-row");
    recorder.phase("lights.phase.fill");
    String key = board.rows() == 1 ? "lights.chase.only-row" : "lights.chase.first-row";
    numbers.firstRowSet(presses, Message.of(key));
  }
}
