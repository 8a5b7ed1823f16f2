package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link NumberChase} in the panel of the answer. */
record NumberChaseNarrator(PressRule rule, Board board, Stage stage) {
  /** A learner fills in no more cells of a row than this. */
  private static final int MOST_FIELDS = 6;

  Recorder.Draft firstRowSet(Grid presses, Message caption) {
    copyRow(stage.answer(1).started(), 0, presses).showRow(Role.FOCUS, 0);
    return stage.recorder().step("first-row", caption).at("first-row");
  }

  void rowFilled(int row, Grid presses) {
    rowFilled(stage.answer(1), "fill-row", row, presses);
  }

  /** The same in another panel, as a step of another kind. */
  void rowFilled(Sheet sheet, String kind, int row, Grid presses) {
    copyRow(sheet, row, presses);
    Cell example = new Cell(row - 1, exampleColumn(row, presses));
    Reach reach = Reach.of(rule, board.shape(), example);
    stage.board().show(Role.DONE, 0, 0, row - 1, board.columns());
    stage.board().show(Role.FOCUS, example.row(), example.column());
    sheet.show(Role.DONE, 0, 0, row - 2, board.columns());
    reach.show(sheet);
    sheet.showRow(Role.CHANGED, row);
    int times = presses.get(row, example.column());
    Message caption =
        Message.of(
            "lights.fill-row",
            row + 1,
            row,
            example,
            board.get(example.row(), example.column()),
            sum(reach, presses),
            rule.field().negate(times),
            rule.modulus(),
            times);
    Recorder.Draft step =
        stage.recorder().step(kind, caption).at("fill-row").asking(() -> ask(sheet, row, presses));
    if (row == 1) {
      step.key();
    }
  }

  /** The first cell that is pressed, since a 0 shows less. */
  private int exampleColumn(int row, Grid presses) {
    for (int column = 0; column < board.columns(); column++) {
      if (presses.get(row, column) != 0) {
        return column;
      }
    }
    return 0;
  }

  private Question ask(Sheet sheet, int row, Grid presses) {
    int count = Math.min(board.columns(), MOST_FIELDS);
    List<Question.Field> fields = new ArrayList<>();
    for (int column = 0; column < count; column++) {
      Cell above = new Cell(row - 1, column);
      Message reason =
          Message.of(
              "lights.ask.fill-row.wrong",
              above,
              board.get(row - 1, column),
              sum(Reach.of(rule, board.shape(), above), presses),
              rule.modulus());
      Message label = Message.of("common.text", new Cell(row, column));
      fields.add(new Question.Field(label, presses.get(row, column), reason));
    }
    return new Question.Numbers(
        Message.of("lights.ask.fill-row", row + 1, row),
        List.of(
            stage.board().area(Role.FOCUS, row - 1, 0, 1, count),
            sheet.area(Role.CHANGED, row, 0, 1, count)),
        rule.modulus(),
        fields);
  }

  private static String sum(Reach reach, Grid presses) {
    return reach.sum(cell -> Integer.toString(presses.get(cell.row(), cell.column())));
  }

  private Sheet copyRow(Sheet sheet, int row, Grid presses) {
    for (int column = 0; column < board.columns(); column++) {
      sheet.set(row, column, presses.get(row, column));
    }
    return sheet;
  }
}
