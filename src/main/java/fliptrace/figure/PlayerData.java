package fliptrace.figure;

import static fliptrace.message.Tree.object;
import static fliptrace.message.Tree.scalar;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.trace.Panel;
import fliptrace.trace.Question;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Packs a trace for the player, as a tree of maps, lists, strings, numbers and booleans in no
 * language. It is private to the player and may change with it: {@code templates/js/timeline.js}
 * describes and unpacks it. The stored format is another, {@code TraceJson}.
 */
public final class PlayerData {
  private final Trace trace;
  private final Map<String, Integer> words = new LinkedHashMap<>();

  private PlayerData(Trace trace) {
    this.trace = trace;
  }

  public static Map<String, Object> of(Trace trace) {
    return new PlayerData(trace).pack();
  }

  private Map<String, Object> pack() {
    FigureLayout layout = FigureLayout.of(trace);
    List<Object> phases = new ArrayList<>();
    trace.phases().forEach(phase -> phases.add(message(phase.title())));
    List<Object> panels = new ArrayList<>();
    for (Panel panel : trace.panels()) {
      panels.add(panel(panel, layout.boxes().get(panels.size())));
    }
    List<Object> steps = new ArrayList<>();
    long operations = 0;
    int moves = 0;
    for (Step step : trace.steps()) {
      steps.add(step(step, step.operations() - operations, step.moves() - moves));
      operations = step.operations();
      moves = step.moves();
    }
    return object(
        "puzzle", trace.puzzle(),
        "method", trace.method(),
        "modulus", trace.modulus(),
        "budget", trace.budget().orElse(-1),
        "sources", trace.sources(),
        "layout",
            object(
                "style",
                layout.style(),
                "slots",
                layout.slots(),
                "heights",
                layout.slotHeights(),
                "lens",
                layout.lens()),
        "phases", phases,
        "panels", panels,
        "steps", steps,
        "words", new ArrayList<>(words.keySet()));
  }

  private Object panel(Panel panel, FigureLayout.Box box) {
    List<Object> cells = new ArrayList<>();
    panel.cells().forEach(value -> cells.add(scalar(value)));
    return object(
        "id", panel.id(),
        "title", message(panel.title()),
        "look", panel.look().id(),
        "slot", box.slot(),
        "firstStep", panel.firstStep(),
        "aligned", panel.aligned(),
        "style", box.style(),
        "heatWidth", box.heatWidth(),
        "shown", List.of(box.rows(), box.columns()),
        "origins", box.origins(),
        "rowLabels", panel.rowLabels(),
        "columnLabels", panel.columnLabels(),
        "cells", cells);
  }

  private Object step(Step step, long moreOperations, int moreMoves) {
    List<Object> changes = new ArrayList<>();
    for (Step.Change change : step.changes()) {
      changes.add(change.panel());
      changes.add(index(change.panel(), change.row(), change.column()));
      changes.add(scalar(change.value()));
    }
    List<Object> packed = new ArrayList<>();
    packed.add(step.phase() * 2 + (step.key() ? 1 : 0));
    packed.add(word(step.kind()));
    packed.add(word(step.label()));
    packed.add(moreOperations);
    packed.add(moreMoves);
    packed.add(message(step.caption()));
    packed.add(changes);
    packed.add(highlights(step.highlights()));
    if (!step.origins().isEmpty() || step.question().isPresent()) {
      List<Object> origins = new ArrayList<>();
      for (Step.Origin origin : step.origins()) {
        origins.add(
            List.of(origin.panel(), origin.row(), origin.cell().row(), origin.cell().column()));
      }
      packed.add(origins);
      step.question().ifPresent(question -> packed.add(question(question)));
    }
    return packed;
  }

  @SuppressWarnings("EnumOrdinal") // The player is built with this data, and lists the same order.
  private List<Object> highlights(List<Step.Highlight> highlights) {
    List<Object> packed = new ArrayList<>();
    for (Step.Highlight area : highlights) {
      boolean single = area.rows() == 1 && area.columns() == 1;
      packed.add(area.panel() * 16 + area.role().ordinal() * 2 + (single ? 0 : 1));
      packed.add(index(area.panel(), area.row(), area.column()));
      if (!single) {
        packed.add(area.rows());
        packed.add(area.columns());
      }
    }
    return packed;
  }

  private Object question(Question question) {
    Map<String, Object> packed =
        object("prompt", message(question.prompt()), "pointers", highlights(question.pointers()));
    if (question instanceof Question.Pick pick) {
      List<Object> answers = new ArrayList<>();
      for (List<Cell> answer : pick.answers()) {
        List<Object> cells = new ArrayList<>();
        answer.forEach(cell -> cells.add(index(pick.panel(), cell.row(), cell.column())));
        answers.add(cells);
      }
      List<Object> objections = new ArrayList<>();
      for (Question.Objection no : pick.objections()) {
        objections.add(
            List.of(no.row(), no.column(), no.rows(), no.columns(), message(no.reason())));
      }
      packed.put("pick", List.of(pick.panel(), answers, objections, message(pick.otherwise())));
    } else if (question instanceof Question.Numbers numbers) {
      List<Object> fields = new ArrayList<>();
      for (Question.Field field : numbers.fields()) {
        fields.add(
            List.of(
                message(field.label()),
                field.answer(),
                message(field.reason()),
                field.kind().name(),
                field.unknown()));
      }
      packed.put("numbers", List.of(numbers.modulus(), fields));
    }
    return packed;
  }

  private List<Object> message(Message message) {
    List<Object> packed = new ArrayList<>();
    packed.add(word(message.key()));
    for (Object argument : message.arguments()) {
      packed.add(argument instanceof Message inner ? message(inner) : scalar((String) argument));
    }
    return packed;
  }

  private int word(String word) {
    return words.computeIfAbsent(word, unseen -> words.size());
  }

  private int index(int panel, int row, int column) {
    return row * trace.panels().get(panel).columns() + column;
  }
}
