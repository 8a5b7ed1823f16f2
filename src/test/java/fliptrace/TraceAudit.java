package fliptrace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.figure.FigureLayout;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Rule;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Counter;
import fliptrace.trace.Panel;
import fliptrace.trace.Playhead;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** What must hold of every trace, whatever its puzzle and method. */
public final class TraceAudit {
  private TraceAudit() {}

  /**
   * Traces the board, checks the trace against the untraced answer and the rule, and returns it.
   */
  public static Trace check(Solver solver, Board board) {
    Trace trace = solver.trace(board);
    Counter.Total counter = new Counter.Total();
    Outcome outcome = solver.solve(board, counter);
    Rule rule = solver.puzzle().on(board).rule();
    String what = trace.puzzle() + " " + trace.method() + " " + board;

    assertThat(new Referee(rule).verifies(board, outcome)).as(what).isTrue();
    assertThat(trace.lastStep().operations())
        .as("operations of " + what)
        .isEqualTo(counter.operations());
    assertThat(trace.lastStep().kind())
        .as(what)
        .isEqualTo(outcome instanceof Outcome.Solved ? "solved" : "impossible");
    assertThat(trace.panels()).map(Panel::id).as("panels of " + what).doesNotHaveDuplicates();
    // Equations end in their values, and nothing is played.
    if (!trace.puzzle().equals("system")) {
      replay(rule, board, trace, outcome, what);
    }
    showsWhatItPointsAt(trace, what);
    checkWordsAndSums(trace, what);
    return trace;
  }

  /** Every working adds up, and every message reads in each language. */
  public static void checkWordsAndSums(Trace trace, String what) {
    trace.steps().forEach(step -> step.working().ifPresent(sums -> redo(sums, what)));
    messages(trace).distinct().forEach(TraceAudit::reads);
  }

  /** Only a faded role may fall on a panel that the figure leaves out. */
  private static void showsWhatItPointsAt(Trace trace, String what) {
    FigureLayout layout = FigureLayout.of(trace);
    for (int index = 0; index < trace.steps().size(); index++) {
      Step step = trace.steps().get(index);
      List<Integer> shown = layout.panelsAt(index);
      assertThat(step.highlights())
          .as("highlights out of view at step %d of %s", index + 1, what)
          .filteredOn(area -> area.role() != Role.DONE && area.role() != Role.PENDING)
          .allMatch(area -> shown.contains(area.panel()));
    }
  }

  /** The board panel changes only by the untraced answer's moves, in order, one place a step. */
  private static void replay(Rule rule, Board board, Trace trace, Outcome outcome, String what) {
    Iterator<Move> moves =
        outcome instanceof Outcome.Solved solved
            ? solved.moves().iterator()
            : Collections.emptyIterator();
    Grid position = board.toGrid();
    int played = 0;
    for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
      List<Move> run = new ArrayList<>();
      for (; played < playhead.step().moves(); played++) {
        run.add(moves.next());
      }
      assertThat(run.stream().distinct()).as(what).hasSizeLessThan(2);
      run.forEach(move -> rule.apply(position, move));
      assertThat(Traces.show(trace, playhead, "board", ","))
          .as("step %d of %s", playhead.index() + 1, what)
          .isEqualTo(withHoles(rule, position));
    }
    assertThat(moves).as("moves left unplayed by " + what).isExhausted();
  }

  private static String withHoles(Rule rule, Grid position) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < position.shape().rows(); row++) {
      for (int column = 0; column < position.shape().columns(); column++) {
        text.append(column > 0 ? "," : row > 0 ? "/" : "");
        text.append(rule.isHole(row, column) ? "_" : position.get(row, column));
      }
    }
    return text.toString();
  }

  /** Redoes each column with a pencil, from the shown numbers alone. */
  public static void redo(Working working, String what) {
    assertThat(working.lines())
        .as("a result in %s of %s", working, what)
        .anyMatch(line -> line.part() == Working.Part.SUM || line.part() == Working.Part.PRODUCT);
    int modulus = working.modulus();
    for (int column = 0; column < working.headings().size(); column++) {
      int sum = 0;
      int above = 0;
      boolean ruled = false;
      for (Working.Line line : working.lines()) {
        int shown = line.values().get(column);
        switch (line.part()) {
          case GIVEN -> sum = ruled ? 0 : sum;
          case PLUS -> sum += shown;
          case MINUS -> sum -= shown;
          case SUM, PRODUCT -> {
            boolean isSum = line.part() == Working.Part.SUM;
            int exact = isSum ? sum : above * line.factor();
            if (shown != (modulus == 0 ? exact : Math.floorMod(exact, modulus))) {
              fail("%s is wrong in column %d of %s, in %s", line, column + 1, working, what);
            }
            sum = isSum ? shown : 0;
          }
        }
        above = shown;
        ruled = line.part() == Working.Part.SUM;
      }
    }
  }

  private static Stream<Message> messages(Trace trace) {
    List<Message> messages = new ArrayList<>(List.of(trace.rule()));
    trace.phases().forEach(phase -> messages.add(phase.title()));
    trace.panels().forEach(panel -> messages.add(panel.title()));
    for (Step step : trace.steps()) {
      messages.add(step.caption());
      step.working().stream()
          .flatMap(working -> working.headings().stream())
          .filter(heading -> !heading.equals(Message.of("common.text", "")))
          .forEach(messages::add);
      step.working().ifPresent(all -> all.lines().forEach(line -> messages.add(line.label())));
      step.paper().forEach(paper -> messages.add(paper.title()));
      step.question().ifPresent(question -> messages.addAll(messages(question)));
    }
    return messages.stream();
  }

  private static List<Message> messages(Question question) {
    List<Message> messages = new ArrayList<>(List.of(question.prompt()));
    if (question instanceof Question.Pick pick) {
      assertThat(pick.answers()).isNotEmpty();
      pick.objections().forEach(objection -> messages.add(objection.reason()));
      messages.add(pick.otherwise());
    } else if (question instanceof Question.Numbers numbers) {
      numbers.fields().forEach(field -> messages.addAll(List.of(field.label(), field.reason())));
    }
    return messages;
  }

  /** It has a phrase in each language, with no markup left over and only real roles. */
  private static void reads(Message message) {
    List<String> roles = Arrays.stream(Role.values()).map(Role::id).toList();
    for (Language language : Language.values()) {
      assertThat(Phrases.in(language).spans(message))
          .as("%s in %s", message, language)
          .isNotEmpty()
          .allMatch(span -> span.role().isEmpty() || roles.contains(span.role()))
          .noneMatch(span -> span.text().contains("{") || span.text().contains("}"));
    }
  }
}
