package fliptrace.puzzle.lights;

import fliptrace.algebra.Polynomial;
import fliptrace.linear.Formulas;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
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

  private final Polynomial[] written;

  /** Its title is the phrase {@code polynomial.panel.ID}. */
  PolynomialTable(Recorder recorder, String id, int slot, List<String> names, int topPower) {
    this.names = names;
    top = topPower;
    written = new Polynomial[names.size()];
    Message title = Message.of("polynomial.panel." + id);
    sheet =
        recorder
            .panel(id, title, Look.COUNTS, slot, names.size(), top + 1)
            .rowLabels(names)
            .columnLabels(powers(top));
  }

  /** The headings from {@code top} down to the constant's. */
  static List<String> powers(int top) {
    List<String> powers = new ArrayList<>();
    for (int power = top; power >= 0; power--) {
      powers.add(Polynomial.power(power));
    }
    return powers;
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

  /** Asks for a line's coefficients up to a power, or for the lowest few of very many. */
  Question ask(
      Message prompt,
      List<Step.Highlight> sources,
      String name,
      int topPower,
      int p,
      Message reason) {
    Polynomial answer = get(name);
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
    List<Step.Highlight> pointers = new ArrayList<>(sources);
    // The whole line, since its length would give the degree away.
    pointers.add(sheet.area(Role.FOCUS, names.indexOf(name), 0, 1, top + 1));
    return new Question.Numbers(prompt, pointers, p, fields);
  }

  Question askRemainder(String dividend, String divisor, Polynomial quotient, String name, int p) {
    return ask(
        Message.of("polynomial.ask.divide", dividend, divisor),
        areas(Role.SOURCE, List.of(dividend, divisor)),
        name,
        get(divisor).degree() - 1,
        p,
        Message.of("polynomial.ask.divide.wrong", dividend, divisor, text(quotient)));
  }

  /** A long division of one line by another, up to the rule above its remainder. */
  Working.Builder dividing(
      PolynomialWorking sums, String dividend, String divisor, Polynomial quotient, int room) {
    Working.Builder working = sums.start();
    working.plus(PolynomialWorking.label(dividend), sums.values(get(dividend))).as(Role.SOURCE);
    sums.takeAway(working, get(dividend), sums.multiples(quotient, divisor, get(divisor)), room);
    return working;
  }

  Sheet sheet() {
    return sheet;
  }

  String name(int row) {
    return names.get(row);
  }

  /** A line that has been written. */
  Polynomial get(String name) {
    return written[names.indexOf(name)];
  }

  /** Leaves the powers above the degree empty, so that the degree shows at a glance. */
  void set(String name, Polynomial polynomial) {
    int row = names.indexOf(name);
    written[row] = polynomial;
    for (int column = lead(name); column <= top; column++) {
      sheet.set(row, column, polynomial.coefficient(top - column));
    }
  }

  void write(Role role, String name, Polynomial polynomial) {
    set(name, polynomial);
    show(role, name);
  }

  void show(Role role, String... shown) {
    for (String name : shown) {
      sheet.show(role, names.indexOf(name), lead(name), 1, top + 1 - lead(name));
    }
  }

  Step.Highlight area(Role role, String name) {
    return sheet.area(role, names.indexOf(name), lead(name), 1, top + 1 - lead(name));
  }

  List<Step.Highlight> areas(Role role, List<String> shown) {
    List<Step.Highlight> areas = new ArrayList<>();
    shown.forEach(name -> areas.add(area(role, name)));
    return areas;
  }

  /** The column of a line's leading coefficient. */
  private int lead(String name) {
    return top - Math.max(get(name).degree(), 0);
  }
}
