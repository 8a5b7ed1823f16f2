package fliptrace.puzzle.lights;

import fliptrace.algebra.Tableau;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.linear.Full;
import fliptrace.linear.LinearMethods;
import fliptrace.linear.LinearSystem;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link Full}. */
final class FullNarrator extends EliminationNarrator implements Full.Events {
  private final Board board;
  private final Sheet names;
  private final int cells;

  private FullNarrator(PressRule rule, Board board, Stage stage) {
    super(rule, stage);
    this.board = board;
    names = stage.boardShaped("unknowns", Message.of("lights.unknowns"), Look.TEXT, 1);
    cells = board.rows() * board.columns();
  }

  static Outcome tell(PressRule rule, Board board, Stage stage) {
    FullNarrator narrator = new FullNarrator(rule, board, stage);
    stage.recorder().phase("lights.phase.write");
    Opening.tell(rule, stage, Message.of("lights.full.start"));
    LinearSystem system = LinearSystem.of(rule, board);
    Outcome outcome = LinearMethods.full(system, narrator);
    FreePatternNarrator.tell(narrator, outcome, system.buttons()::grid);
    return outcome;
  }

  @Override
  public void unknownsNamed(Tableau matrix) {
    Equations equations = showMatrix(matrix, cells);
    for (int index = 0; index < cells; index++) {
      Cell cell = equations.cellOfUnknown(index);
      names.set(cell.row(), cell.column(), Formulas.unknown(index));
    }
    names.show(Role.FOCUS, 0, 0, board.rows(), board.columns());
    equations.sheet().show(Role.PENDING, 0, 0, cells, cells + 1);
    recorder
        .step("unknowns", "lights.full.unknowns", Formulas.range(cells), cells)
        .at("unknowns")
        .key()
        .askingAloud("lights.ask.full.unknowns");
  }

  @Override
  public void equationWritten(int index) {
    Equations equations = equations();
    Cell cell = equations.origin(index);
    int value = board.get(cell.row(), cell.column());
    equations.update(index);
    equations.sheet().show(Role.PENDING, index + 1, 0, cells - index - 1, cells + 1);
    equations.sheet().showRow(Role.FOCUS, index);
    stage.board().show(Role.SOURCE, cell.row(), cell.column());
    stage.showReach(names, Role.SOURCE, Move.at(cell.row(), cell.column()));
    Recorder.Draft step =
        recorder
            .step("equation", "lights.full.equation", cell, value, index + 1)
            .working(gathering(cell, index))
            .at("equation")
            .asking(() -> askReach(cell));
    if (index == 0) {
      step.key();
    }
  }

  /** Each press that reaches the cell is a term, and the cell's value goes to the right. */
  private Working.Builder gathering(Cell cell, int index) {
    int[] equation = equations().row(index);
    Columns columns = Columns.of(Formulas.headings(cells, "≡"), List.of(equation));
    Working.Builder working = columns.working(rule.modulus()).bar();
    for (Reach reach : Reach.all(rule, board.shape(), cell)) {
      int[] term = new int[cells + 1];
      term[reach.press().row() * board.columns() + reach.press().column()] = reach.times();
      working.plus(reach.label(), columns.pick(term)).as(Role.SOURCE);
    }
    int[] value = new int[cells + 1];
    value[cells] = board.get(cell.row(), cell.column());
    return working
        .minus(Message.of("lights.line.less-cell", cell), columns.pick(value))
        .as(Role.SOURCE)
        .sum(Message.of("elimination.line.equation", index + 1), columns.pick(equation))
        .as(Role.FOCUS);
  }

  private Question askReach(Cell cell) {
    List<Cell> reach = new ArrayList<>();
    Reach.all(rule, board.shape(), cell).forEach(one -> reach.add(one.press()));
    Message stray = Message.of("lights.ask.reach.stray", cell);
    return new Question.Pick(
        Message.of("lights.ask.reach", cell),
        List.of(stage.board().area(Role.FOCUS, cell.row(), cell.column(), 1, 1)),
        names.index(),
        List.of(reach),
        List.of(new Question.Objection(0, 0, board.rows(), board.columns(), stray)),
        Message.of("lights.ask.reach.missing", cell, reach.size()));
  }

  @Override
  public void equationsWritten() {
    Sheet matrix = equations().sheet();
    matrix.show(Role.FOCUS, 0, 0, cells, cells + 1);
    recorder
        .step("equations", "lights.full.equations", cells)
        .at("equations")
        .key()
        .asking(
            Aloud.ask(
                Message.of("lights.ask.full.equations"),
                matrix.area(Role.FOCUS, 0, 0, cells, cells)))
        .onPaper(matrix, "elimination.paper.equations");
  }

  @Override
  Sheet valuesPanel() {
    return stage.answer(1);
  }
}
