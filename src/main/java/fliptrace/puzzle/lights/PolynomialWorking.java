package fliptrace.puzzle.lights;

import fliptrace.algebra.Polynomial;
import fliptrace.message.Message;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Sets out sums of polynomials, with a column for each power from {@code top} down. */
record PolynomialWorking(int modulus, int top) {
  /** Up to this power, a working has the columns of the table beside it. */
  private static final int MOST_LIKE_TABLE = 9;

  /** For a step beside a table up to {@code tableTop}, which needs the powers up to a degree. */
  static PolynomialWorking beside(int tableTop, int degree, int modulus) {
    int least = tableTop <= MOST_LIKE_TABLE ? tableTop : 0;
    return new PolynomialWorking(modulus, Math.max(least, degree));
  }

  /** A label that is the same in every language. */
  static Message label(String formula) {
    return Message.of("common.text", formula);
  }

  Working.Builder start() {
    return Working.columns(PolynomialTable.powers(top), modulus);
  }

  int[] values(Polynomial polynomial) {
    return values(1, 0, polynomial);
  }

  /** The line {@code 2t × name}, for the coefficient 2 and the power 1. */
  Term multiple(int coefficient, int power, String name, Polynomial polynomial) {
    String factor =
        power == 0
            ? Integer.toString(coefficient)
            : (coefficient == 1 ? "" : Integer.toString(coefficient)) + Polynomial.power(power);
    return Term.of(label(factor + " × " + name), values(coefficient, power, polynomial));
  }

  /** The lines of a long multiplication: one for each term of the factor, from the highest. */
  List<Term> multiples(Polynomial factor, String name, Polynomial polynomial) {
    List<Term> terms = new ArrayList<>();
    for (int power = factor.degree(); power >= 0; power--) {
      if (factor.coefficient(power) != 0) {
        terms.add(multiple(factor.coefficient(power), power, name, polynomial));
      }
    }
    return terms;
  }

  void add(Working.Builder working, List<Term> terms, int room) {
    for (Term term : Term.fitted(terms, room, modulus)) {
      working.plus(term.label(), term.numbers()).as(Role.SOURCE);
    }
  }

  /**
   * Takes the terms away from the line above, which holds {@code from}, in at most {@code room}
   * lines. If there is room, each but the last is followed by what is left, as in a long division.
   */
  void takeAway(Working.Builder working, Polynomial from, List<Term> terms, int room) {
    boolean stepwise = 2 * terms.size() - 1 <= room;
    int[] rest = values(from);
    List<Term> lines = Term.fitted(terms, room, modulus);
    for (int line = 0; line < lines.size(); line++) {
      int[] taken = lines.get(line).numbers();
      working.minus(lines.get(line).negated(), taken).as(Role.SOURCE);
      if (stepwise && line < lines.size() - 1) {
        for (int column = 0; column <= top; column++) {
          rest[column] = Math.floorMod(rest[column] - taken[column], modulus);
        }
        working.sum(Message.of("polynomial.line.rest"), rest);
      }
    }
  }

  private int[] values(int times, int shift, Polynomial polynomial) {
    int[] values = new int[top + 1];
    for (int power = 0; power <= polynomial.degree(); power++) {
      values[top - power - shift] = times * polynomial.coefficient(power);
    }
    return values;
  }
}
