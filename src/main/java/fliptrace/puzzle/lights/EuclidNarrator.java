package fliptrace.puzzle.lights;

import static fliptrace.puzzle.lights.PolynomialTable.text;
import static fliptrace.puzzle.lights.PolynomialWorking.label;

import fliptrace.algebra.Polynomial;
import fliptrace.algebra.PolynomialRing;
import fliptrace.algebra.PolynomialRing.Division;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Tells how {@link PolynomialSolver} finds the gcd g of U and P, and an s with s·P ≡ g. */
final class EuclidNarrator {
  /** The lines of a long division, between the dividend and the remainder, above those of s. */
  private static final int DIVISION_LINES = 3;

  private final PressRule rule;
  private final Recorder recorder;
  private final int m;
  private final PolynomialTable remainders;
  private final PolynomialTable multipliers;

  /** The newest line of both tables. */
  private int line = 1;

  /** Opens the phase with its first step. */
  EuclidNarrator(PressRule rule, Recorder recorder, Shape shape, Polynomial u, Polynomial p) {
    this.rule = rule;
    this.recorder = recorder;
    m = shape.columns();
    List<String> names = new ArrayList<>(List.of("U", "P"));
    names.addAll(PolynomialTable.numbered("R", 1, countDivisions(rule, shape)));
    recorder.phase("polynomial.phase.euclid");
    remainders = new PolynomialTable(recorder, "remainders", 1, names, m);
    remainders.write(Role.FOCUS, "U", u);
    remainders.write(Role.FOCUS, "P", p);
    // The last line is 0, and needs no s.
    List<String> withS = names.subList(0, names.size() - 1);
    multipliers = new PolynomialTable(recorder, "multipliers", 2, withS, m - 1);
    multipliers.write(Role.SOURCE, "U", Polynomial.ZERO);
    if (!p.isZero()) {
      multipliers.write(Role.SOURCE, "P", Polynomial.ONE);
    }
    recorder
        .step("euclid", p.isZero() ? "polynomial.euclid.zero" : "polynomial.euclid")
        .at("euclid");
  }

  /** A panel cannot grow, so a silent run first learns how many lines it needs. */
  private static int countDivisions(PressRule rule, Shape shape) {
    int[] divisions = {0};
    PolynomialSolver.Events events =
        new PolynomialSolver.Events() {
          @Override
          public void count(int operations) {}

          @Override
          public void divided(Division division, Polynomial s) {
            divisions[0]++;
          }
        };
    new PolynomialSolver(rule, shape, events).quietPatterns();
    return divisions[0];
  }

  void divided(Division division, Polynomial s) {
    String dividend = remainders.name(line - 1);
    String divisor = remainders.name(line);
    String name = remainders.name(++line);
    Polynomial quotient = division.quotient();
    boolean last = division.remainder().isZero();
    remainders.show(Role.SOURCE, dividend, divisor);
    remainders.write(Role.FOCUS, name, division.remainder());

    int degree = Math.max(remainders.get(dividend).degree(), last ? 0 : s.degree());
    PolynomialWorking sums = PolynomialWorking.beside(m, degree, rule.modulus());
    Working.Builder working =
        remainders.dividing(sums, dividend, divisor, quotient, DIVISION_LINES + (last ? 4 : 0));
    working.sum(label(name), sums.values(division.remainder())).as(Role.FOCUS);
    if (!last) {
      multipliers.show(Role.SOURCE, dividend, divisor);
      multipliers.write(Role.CHANGED, name, s);
      Polynomial product =
          new PolynomialRing(rule.mod(), uncounted -> {}).times(quotient, multipliers.get(divisor));
      working
          .given(sOf(divisor), sums.values(multipliers.get(divisor)))
          .plus(sOf(dividend), sums.values(multipliers.get(dividend)))
          .as(Role.SOURCE)
          .minus(Message.of("polynomial.line.q-times", sOf(divisor)), sums.values(product))
          .as(Role.SOURCE)
          .sum(sOf(name), sums.values(s))
          .as(Role.CHANGED);
    }
    String key = last ? "polynomial.divide.last" : "polynomial.divide";
    Recorder.Draft step =
        recorder
            .step("divide", key, dividend, divisor, text(quotient), name)
            .working(working)
            .at("divide")
            .asking(
                () -> remainders.askRemainder(dividend, divisor, quotient, name, rule.modulus()));
    if (line == 2) {
      step.key();
    }
  }

  /** The table of what is found appears with this step, holding g and s. */
  void gcdFound(PolynomialSolver.Gcd gcd, PolynomialTable found) {
    String name = remainders.name(line - 1);
    Polynomial last = remainders.get(name);
    int scale = rule.mod().inverse(last.coefficient(last.degree()));
    remainders.show(Role.SOURCE, name);
    found.write(Role.FOCUS, "g", gcd.g());
    found.write(Role.FOCUS, "s", gcd.s());
    int degree = Math.max(last.degree(), gcd.s().degree());
    PolynomialWorking sums = PolynomialWorking.beside(m, degree, rule.modulus());
    Working.Builder working =
        sums.start()
            .given(label(name), sums.values(last))
            .product(label("g"), scale, sums.values(gcd.g()))
            .as(Role.FOCUS)
            .given(sOf(name), sums.values(multipliers.get(name)))
            .product(label("s"), scale, sums.values(gcd.s()))
            .as(Role.FOCUS);
    int nullity = gcd.g().degree();
    Message finding =
        Message.of(
            scale == 1 ? "polynomial.gcd" : "polynomial.gcd.scaled", name, text(gcd.g()), scale);
    Message meaning =
        Message.of(nullity == 0 ? "polynomial.gcd.one" : "polynomial.gcd.degree", nullity);
    Message prompt = Message.of("polynomial.ask.gcd");
    recorder
        .step("gcd", "common.sentences", finding, meaning)
        .working(working)
        .at("gcd")
        .key()
        .onPaper(remainders.sheet(), "polynomial.panel.remainders")
        .asking(() -> new Question.Open(prompt, remainders.areas(Role.SOURCE, List.of("U", "P"))));
  }

  Polynomial p() {
    return remainders.get("P");
  }

  private static Message sOf(String line) {
    return Message.of("polynomial.line.s", line);
  }
}
