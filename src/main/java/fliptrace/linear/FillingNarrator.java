package fliptrace.linear;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;

/** Tells the chase with numbers in the panel of the answer: the named presses, then the forced. */
final class FillingNarrator {
  private static final int FEW_FORCED = 12;

  private final Recorder recorder;
  private final ChasePlan plan;
  private final LightSums sums;
  private final Places buttons;
  private final int[] presses;
  private final Sheet answer;
  private final Pace pace;
  private final List<Integer> run = new ArrayList<>();
  private boolean begun;

  FillingNarrator(Stage stage, ChasePlan plan, LightSums sums, int[] presses) {
    this.plan = plan;
    this.sums = sums;
    this.presses = presses;
    recorder = stage.recorder();
    buttons = plan.system().buttons();
    answer = stage.answer(1).started();
    pace = new Pace(presses.length - plan.unknowns(), FEW_FORCED);
  }

  /** With no unknown, the expressions were the numbers already. */
  void begin(List<Integer> named, List<String> names) {
    recorder.phase("lights.phase.fill");
    if (named.isEmpty()) {
      for (int button = 0; button < presses.length; button++) {
        write(button);
      }
      answer.show(Role.FOCUS, 0, 0, answer.rows(), answer.columns());
      recorder.step("first-row", Message.of("chase.fill.known")).at("fill-row");
      return;
    }
    List<String> values = new ArrayList<>();
    for (int button : named) {
      write(button);
      recorder.show(List.of(area(Role.FOCUS, button)));
      values.add(names.get(values.size()) + " = " + presses[button]);
    }
    String key = named.size() == presses.length ? "chase.fill.whole" : "chase.fill.named";
    recorder
        .step("first-row", Message.of(key, Message.list(Formulas.abridged(values))))
        .at("first-row");
  }

  void pressed(int button) {
    if (plan.isNamed(button) || plan.unknowns() == 0) {
      return;
    }
    write(button);
    run.add(button);
    int count = pace.next(false);
    if (count == 0) {
      return;
    }
    int light = plan.forcedBy(button);
    List<Step.Highlight> areas = sums.areas(light);
    sums.terms(light, button).forEach(term -> areas.add(area(Role.SOURCE, term.button())));
    areas.add(area(Role.FOCUS, button));
    run.forEach(other -> recorder.show(List.of(area(Role.CHANGED, other))));
    run.clear();
    recorder.show(areas);
    Message name = sums.wording().light(light);
    Message press = sums.press(button);
    Message caption =
        count == 1
            ? Message.of("chase.fill", name, press, sums.goal(light), presses[button])
            : Message.of("chase.forced.run", count, name, press);
    Recorder.Draft step =
        recorder
            .step("fill-row", caption)
            .working(
                sums.working(light, button, List.of(""), this::constant, constant(button), press))
            .at("fill-row");
    if (count == 1) {
      step.asking(() -> ask(light, button, areas));
    }
    if (!begun) {
      step.key();
    }
    begun = true;
  }

  private Question ask(int light, int button, List<Step.Highlight> areas) {
    int modulus = plan.system().mod().modulus();
    int amount = sums.amount(light, button);
    Message added = sums.inWords(light, button, other -> presses[other]);
    Message given =
        Message.of(
            "chase.ask.given",
            sums.wording().light(light),
            sums.goal(light),
            amount,
            sums.value(light));
    Message reason =
        Message.of(
            "chase.wrong.constant", added, amount, modulus, sums.goal(light), sums.value(light));
    return new Question.Numbers(
        Message.of("common.sentences", given, Message.of("chase.ask.number", sums.press(button))),
        areas,
        modulus,
        List.of(new Question.Field(sums.press(button), presses[button], reason)));
  }

  private int[] constant(int button) {
    return new int[] {presses[button]};
  }

  private void write(int button) {
    answer.set(buttons.row(button), buttons.column(button), presses[button]);
  }

  private Step.Highlight area(Role role, int button) {
    Cell cell = buttons.cell(button);
    return answer.area(role, cell.row(), cell.column(), 1, 1);
  }
}
