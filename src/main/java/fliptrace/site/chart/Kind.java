package fliptrace.site.chart;

import fliptrace.cost.Costs;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The kinds of chart, and what differs between them. */
enum Kind {
  OPERATIONS,
  MOVES,
  GAP;

  static Kind named(String id) {
    List<String> ids = Arrays.stream(values()).map(Kind::id).toList();
    if (!ids.contains(id)) {
      throw new RefusalException("chart.unknown-kind", id, Message.list(ids));
    }
    return values()[ids.indexOf(id)];
  }

  private String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The named methods, or else those that suit this kind; always in the puzzle's order. */
  List<Method> methods(Puzzle puzzle, List<String> ids) {
    ids.forEach(Solver.of(puzzle)::using); // Refuses an unknown one.
    return puzzle.methods().stream()
        .filter(method -> ids.isEmpty() ? suits(puzzle, method) : ids.contains(method.id()))
        .toList();
  }

  /** Brute force is worth seeing for its work; its answers only repeat the others'. */
  private boolean suits(Puzzle puzzle, Method method) {
    boolean shortest = puzzle.minimalMethod().map(Method::id).orElse("").equals(method.id());
    return switch (this) {
      case OPERATIONS -> true;
      case MOVES -> shortest || !method.growth().exponential();
      case GAP -> !shortest && !method.growth().exponential();
    };
  }

  Chart chart(Costs costs, List<Method> methods) {
    return switch (this) {
      case OPERATIONS -> OperationsChart.of(costs, methods);
      case MOVES -> MovesChart.of(costs, methods);
      case GAP -> GapChart.of(costs, methods);
    };
  }

  /** As the data table shows it. */
  String text(double value) {
    return switch (this) {
      case OPERATIONS -> Message.grouped(Math.round(value));
      case MOVES -> String.format(Locale.ROOT, "%,.1f", value);
      // A small gap must not pass for none.
      case GAP -> String.format(Locale.ROOT, "%,.2f", value);
    };
  }
}
