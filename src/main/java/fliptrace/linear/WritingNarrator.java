package fliptrace.linear;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.List;

/** Tells how a puzzle becomes a matrix: an unknown for each button, an equation for each light. */
final class WritingNarrator {
  /** Beyond this many, the presses that reach a light share a line. */
  private static final int MOST_TERM_LINES = 6;

  private final Stage stage;
  private final Recorder recorder;
  private final LinearSystem system;
  private final Wording wording;
  private final List<String> names;
  private final Sheet sheet;

  WritingNarrator(Stage stage, LinearSystem system, Wording wording) {
    this.stage = stage;
    this.system = system;
    this.wording = wording;
    recorder = stage.recorder();
    names = wording.unknowns();
    sheet = stage.buttonShaped("unknowns", Message.of("lights.unknowns"), Look.TEXT, 1);
  }

  void open() {
    recorder.phase("lights.phase.write");
    Opening.tell(stage.puzzle().rule(), stage, Message.of(key("full.start")));
  }

  void unknownsNamed(Equations matrix) {
    matrix.conceal();
    if (names.isEmpty()) {
      return;
    }
    for (int button = 0; button < names.size(); button++) {
      Cell cell = system.buttons().cell(button);
      sheet.set(cell.row(), cell.column(), names.get(button));
    }
    sheet.show(Role.FOCUS, 0, 0, sheet.rows(), sheet.columns());
    matrix.showRows(Role.PENDING, 0, matrix.rows());
    recorder
        .step("unknowns", key("full.unknowns"), Formulas.range(names), names.size())
        .at("unknowns")
        .key()
        .askingAloud(key("ask.full.unknowns"));
  }

  void equationWritten(Equations matrix, int light) {
    Cell cell = system.lights().cell(light);
    int goal = stage.puzzle().rule().goal(cell.row(), cell.column());
    int value = system.mod().reduce(goal - system.need(light));
    List<Term> terms = Term.of(system, wording, light);
    List<Cell> reach = terms.stream().map(term -> system.buttons().cell(term.button())).toList();
    matrix.write(light);
    matrix.showRows(Role.PENDING, light + 1, matrix.rows());
    matrix.sheet().showRow(Role.FOCUS, light);
    recorder.show(stage.scenery().lightAndGoal(Role.SOURCE, cell));
    for (Cell button : reach) {
      sheet.show(Role.SOURCE, button.row(), button.column());
      recorder.show(stage.scenery().link(Role.SOURCE, button, cell));
    }
    Message caption;
    if (wording.isGrid() && goal == 0 && !terms.isEmpty()) {
      caption = Message.of("lights.full.equation", cell, value, light + 1);
    } else {
      String key = terms.isEmpty() ? "elimination.full.unreached" : "elimination.full.equation";
      caption = Message.of(key, wording.light(light), value, light + 1, goal, system.need(light));
    }
    Recorder.Draft step =
        recorder
            .step("equation", caption)
            .working(gathering(light, terms, value, goal))
            .at("equation");
    if (!terms.isEmpty()) {
      step.asking(() -> askReach(light, reach));
    }
    if (light == 0) {
      step.key();
    }
  }

  void equationsWritten(Equations matrix) {
    int rows = matrix.rows();
    matrix.showRows(Role.FOCUS, 0, rows);
    Recorder.Draft step =
        recorder
            .step("equations", "elimination.full.equations", rows, names.size())
            .at("equations")
            .key();
    if (rows > 0) {
      step.asking(
              Aloud.ask(
                  Message.of(key("ask.full.equations")),
                  matrix.sheet().area(Role.FOCUS, 0, 0, rows, names.size())))
          .onPaper(matrix.sheet(), "elimination.paper.equations");
    }
  }

  /** Each press that reaches the light is a term, and the light's value goes to the right. */
  private Working.Builder gathering(int light, List<Term> terms, int value, int goal) {
    int[] equation = system.equation(light);
    Columns columns = Columns.of(Formulas.headings(names, "≡"), List.of(equation));
    Working.Builder working = columns.working(system.mod().modulus()).bar();
    int[] others = new int[equation.length];
    int alone = terms.size() <= MOST_TERM_LINES ? terms.size() : MOST_TERM_LINES - 1;
    for (Term term : terms.subList(0, alone)) {
      working.plus(term.label(wording), columns.pick(only(term.button(), term.amount())));
      working.as(Role.SOURCE);
    }
    if (alone < terms.size()) {
      terms.subList(alone, terms.size()).forEach(term -> others[term.button()] = term.amount());
      working.plus(Message.of("elimination.line.others"), columns.pick(others)).as(Role.SOURCE);
    }
    if (goal != 0) {
      working.plus(Message.of("elimination.line.goal"), columns.pick(only(names.size(), goal)));
    }
    return working
        .minus(
            Message.of("elimination.line.less", wording.light(light)),
            columns.pick(only(names.size(), value)))
        .as(Role.SOURCE)
        .sum(Message.of("elimination.line.equation", light + 1), columns.pick(equation))
        .as(Role.FOCUS);
  }

  private int[] only(int column, int value) {
    int[] row = new int[names.size() + 1];
    row[column] = value;
    return row;
  }

  private Question askReach(int light, List<Cell> reach) {
    Cell cell = system.lights().cell(light);
    Message name = wording.light(light);
    Message stray = Message.of("elimination.ask.reach.stray", name);
    return new Question.Pick(
        Message.of("elimination.ask.reach", name),
        List.of(stage.board().area(Role.FOCUS, cell.row(), cell.column(), 1, 1)),
        sheet.index(),
        List.of(reach),
        List.of(new Question.Objection(0, 0, sheet.rows(), sheet.columns(), stray)),
        Message.of("elimination.ask.reach.missing", name, reach.size()));
  }

  /** A phrase that speaks of cells on a grid, and of lights and buttons in a network. */
  private String key(String name) {
    return (wording.isGrid() ? "lights." : "elimination.") + name;
  }
}
