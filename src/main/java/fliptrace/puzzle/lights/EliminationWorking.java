package fliptrace.puzzle.lights;

import fliptrace.message.Message;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.util.List;

/** Sets out elimination's arithmetic. An equation is its coefficients, then its right-hand side. */
record EliminationWorking(int modulus) {
  /** Beyond this many, the known terms of an equation share lines. */
  private static final int MOST_TERM_LINES = 6;

  Working.Builder scaling(int row, int[] before, int factor, int[] after) {
    Columns columns = columns(List.of(before));
    return columns
        .working(modulus)
        .bar()
        .given(Message.of("elimination.line.equation", row + 1), columns.pick(before))
        .product(Message.of("elimination.line.scaled", factor), factor, columns.pick(after))
        .as(Role.FOCUS);
  }

  Working.Builder subtraction(
      int target, int[] before, int times, int row, int[] pivotRow, int[] after) {
    Columns columns = columns(List.of(before, pivotRow));
    return columns
        .working(modulus)
        .bar()
        .plus(Message.of("elimination.line.equation", target + 1), columns.pick(before))
        .minus(Message.of("elimination.line.minus", times, row + 1), columns.pick(times, pivotRow))
        .as(Role.SOURCE)
        .sum(Message.of("elimination.line.new", target + 1), columns.pick(after))
        .as(Role.FOCUS);
  }

  /** The right-hand side less the terms of the {@code known} unknowns, whose values are in x. */
  Working.Builder substitution(int[] equation, int unknown, List<Integer> known, int[] x) {
    Working.Builder working = Working.single(modulus);
    working.plus(Message.of("elimination.line.right"), equation[x.length]).as(Role.SOURCE);
    int perLine = (known.size() + MOST_TERM_LINES - 1) / MOST_TERM_LINES;
    for (int from = 0; from < known.size(); from += perLine) {
      List<Integer> terms = known.subList(from, Math.min(from + perLine, known.size()));
      int sum = 0;
      for (int term : terms) {
        sum += equation[term] * x[term];
      }
      int first = terms.get(0);
      String name = Formulas.unknown(first);
      Message label =
          terms.size() == 1
              ? Message.of("elimination.line.term", name, equation[first], x[first])
              : Message.of(
                  "elimination.line.terms", name, Formulas.unknown(terms.get(terms.size() - 1)));
      working.minus(label, sum).as(Role.SOURCE);
    }
    Message result = Message.of("common.text", Formulas.unknown(unknown));
    return working.sum(result, x[unknown]).as(Role.FOCUS);
  }

  private static Columns columns(List<int[]> equations) {
    return Columns.of(Formulas.headings(equations.get(0).length - 1, "≡"), equations);
  }
}
