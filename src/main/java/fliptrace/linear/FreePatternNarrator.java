package fliptrace.linear;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Shows what a choice in back-substitution is on the board: presses that change nothing. */
record FreePatternNarrator(Stage stage, LinearSystem system, Wording wording) {
  private static final int MOST_LINES = 7;

  /** Weights are a quiet pattern only if A is symmetric; a free unknown gives them mod a prime. */
  void tellWeights(Board weights) {
    if (wording.isGrid() && system.isSymmetric() && system.mod().isPrime()) {
      // The finale's weights take this panel's place, and hold the same numbers.
      stage.recorder().phase("stage.phase.proof");
      step(weights, 1, Message.of("lights.quiet.proof", checkedRow(weights)))
          .askingAloud("lights.ask.quiet.proof");
    }
  }

  /** The pattern comes of giving this button's unknown {@code more} than it has. */
  void tellChoice(Board pattern, int button, String unknown, int more, boolean hasPivot) {
    Cell cell = system.buttons().cell(button);
    Sheet answer = stage.answer(1);
    Step.Highlight chosen = answer.area(Role.SOURCE, cell.row(), cell.column(), 1, 1);
    answer.show(Role.SOURCE, cell.row(), cell.column());
    String key = hasPivot ? "elimination.quiet.more" : "elimination.quiet.other";
    Message check =
        wording.isGrid()
            ? Message.of("elimination.quiet.cells", checkedRow(pattern))
            : Message.of("elimination.quiet.lights");
    String prompt = hasPivot ? "elimination.ask.quiet.more" : "lights.ask.quiet.other";
    step(pattern, 2, Message.of("common.sentences", Message.of(key, unknown, more), check))
        .asking(Aloud.ask(Message.of(prompt, unknown, more), chosen));
  }

  private Recorder.Draft step(Board pattern, int slot, Message caption) {
    Sheet sheet = stage.buttonShaped("free-pattern", Message.of("lights.quiet"), Look.COUNTS, slot);
    Stage.showNonZero(pattern, Role.FOCUS, sheet.setAll(pattern));
    return stage.recorder().step("free-pattern", caption).working(gains(pattern)).key();
  }

  /** The lights that the working checks: all of a network's, or one row of a grid's. */
  private List<Integer> checked(Board pattern) {
    int row = wording.isGrid() ? checkedRow(pattern) - 1 : 0;
    return EliminationNarrator.span(0, system.equations()).stream()
        .filter(light -> !wording.isGrid() || system.lights().row(light) == row)
        .toList();
  }

  /** The lowest row that the pattern reaches, counted from 1: a chase clears those above itself. */
  private int checkedRow(Board pattern) {
    for (int light = system.equations() - 1; light >= 0; light--) {
      for (Term term : Term.of(system, wording, light)) {
        if (presses(pattern, term) != 0) {
          return system.lights().row(light) + 1;
        }
      }
    }
    return system.lights().row(system.equations() - 1) + 1;
  }

  /** A column for each light, and a line for each side or button that presses come from. */
  private Working.Builder gains(Board pattern) {
    List<Integer> lights = checked(pattern);
    List<Integer> headings = new ArrayList<>();
    List<Term> terms = new ArrayList<>();
    List<Integer> columns = new ArrayList<>();
    for (int light : lights) {
      for (Term term : Term.of(system, wording, light)) {
        if (term.side() != Term.Side.OTHER || presses(pattern, term) != 0) {
          terms.add(term);
          columns.add(headings.size());
        }
      }
      headings.add((wording.isGrid() ? system.lights().column(light) : light) + 1);
    }
    List<Integer> order = EliminationNarrator.span(0, terms.size());
    order.sort((one, other) -> compare(terms.get(one), terms.get(other)));
    Map<Message, int[]> lines = new LinkedHashMap<>();
    for (int at : order) {
      Term term = terms.get(at);
      Message label =
          term.side() == Term.Side.OTHER ? wording.button(term.button()) : term.label(wording);
      if (lines.size() >= MOST_LINES && !lines.containsKey(label)) {
        label = Message.of("elimination.line.others");
      }
      int[] line = lines.computeIfAbsent(label, fresh -> new int[lights.size()]);
      line[columns.get(at)] += term.amount() * presses(pattern, term);
    }
    Working.Builder working = Working.columns(headings, system.mod().modulus());
    lines.forEach((label, line) -> working.plus(label, line).as(Role.SOURCE));
    Message gain =
        wording.isGrid()
            ? Message.of("lights.line.gain", checkedRow(pattern))
            : Message.of("elimination.line.gain");
    return working.sum(gain, new int[lights.size()]);
  }

  private static int compare(Term one, Term other) {
    return one.side() == other.side()
        ? one.button() - other.button()
        : one.side().compareTo(other.side());
  }

  private int presses(Board pattern, Term term) {
    return pattern.get(system.buttons().row(term.button()), system.buttons().column(term.button()));
  }
}
