package fliptrace.puzzle.lights;

import fliptrace.message.Message;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Sets out elimination's arithmetic. An equation is its coefficients, then its right-hand side. */
record EliminationWorking(int modulus) {
  private static final int MOST_TERM_LINES = 6;

  Working.Builder scaling(int row, int[] before, int factor, int[] after) {
    Columns columns = columns(List.of(before));
    return columns
        .working(modulus)
        .bar()
        .given(Message.of("elimination.line.equation", row + 1), columns.pick(before))
        .product(Message.of("elimination.line.new", row + 1), factor, columns.pick(after))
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
    List<Term> terms = new ArrayList<>();
    for (int term : known) {
      Message label =
          Message.of("elimination.line.term", Formulas.unknown(term), equation[term], x[term]);
      terms.add(Term.of(label, equation[term] * x[term]));
    }
    for (Term term : Term.fitted(terms, MOST_TERM_LINES, modulus)) {
      working.minus(term.negated(), term.numbers()).as(Role.SOURCE);
    }
    Message result = Message.of("common.text", Formulas.unknown(unknown));
    return working.sum(result, x[unknown]).as(Role.FOCUS);
  }

  private static Columns columns(List<int[]> equations) {
    return Columns.of(Formulas.headings(equations.get(0).length - 1, "≡"), equations);
  }
}
