package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.List;

/** Tells the story of {@link Chase}. */
final class ChaseNarrator extends EliminationNarrator implements Chase.Events {
  private final Board board;
  private final ExpressionNarrator expressions;
  private final NumberChaseNarrator numbers;

  private ChaseNarrator(PressRule rule, Board board, Stage stage) {
    super(rule, stage);
    this.board = board;
    expressions = new ExpressionNarrator(rule, board, stage);
    numbers = new NumberChaseNarrator(rule, board, stage);
  }

  static Outcome tell(PressRule rule, Board board, Stage stage) {
    ChaseNarrator narrator = new ChaseNarrator(rule, board, stage);
    stage.recorder().phase("lights.phase.name");
    Opening.tell(rule, stage, Message.of("lights.chase.start"));
    Outcome outcome = new Chase(rule, board, narrator).solve();
    NumberChase quiet = NumberChase.silent(rule, new Grid(board.shape()).freeze());
    FreePatternNarrator.tell(narrator, outcome, firstRow -> quiet.chaseFrom(firstRow).freeze());
    return outcome;
  }

  @Override
  public void unknownsNamed(int[][] firstRow) {
    expressions.unknownsNamed(firstRow);
  }

  @Override
  public void cellChased(int row, int column, int[] expression) {
    expressions.cellChased(row, column, expression);
  }

  @Override
  public void rowChased(int row, int[][] chased) {
    expressions.rowChased(row);
  }

  @Override
  public void equationsWritten(int[][] matrix) {
    recorder.phase("elimination.phase.eliminate");
    Equations equations = showMatrix(matrix);
    int m = board.columns();
    int example = exampleRow(matrix);
    int constant = rule.field().negate(matrix[example][m]);
    equations.sheet().showRow(Role.FOCUS, example);
    equations.showOrigin(Role.SOURCE, example);
    expressions.showLastRow(example);
    recorder
        .step(
            "equations",
            "lights.chase.equations",
            board.rows() + 1,
            equations.origin(example),
            constant,
            equations.text(example),
            rule.modulus())
        .at("equations")
        .key()
        .onPaper(equations.sheet(), "elimination.paper.equations")
        .asking(() -> askRightSide(example, constant));
  }

  /** The first equation with a constant to move. */
  private static int exampleRow(int[][] matrix) {
    for (int row = 0; row < matrix.length; row++) {
      if (matrix[row][matrix.length] != 0) {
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
        List.of(new Question.Field(label, rule.field().negate(constant), reason)));
  }

  @Override
  void fadeSource() {
    expressions.fade();
  }

  @Override
  Sheet valuesPanel() {
    return recorder
        .panel("first-row", Message.of("lights.first-row"), Look.COUNTS, 1, 1, board.columns())
        .columnLabels(Formulas.unknowns(board.columns()))
        .aligned();
  }

  @Override
  public void firstRowSet(Grid presses) {
    substitution().putOnPaper("lights.first-row");
    recorder.phase("lights.phase.fill");
    String key = board.rows() == 1 ? "lights.chase.only-row" : "lights.chase.first-row";
    numbers.firstRowSet(presses, Message.of(key));
  }

  @Override
  public void rowFilled(int row, Grid presses) {
    numbers.rowFilled(row, presses);
  }
}
