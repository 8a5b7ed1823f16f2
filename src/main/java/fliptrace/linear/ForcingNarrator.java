package fliptrace.linear;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells how a chase names some presses and writes all the others in terms of those. */
final class ForcingNarrator {
  private static final int FEW_FORCED = 25;
  private static final int FEW_LEFT_OVER = 10;

  /** With more unknowns, a learner gives only an expression's constant. */
  private static final int MOST_COEFFICIENTS_ASKED = 6;

  private final Stage stage;
  private final Recorder recorder;
  private final ChasePlan plan;
  private final LinearSystem system;
  private final LightSums sums;
  private final PressPanel panel;
  private final List<String> names;
  private final Pace forcedPace;
  private final Pace leftOverPace;
  private final Firsts firsts = new Firsts();
  private final boolean[] settled;
  private final int[] used;
  private final List<Integer> run = new ArrayList<>();
  private int turn;

  ForcingNarrator(
      Stage stage, ChasePlan plan, LightSums sums, PressPanel panel, List<String> names) {
    this.stage = stage;
    this.plan = plan;
    this.sums = sums;
    this.panel = panel;
    this.names = names;
    recorder = stage.recorder();
    system = plan.system();
    forcedPace = new Pace(system.unknowns() - names.size(), FEW_FORCED);
    leftOverPace = new Pace(plan.leftOver().size(), FEW_LEFT_OVER);
    settled = new boolean[system.unknowns()];
    used = new int[system.equations()];
  }

  /** Presses that are named one after another share a step. */
  void named(int button, int unknown) {
    int blocked = blockedLight();
    if (blocked >= 0 && firsts.is("no-inverse")) {
      tellNamed(unknown);
      tellNoInverse(blocked);
    }
    settle(button);
    if (!isNextNamed()) {
      tellNamed(unknown + 1);
    }
  }

  private void tellNamed(int namedSoFar) {
    if (run.isEmpty()) {
      return;
    }
    fadeUsed();
    run.forEach(button -> show(panel.area(Role.FOCUS, button)));
    String range = Formulas.range(names.subList(namedSoFar - run.size(), namedSoFar));
    Message caption =
        Message.of(run.size() == 1 ? "chase.named" : "chase.named.run", range, run.size());
    boolean first = firsts.is("named");
    if (first && !panel.isText()) {
      caption = Message.of("common.sentences", caption, Message.of("chase.table"));
    }
    Recorder.Draft step = recorder.step("unknowns", caption).at("unknowns");
    if (first) {
      step.key().asking(Aloud.ask(Message.of("chase.ask.named")));
    }
    close(step);
  }

  /** A light that one open press reaches, at a time when nothing is forced; or −1. */
  private int blockedLight() {
    for (int light = 0; light < used.length && !system.mod().isPrime(); light++) {
      if (open(light).size() == 1) {
        return light;
      }
    }
    return -1;
  }

  private void tellNoInverse(int light) {
    Term term = open(light).get(0);
    int modulus = system.mod().modulus();
    int twin = 1;
    while (twin * term.amount() % modulus != 0) {
      twin++;
    }
    List<Step.Highlight> areas = sums.areas(light);
    areas.add(panel.area(Role.FOCUS, term.button()));
    fadeUsed();
    recorder.show(areas);
    Message name = sums.wording().light(light);
    Message press = sums.press(term.button());
    Working.Builder working =
        Working.single(modulus)
            .given(Message.of("chase.line.amount"), term.amount())
            .product(Message.of("elimination.line.product"), twin, 0);
    recorder
        .step(
            "no-inverse", Message.of("chase.no-inverse", name, press, term.amount(), modulus, twin))
        .working(working)
        .at("unknowns")
        .key()
        .asking(
            () ->
                new Question.Open(
                    Message.of("chase.ask.no-inverse", name, press, term.amount(), modulus),
                    areas));
  }

  void forced(int button, int light) {
    boolean first = firsts.is("forced");
    List<List<Cell>> choices = first ? forcedNow() : List.of();
    settle(button);
    int count = forcedPace.next(isNextNamed());
    if (count > 0) {
      fadeUsed();
      if (panel.isWhole()) {
        run.forEach(other -> show(panel.area(Role.CHANGED, other)));
      }
      List<Step.Highlight> areas = sources(light, button);
      areas.add(panel.area(Role.FOCUS, button));
      recorder.show(areas);
      Recorder.Draft step =
          recorder
              .step(count == 1 ? "chase-cell" : "chase-row", forcing(light, button, count, first))
              .working(working(light, button, panel.expression(button), sums.press(button)))
              .at(count == 1 ? "chase-cell" : "chase-row");
      if (first && panel.isText() && panel.isWhole()) {
        step.asking(() -> askWhich(choices));
      } else if (count == 1) {
        step.asking(() -> askExpression(light, button, areas));
      }
      boolean divides = sums.amount(light, button) != 1 && firsts.is("divided");
      if (first || divides || firsts.is("second")) {
        step.key();
      }
      close(step);
    }
    used[light] = 1;
  }

  private Message forcing(int light, int button, int count, boolean first) {
    int amount = sums.amount(light, button);
    int modulus = system.mod().modulus();
    Message name = sums.wording().light(light);
    Message caption =
        count == 1
            ? Message.of("chase.forced", name, sums.press(button), sums.goal(light))
            : Message.of("chase.forced.run", count, name, sums.press(button));
    if (amount != 1) {
      Message how = Message.of("chase.divide", amount, system.mod().inverse(amount), modulus);
      return Message.of("common.sentences", caption, how);
    }
    if (!first) {
      return caption;
    }
    Message how =
        modulus == 2
            ? Message.of("chase.negative.two")
            : Message.of("lights.chase.negative", modulus, modulus - 1);
    return Message.of("common.sentences", caption, how);
  }

  /** The light's equation is its {@code lack}, with the constant moved to the right. */
  void leftOver(int light, int[] lack, int[] equation, int row, Optional<Equations> beside) {
    beside.ifPresent(matrix -> matrix.write(row));
    int count = leftOverPace.next(false);
    if (count == 0) {
      return;
    }
    fadeUsed();
    List<Step.Highlight> areas = sources(light, LightSums.NO_PRESS);
    recorder.show(areas);
    beside.ifPresent(
        matrix -> {
          matrix.showRows(Role.PENDING, row + 1, matrix.rows());
          matrix.sheet().showRow(Role.FOCUS, row);
        });
    Message name = sums.wording().light(light);
    Message caption =
        Message.of("chase.left-over", name, row + 1, Formulas.equation(equation, names));
    if (count > 1) {
      caption = Message.of("common.sentences", Message.of("chase.left-over.run", count), caption);
    }
    Recorder.Draft step =
        recorder
            .step("left-over", caption)
            .working(working(light, LightSums.NO_PRESS, lack, Message.of("chase.line.lack")))
            .at("left-over");
    if (row == 0) {
      step.key().asking(() -> new Question.Open(Message.of("chase.ask.left-over", name), areas));
    }
  }

  private Working.Builder working(int light, int last, int[] found, Message label) {
    List<String> headings = names.isEmpty() ? List.of("") : Formulas.headings(names, "1");
    if (!panel.isText()) {
      // With every column of the table, a wide working shows those that its close-up does.
      Columns all = new Columns(headings, EliminationNarrator.span(0, headings.size()));
      return sums.working(light, last, all, panel::expression, found, label);
    }
    return sums.working(light, last, headings, panel::expression, found, label);
  }

  private List<Step.Highlight> sources(int light, int last) {
    List<Step.Highlight> areas = sums.areas(light);
    sums.terms(light, last).forEach(term -> areas.add(panel.area(Role.SOURCE, term.button())));
    return areas;
  }

  private Question askWhich(List<List<Cell>> choices) {
    return new Question.Pick(
        Message.of(
            system.mod().isPrime() ? "chase.ask.which" : "chase.ask.which.inverse",
            system.mod().modulus()),
        List.of(),
        panel.sheet().index(),
        choices,
        List.of(),
        Message.of("chase.ask.which.wrong"));
  }

  /** Every press that some light forces now, and not only the one that the plan takes next. */
  private List<List<Cell>> forcedNow() {
    List<List<Cell>> choices = new ArrayList<>();
    for (int light = 0; light < used.length; light++) {
      List<Term> open = open(light);
      if (open.size() == 1 && system.mod().hasInverse(open.get(0).amount())) {
        List<Cell> choice = List.of(system.buttons().cell(open.get(0).button()));
        if (!choices.contains(choice)) {
          choices.add(choice);
        }
      }
    }
    return choices;
  }

  private Question askExpression(int light, int button, List<Step.Highlight> areas) {
    int k = names.size();
    int modulus = system.mod().modulus();
    int amount = sums.amount(light, button);
    boolean whole = k <= MOST_COEFFICIENTS_ASKED && (panel.isText() || panel.isWhole());
    List<Question.Field> fields = new ArrayList<>();
    for (int term = whole ? 0 : k; term <= k; term++) {
      int column = term;
      int answer = panel.expression(button)[term];
      Message added = sums.inWords(light, button, other -> panel.expression(other)[column]);
      fields.add(
          term == k
              ? Question.Field.constant(
                  answer,
                  Message.of(
                      "chase.wrong.constant",
                      added,
                      amount,
                      modulus,
                      sums.goal(light),
                      sums.value(light)))
              : Question.Field.coefficient(
                  names.get(term),
                  answer,
                  Message.of("chase.wrong.coefficient", added, amount, modulus, names.get(term))));
    }
    Message asked =
        Message.of(whole ? "chase.ask.expression" : "chase.ask.constant", sums.press(button));
    Message given =
        Message.of(
            "chase.ask.given",
            sums.wording().light(light),
            sums.goal(light),
            amount,
            sums.value(light));
    return new Question.Numbers(
        Message.of("common.sentences", given, asked), areas, modulus, fields);
  }

  private List<Term> open(int light) {
    List<Term> terms = sums.terms(light, LightSums.NO_PRESS);
    terms.removeIf(term -> settled[term.button()]);
    return terms;
  }

  private void settle(int button) {
    panel.write(button);
    settled[button] = true;
    run.add(button);
    turn++;
  }

  private boolean isNextNamed() {
    return turn < settled.length && plan.isNamed(plan.button(turn));
  }

  private void close(Recorder.Draft step) {
    run.clear();
    if (turn == settled.length && panel.isWhole()) {
      step.onPaper(panel.sheet(), panel.isText() ? "lights.expressions" : "lights.coefficients");
    }
  }

  /** A light that has forced a press will reach its goal, whatever the unknowns are. */
  private void fadeUsed() {
    Stage.showNonZero(system.lights().grid(used), Role.DONE, stage.board());
  }

  private void show(Step.Highlight area) {
    recorder.show(List.of(area));
  }
}
