package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.linear.LightSums;
import fliptrace.linear.RowWorking;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Tells the story of {@link NumberChase} in the panel of the answer. */
record NumberChaseNarrator(PressRule rule, Board board, Stage stage, LightSums sums) {
  /** A learner fills in no more cells of a row than this. */
  private static final int MOST_FIELDS = 6;

  NumberChaseNarrator(PressRule rule, Board board, Stage stage) {
    this(rule, board, stage, new LightSums(stage, board));
  }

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
    int m = board.columns();
    int highest = Math.max(0, row - 2);
    stage.board().show(Role.DONE, 0, 0, row - 1, m);
    stage.board().showRow(Role.SOURCE, row - 1);
    sheet.show(Role.DONE, 0, 0, highest, m);
    sheet.show(Role.SOURCE, highest, 0, row - highest, m);
    sheet.showRow(Role.FOCUS, row);
    String key = rule.modulus() == 2 ? "lights.fill-row.two" : "lights.fill-row";
    Recorder.Draft step =
        stage
            .recorder()
            .step(kind, key, row + 1, row)
            .working(working(row, presses))
            .at("fill-row")
            .asking(() -> ask(sheet, row, presses));
    if (row == 1) {
      step.key();
    }
  }

  private Working.Builder working(int row, Grid presses) {
    RowWorking above = new RowWorking(sums, row - 1);
    int[] forced = above.each(column -> presses.get(row, column));
    return above
        .after(presses::get)
        .sum(Message.of("lights.line.sum"), above.each(at -> rule.mod().negate(forced[at])))
        .product(Message.of("lights.line.below"), -1, forced)
        .as(Role.FOCUS);
  }

  private Question ask(Sheet sheet, int row, Grid presses) {
    int count = Math.min(board.columns(), MOST_FIELDS);
    List<Question.Field> fields = new ArrayList<>();
    for (int column = 0; column < count; column++) {
      Cell above = new Cell(row - 1, column);
      int m = board.columns();
      int below = row * m + column;
      Message reason =
          Message.of(
              "lights.ask.fill-row.wrong",
              above,
              board.get(row - 1, column),
              sums.inWords(below - m, below, button -> presses.get(button / m, button % m)),
              rule.modulus());
      Message label = Message.of("common.text", new Cell(row, column));
      fields.add(new Question.Field(label, presses.get(row, column), reason));
    }
    List<Step.Highlight> pointers = new ArrayList<>();
    pointers.add(stage.board().area(Role.SOURCE, row - 1, 0, 1, count));
    pointers.add(sheet.area(Role.SOURCE, row - 1, 0, 1, Math.min(count + 1, board.columns())));
    if (row > 1) {
      pointers.add(sheet.area(Role.SOURCE, row - 2, 0, 1, count));
    }
    pointers.add(sheet.area(Role.FOCUS, row, 0, 1, count));
    return new Question.Numbers(
        Message.of("lights.ask.fill-row", row + 1, row), pointers, rule.modulus(), fields);
  }

  private Sheet copyRow(Sheet sheet, int row, Grid presses) {
    for (int column = 0; column < board.columns(); column++) {
      sheet.set(row, column, presses.get(row, column));
    }
    return sheet;
  }
}
