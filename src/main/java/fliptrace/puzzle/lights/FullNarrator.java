package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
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
    Outcome outcome = new Full(rule, board, narrator).solve();
    FreePatternNarrator.tell(narrator, outcome, values -> Full.onCells(board.shape(), values));
    return outcome;
  }

  @Override
  public void unknownsNamed(int[][] matrix) {
    Equations equations = showMatrix(matrix);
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
    equations.sheet().showRow(Role.CHANGED, index);
    equations.showOrigin(Role.FOCUS, index);
    stage.showReach(names, Role.SOURCE, Move.at(cell.row(), cell.column()));
    Recorder.Draft step =
        recorder
            .step(
                "equation",
                "lights.full.equation",
                cell,
                value,
                equations.get(index, cells),
                equations.text(index),
                rule.modulus())
            .at("equation")
            .asking(() -> askReach(cell));
    if (index == 0) {
      step.key();
    }
  }

  private Question askReach(Cell cell) {
    List<Cell> reach = new ArrayList<>();
    rule.effects(
        board.shape(),
        Move.at(cell.row(), cell.column()),
        (row, column, amount) -> reach.add(new Cell(row, column)));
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
    recorder
        .step("equations", "lights.full.equations", cells)
        .at("equations")
        .key()
        .askingAloud("lights.ask.full.equations")
        .onPaper(equations().sheet(), "elimination.paper.equations");
  }

  @Override
  void fadeSource() {
    names.show(Role.DONE, 0, 0, board.rows(), board.columns());
  }

  @Override
  Sheet valuesPanel() {
    return stage.answer(1);
  }
}
