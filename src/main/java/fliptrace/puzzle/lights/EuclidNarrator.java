package fliptrace.puzzle.lights;

import static fliptrace.puzzle.lights.PolynomialTable.text;

import fliptrace.algebra.Polynomial;
import fliptrace.algebra.PolynomialRing.Division;
import fliptrace.board.Shape;
import fliptrace.linear.Formulas;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells how {@link PolynomialSolver} solves P·x ≡ −r (mod U), or finds that nothing does. */
final class EuclidNarrator {
  private static final String QUOTIENT = "r ÷ g";
  private static final String REMAINDER = "r mod g";
  private static final String QUIET = "U ÷ g";

  /** A panel cannot grow, so a silent run first learns how many rows each needs. */
  record Sizes(int divisions, int nullity) {
    static Sizes of(PressRule rule, Shape shape) {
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
      int nullity = new PolynomialSolver(rule, shape, events).quietPatterns().size();
      return new Sizes(divisions[0], nullity);
    }

    /** The rows of the table of polynomials found. */
    List<String> names() {
      return nullity == 0
          ? List.of("U", "r", "P", "q", "s", "g", "x")
          : List.of("U", "r", "P", "q", "s", "g", QUOTIENT, REMAINDER, QUIET, "x");
    }
  }

  private final PressRule rule;
  private final Recorder recorder;
  private final PolynomialTable found;
  private final PolynomialTable remainders;
  private final int nullity;
  private final List<Polynomial> chain = new ArrayList<>();

  /** The s of each line of the chain. */
  private final List<Polynomial> multipliers = new ArrayList<>();

  private @Nullable Sheet weighing;

  /** Opens the phase with its first step. */
  EuclidNarrator(
      PressRule rule,
      Recorder recorder,
      PolynomialTable found,
      Sizes sizes,
      Polynomial u,
      Polynomial p) {
    this.rule = rule;
    this.recorder = recorder;
    this.found = found;
    nullity = sizes.nullity();
    chain.addAll(List.of(u, p));
    multipliers.addAll(List.of(Polynomial.ZERO, Polynomial.ONE));
    List<String> names = new ArrayList<>(List.of("U", "P"));
    names.addAll(PolynomialTable.numbered("R", 1, sizes.divisions()));
    recorder.phase("polynomial.phase.euclid");
    remainders = new PolynomialTable(recorder, "remainders", 1, names, u.degree());
    remainders.write(Role.SOURCE, "U", u);
    remainders.write(Role.SOURCE, "P", p);
    if (!p.isZero()) {
      found.write(Role.CHANGED, "s", Polynomial.ONE);
    }
    recorder
        .step("euclid", p.isZero() ? "polynomial.euclid.zero" : "polynomial.euclid")
        .at("euclid");
  }

  void divided(Division division, Polynomial s) {
    int line = chain.size();
    String dividend = remainders.name(line - 2);
    String divisor = remainders.name(line - 1);
    Polynomial remainder = division.remainder();
    remainders.show(Role.SOURCE, dividend, divisor);
    remainders.write(Role.FOCUS, remainders.name(line), remainder);
    found.write(Role.CHANGED, "q", division.quotient());
    if (!remainder.isZero()) {
      found.write(Role.CHANGED, "s", s);
    }
    Message prompt = Message.of("polynomial.ask.divide", dividend, divisor);
    Message reason =
        Message.of("polynomial.ask.divide.wrong", dividend, divisor, text(division.quotient()));
    int top = chain.get(line - 1).degree() - 1;
    Recorder.Draft step =
        recorder
            .step(
                "divide",
                remainder.isZero() ? "polynomial.divide.last" : "polynomial.divide",
                dividend,
                divisor,
                text(division.quotient()),
                remainders.name(line),
                text(remainder),
                text(s),
                operand(multipliers.get(line - 2)),
                operand(multipliers.get(line - 1)))
            .at("divide")
            .asking(() -> PolynomialTable.ask(prompt, remainder, top, rule.modulus(), reason));
    if (line == 2) {
      step.key();
    }
    chain.add(remainder);
    multipliers.add(s);
  }

  /** Shorter than a result, since an earlier step gave it in full. */
  private static String operand(Polynomial polynomial) {
    return Formulas.term(1, polynomial.toText(3));
  }

  void gcdFound(PolynomialSolver.Gcd gcd) {
    Polynomial last = chain.get(chain.size() - 2);
    String name = remainders.name(chain.size() - 2);
    int scale = rule.mod().inverse(last.coefficient(last.degree()));
    remainders.show(Role.SOURCE, name);
    found.write(Role.FOCUS, "g", gcd.g());
    found.write(Role.CHANGED, "s", gcd.s());
    String key = scale == 1 ? "polynomial.gcd" : "polynomial.gcd.scaled";
    Message meaning =
        nullity == 0
            ? Message.of("polynomial.gcd.one")
            : Message.of("polynomial.gcd.degree", nullity);
    recorder
        .step(
            "gcd",
            "common.sentences",
            Message.of(key, name, text(gcd.g()), text(gcd.s()), scale),
            meaning)
        .at("gcd")
        .key()
        .onPaper(remainders.sheet(), "polynomial.panel.remainders")
        .askingAloud("polynomial.ask.gcd");
  }

  void leftoverDivided(Division division) {
    recorder.phase("polynomial.phase.solve");
    if (nullity == 0) {
      return;
    }
    boolean exact = division.remainder().isZero();
    found.show(Role.SOURCE, "r", "g");
    found.write(Role.CHANGED, QUOTIENT, division.quotient());
    found.write(exact ? Role.FOCUS : Role.CLASH, REMAINDER, division.remainder());
    Message finding =
        exact
            ? Message.of("polynomial.divides", text(division.quotient()))
            : Message.of("polynomial.divides-not", text(division.remainder()));
    Message prompt = Message.of("polynomial.ask.divide", "r", "g");
    Message reason = Message.of("polynomial.ask.divide.wrong", "r", "g", text(division.quotient()));
    recorder
        .step("divide-leftover", "common.sentences", Message.of("polynomial.must-divide"), finding)
        .at("divide-leftover")
        .key()
        .asking(
            () ->
                PolynomialTable.ask(
                    prompt, division.remainder(), nullity - 1, rule.modulus(), reason));
  }

  void firstRowFound(Polynomial quiet, Polynomial x) {
    found.write(Role.FOCUS, "x", x);
    found.show(Role.SOURCE, "s", nullity == 0 ? "r" : QUOTIENT);
    if (nullity > 0) {
      found.write(Role.CHANGED, QUIET, quiet);
    }
    String key = nullity == 0 ? "polynomial.solve" : "polynomial.solve.free";
    recorder
        .step("solve", key, text(x), text(quiet))
        .at("solve")
        .key()
        .onPaper(found.sheet(), "polynomial.panel.polynomials")
        .askingAloud("polynomial.ask.solve");
  }

  void quietRowTried(Polynomial quiet, int[] row, int[] leftover, int weight) {
    boolean first = weighing == null;
    if (weighing == null) {
      recorder.phase("stage.phase.proof");
      Message title = Message.of("polynomial.panel.weighing");
      weighing =
          recorder
              .panel("weighing", title, Look.COUNTS, 1, 2, row.length)
              .rowLabels(List.of("z", "r"));
      found.write(Role.SOURCE, QUIET, quiet);
    }
    for (int column = 0; column < row.length; column++) {
      weighing.set(0, column, row[column]);
      weighing.set(1, column, leftover[column]);
    }
    weighing.showRow(Role.FOCUS, 0);
    Message source = Message.of(first ? "polynomial.quiet.first" : "polynomial.quiet.next");
    String key = weight == 0 ? "polynomial.quiet.useless" : "polynomial.quiet.proves";
    Recorder.Draft step =
        recorder
            .step("quiet-row", "common.sentences", source, Message.of(key, weight, rule.modulus()))
            .at("quiet-row");
    if (first) {
      step.key().askingAloud("polynomial.ask.quiet");
    }
  }
}
