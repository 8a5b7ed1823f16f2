package fliptrace.puzzle.lights;

import static fliptrace.puzzle.lights.PolynomialTable.text;
import static fliptrace.puzzle.lights.PolynomialWorking.label;

import fliptrace.algebra.Polynomial;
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

/** Tells how rows get polynomials as names. A row and its name have the same line in two panels. */
final class RowNameNarrator {
  /** The line of the rows' panel that holds the row just spread. */
  private static final String SPREAD = "t·U";

  private static final int MOST_TERM_LINES = 7;

  private final int p;
  private final int m;
  private final Recorder recorder;
  private final int[] leftover;
  private final Sheet rows;
  private final PolynomialTable names;

  /** Opens the phase with its first step. */
  RowNameNarrator(PressRule rule, Recorder recorder, int[] leftover) {
    this.recorder = recorder;
    this.leftover = leftover;
    p = rule.modulus();
    m = leftover.length;
    recorder.phase("polynomial.phase.name");
    List<String> lines = PolynomialTable.numbered("U", 0, m);
    lines.add("r");
    List<String> withSpread = new ArrayList<>(lines);
    withSpread.add(SPREAD);
    Message title = Message.of("polynomial.panel.rows");
    rows = recorder.panel("rows", title, Look.COUNTS, 1, m + 3, m).rowLabels(withSpread);
    rows.drawnAfresh();
    names = new PolynomialTable(recorder, "units", 2, lines, m);
    for (int column = 0; column < m; column++) {
      rows.set(m + 1, column, leftover[column]);
    }
    writeUnit(0, Polynomial.ONE);
    recorder
        .step("spread", "polynomial.spread")
        .at("build-u")
        .key()
        .askingAloud("polynomial.ask.spread");
  }

  /** The name of the row of zeros, once it is built. */
  Polynomial u() {
    return names.get(names.name(m));
  }

  void builtU(int k, Polynomial u) {
    String name = names.name(k);
    String last = names.name(k - 1);
    PolynomialWorking sums = PolynomialWorking.beside(m, k, p);
    Working.Builder working = sums.start();
    sums.add(working, sums.multiples(Polynomial.T, last, names.get(last)), 1);
    List<String> sources = new ArrayList<>(List.of(last));
    if (k > 1) {
      String before = names.name(k - 2);
      working.minus(label("− " + before), sums.values(names.get(before))).as(Role.SOURCE);
      sources.add(before);
    }
    working.sum(label(name), sums.values(u)).as(Role.FOCUS);

    for (int column = 0; column < m; column++) {
      boolean beside = Math.abs(column - (k - 1)) == 1;
      rows.set(m + 2, column, beside ? 1 : 0);
      if (beside) {
        rows.show(Role.CHANGED, m + 2, column);
      }
    }
    rows.show(Role.SOURCE, k - sources.size(), 0, sources.size(), m);
    sources.forEach(source -> names.show(Role.SOURCE, source));
    writeUnit(k, u);

    String formula = "t·" + String.join(" − ", sources);
    String key = k == m ? "polynomial.u.last" : k == 1 ? "polynomial.u.first" : "polynomial.u";
    Recorder.Draft step =
        recorder
            .step("build-u", key, name, formula, last, k - 1, k + 1, p)
            .working(working)
            .at("build-u")
            .asking(
                () ->
                    names.ask(
                        Message.of("polynomial.ask.next", name, formula),
                        names.areas(Role.SOURCE, sources),
                        name,
                        k,
                        p,
                        Message.of("polynomial.ask.u.wrong", p)));
    if (k == m) {
      step.key();
    }
  }

  void leftoverNamed(Polynomial r) {
    List<Step.Highlight> pointers = new ArrayList<>();
    pointers.add(rows.area(Role.SOURCE, m + 1, 0, 1, m));
    for (int k = 0; k < m; k++) {
      rows.set(m + 2, k, "");
      pointers.add(names.area(Role.SOURCE, names.name(k)));
      if (leftover[k] != 0) {
        names.show(Role.SOURCE, names.name(k));
      }
    }
    rows.showRow(Role.SOURCE, m + 1);
    names.write(Role.FOCUS, "r", r);
    PolynomialWorking sums = new PolynomialWorking(p, m);
    Working.Builder working = sums.start();
    sums.add(working, units(sums, leftover), MOST_TERM_LINES);
    String sum = PolynomialTable.asSumOfU(leftover);
    recorder
        .step("name-row", "polynomial.name-row", sum, text(r))
        .working(working.sum(label("r"), sums.values(r)).as(Role.FOCUS))
        .at("name-row")
        .key()
        .onPaper(names.sheet(), "polynomial.panel.units")
        .asking(() -> askName(pointers, sum));
  }

  /** Takes each Uₖ from a polynomial as often as its row says, which leaves nothing. */
  Working.Builder backToRow(String name, Polynomial polynomial, int[] row) {
    PolynomialWorking sums = PolynomialWorking.beside(m - 1, polynomial.degree(), p);
    Working.Builder working = sums.start().plus(label(name), sums.values(polynomial));
    sums.takeAway(working, polynomial, units(sums, row), MOST_TERM_LINES);
    return working.sum(Message.of("polynomial.line.rest"), sums.values(Polynomial.ZERO));
  }

  private Question askName(List<Step.Highlight> pointers, String sum) {
    Message reason = Message.of("polynomial.ask.name-row.wrong", sum, p);
    return names.ask(Message.of("polynomial.ask.name-row"), pointers, "r", m - 1, p, reason);
  }

  /** The multiples of the Uₖ that make a row, from the highest. */
  private List<Term> units(PolynomialWorking sums, int[] row) {
    List<Term> terms = new ArrayList<>();
    for (int k = m - 1; k >= 0; k--) {
      if (row[k] != 0) {
        terms.add(sums.multiple(row[k], 0, names.name(k), names.get(names.name(k))));
      }
    }
    return terms;
  }

  private void writeUnit(int k, Polynomial name) {
    for (int column = 0; column < m; column++) {
      rows.set(k, column, column == k ? 1 : 0);
    }
    rows.showRow(Role.FOCUS, k);
    names.write(Role.FOCUS, names.name(k), name);
  }
}
