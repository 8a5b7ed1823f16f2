package fliptrace.puzzle.lights;

import fliptrace.algebra.Polynomial;
import fliptrace.linear.Formulas;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.ArrayList;
import java.util.List;

/** A panel of named polynomials, one a row, as coefficients from the highest power down. */
final class PolynomialTable {
  /** A caption abridges longer polynomials; the panel holds them whole. */
  private static final int MOST_TERMS = 5;

  private static final int MOST_FIELDS = 6;

  private final Sheet sheet;
  private final List<String> names;
  private final int top;

  /** For each row, the column of its leading coefficient. */
  private final int[] leads;

  /** Its title is the phrase {@code polynomial.panel.ID}. */
  PolynomialTable(Recorder recorder, String id, int slot, List<String> names, int topPower) {
    this.names = names;
    top = topPower;
    leads = new int[names.size()];
    List<String> powers = new ArrayList<>();
    for (int power = top; power >= 0; power--) {
      powers.add(Polynomial.power(power));
    }
    Message title = Message.of("polynomial.panel." + id);
    sheet =
        recorder
            .panel(id, title, Look.COUNTS, slot, names.size(), top + 1)
            .rowLabels(names)
            .columnLabels(powers);
  }

  /** {@code U₀}, {@code U₁} and so on, for the letter U. */
  static List<String> numbered(String letter, int first, int last) {
    List<String> names = new ArrayList<>();
    for (int index = first; index <= last; index++) {
      names.add(Formulas.indexed(letter, index));
    }
    return names;
  }

  static String text(Polynomial polynomial) {
    return polynomial.toText(MOST_TERMS);
  }

  /** A row as the sum that names it, such as {@code U₁ + 2U₃}. */
  static String asSumOfU(int[] row) {
    List<String> terms = new ArrayList<>();
    for (int k = 0; k < row.length; k++) {
      if (row[k] != 0) {
        terms.add((row[k] == 1 ? "" : Integer.toString(row[k])) + Formulas.indexed("U", k));
      }
    }
    return terms.isEmpty() ? "0" : String.join(" + ", Formulas.abridged(terms));
  }

  /** Asks for the coefficients up to a power, or for the lowest few of very many. */
  static Question ask(Message prompt, Polynomial answer, int topPower, int p, Message reason) {
    List<Question.Field> fields = new ArrayList<>();
    int highest = Math.min(topPower, MOST_FIELDS - 1);
    for (int power = highest; power > 0; power--) {
      fields.add(
          Question.Field.coefficient(Polynomial.power(power), answer.coefficient(power), reason));
    }
    fields.add(Question.Field.constant(answer.coefficient(0), reason));
    if (highest < topPower) {
      Message lowest = Message.of("polynomial.ask.lowest", Polynomial.power(highest));
      prompt = Message.of("common.sentences", prompt, lowest);
    }
    return new Question.Numbers(prompt, List.of(), p, fields);
  }

  Sheet sheet() {
    return sheet;
  }

  String name(int row) {
    return names.get(row);
  }

  /** Leaves the powers above the degree empty, so that the degree shows at a glance. */
  void write(Role role, String name, Polynomial polynomial) {
    int row = names.indexOf(name);
    leads[row] = top - Math.max(polynomial.degree(), 0);
    for (int column = 0; column <= top; column++) {
      String value = Integer.toString(polynomial.coefficient(top - column));
      sheet.set(row, column, column < leads[row] ? "" : value);
    }
    show(role, name);
  }

  void show(Role role, String... shown) {
    for (String name : shown) {
      int row = names.indexOf(name);
      sheet.show(role, row, leads[row], 1, top + 1 - leads[row]);
    }
  }
}
