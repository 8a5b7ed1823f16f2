package fliptrace.puzzle.lights;

import static fliptrace.puzzle.lights.PolynomialTable.text;
import static fliptrace.puzzle.lights.PolynomialWorking.label;

import fliptrace.algebra.Polynomial;
import fliptrace.algebra.PolynomialRing;
import fliptrace.algebra.PolynomialRing.Division;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells how g and s solve P·x ≡ −r (mod U), or show that nothing does. */
final class CongruenceNarrator {
  private static final String QUOTIENT = "r ÷ g";
  private static final String REMAINDER = "r mod g";
  private static final String QUIET = "U ÷ g";
  private static final int MOST_TERM_LINES = 7;

  /** The working of x has a multiplication and a division, each in this many lines. */
  private static final int HALF_THE_LINES = 3;

  private final PressRule rule;
  private final Recorder recorder;
  private final int m;
  private final boolean coprime;
  private final PolynomialTable found;
  private @Nullable Sheet weighing;

  /** Its table appears with the next step. */
  CongruenceNarrator(
      PressRule rule, Recorder recorder, Polynomial u, Polynomial r, Polynomial p, int nullity) {
    this.rule = rule;
    this.recorder = recorder;
    m = u.degree();
    coprime = nullity == 0;
    List<String> names =
        coprime
            ? List.of("U", "r", "P", "s", "g", "x")
            : List.of("U", "r", "P", "s", "g", QUOTIENT, REMAINDER, QUIET, "x");
    found = new PolynomialTable(recorder, "polynomials", 2, names, m);
    found.set("U", u);
    found.set("r", r);
    found.set("P", p);
  }

  PolynomialTable found() {
    return found;
  }

  void leftoverDivided(Division division) {
    recorder.phase("polynomial.phase.solve");
    if (coprime) {
      return;
    }
    boolean exact = division.remainder().isZero();
    Polynomial quotient = division.quotient();
    found.show(Role.SOURCE, "r", "g");
    found.write(Role.FOCUS, QUOTIENT, quotient);
    found.write(exact ? Role.FOCUS : Role.CLASH, REMAINDER, division.remainder());
    PolynomialWorking sums = PolynomialWorking.beside(m, found.get("r").degree(), rule.modulus());
    Working.Builder working =
        found
            .dividing(sums, "r", "g", quotient, MOST_TERM_LINES)
            .sum(label(REMAINDER), sums.values(division.remainder()))
            .as(exact ? Role.FOCUS : Role.CLASH);
    Message finding =
        Message.of(
            exact ? "polynomial.divides" : "polynomial.divides-not",
            text(quotient),
            text(division.remainder()));
    recorder
        .step("divide-leftover", "common.sentences", Message.of("polynomial.must-divide"), finding)
        .working(working)
        .at("divide-leftover")
        .key()
        .asking(() -> found.askRemainder("r", "g", quotient, REMAINDER, rule.modulus()));
  }

  void firstRowFound(Polynomial quiet, Polynomial x) {
    String factor = coprime ? "r" : QUOTIENT;
    found.write(Role.FOCUS, "x", x);
    found.show(Role.SOURCE, "s", factor);
    if (coprime) {
      found.show(Role.SOURCE, "U");
    } else {
      found.write(Role.CHANGED, QUIET, quiet);
    }
    List<String> named = List.of("s", "P", "g", "r");
    recorder
        .step("solve", coprime ? "polynomial.solve" : "polynomial.solve.free", text(x))
        .working(solving(found.get(factor), quiet, x))
        .at("solve")
        .key()
        .onPaper(found.sheet(), "polynomial.panel.polynomials")
        .asking(
            () ->
                new Question.Open(
                    Message.of("polynomial.ask.solve"), found.areas(Role.SOURCE, named)));
  }

  /** Multiplies s by the factor, drops the multiples of {@code quiet}, and negates. */
  private Working.Builder solving(Polynomial factor, Polynomial quiet, Polynomial x) {
    PolynomialRing ring = new PolynomialRing(rule.mod(), uncounted -> {});
    Polynomial s = found.get("s");
    Polynomial product = ring.times(factor, s);
    PolynomialWorking sums = PolynomialWorking.beside(m, product.degree(), rule.modulus());
    Working.Builder working = sums.start();
    sums.add(working, s.isZero() ? List.of() : sums.multiples(factor, "s", s), HALF_THE_LINES + 1);
    working.sum(label(coprime ? "s·r" : "s·(r ÷ g)"), sums.values(product));
    List<Term> dropped =
        sums.multiples(ring.quotient(product, quiet), coprime ? "U" : "(" + QUIET + ")", quiet);
    if (!dropped.isEmpty()) {
      sums.takeAway(working, product, dropped, HALF_THE_LINES);
      working.sum(Message.of("polynomial.line.rest"), sums.values(ring.negate(x)));
    }
    return working.product(label("x"), -1, sums.values(x)).as(Role.FOCUS);
  }

  void quietRowTried(Polynomial quiet, int[] row, int[] leftover, int weight) {
    boolean first = weighing == null;
    if (weighing == null) {
      recorder.phase("stage.phase.proof");
      Message title = Message.of("polynomial.panel.weighing");
      weighing =
          recorder.panel("weighing", title, Look.COUNTS, 1, 2, m).rowLabels(List.of("z", "r"));
      found.write(Role.CHANGED, QUIET, quiet);
    }
    List<Term> products = new ArrayList<>();
    for (int column = 0; column < m; column++) {
      weighing.set(0, column, row[column]);
      weighing.set(1, column, leftover[column]);
      if (row[column] != 0) {
        Message label =
            Message.of("polynomial.line.weighed", column + 1, row[column], leftover[column]);
        products.add(Term.of(label, row[column] * leftover[column]));
      }
    }
    weighing.showRow(Role.FOCUS, 0);
    weighing.showRow(Role.SOURCE, 1);
    Working.Builder working = Working.single(rule.modulus());
    for (Term product : Term.fitted(products, MOST_TERM_LINES, rule.modulus())) {
      working.plus(product.label(), product.numbers());
    }
    Message source = Message.of(first ? "polynomial.quiet.first" : "polynomial.quiet.next");
    String key = weight == 0 ? "polynomial.quiet.useless" : "polynomial.quiet.proves";
    Recorder.Draft step =
        recorder
            .step("quiet-row", "common.sentences", source, Message.of(key, weight))
            .working(working.sum(Message.of("polynomial.line.total"), weight))
            .at("quiet-row");
    if (first) {
      step.key().askingAloud("polynomial.ask.quiet");
    }
  }
}
