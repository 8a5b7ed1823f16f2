package fliptrace.puzzle.lights;

import static fliptrace.puzzle.lights.PolynomialWorking.label;

import fliptrace.algebra.Polynomial;
import fliptrace.linear.Aloud;
import fliptrace.message.Message;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** Tells how chasing an unknown first row x gives P, and with it the one equation. */
final class ForcedRowsNarrator {
  private final PressRule rule;
  private final Recorder recorder;
  private final int n;
  private final int m;
  private final PolynomialTable forced;
  private final PolynomialTable parts;

  /** Opens the phase with its first step. */
  ForcedRowsNarrator(PressRule rule, Recorder recorder, int rows, Polynomial u, Polynomial r) {
    this.rule = rule;
    this.recorder = recorder;
    n = rows;
    m = u.degree();
    recorder.phase("polynomial.phase.equation");
    forced = new PolynomialTable(recorder, "forced", 1, PolynomialTable.numbered("P", 0, n), m);
    parts = new PolynomialTable(recorder, "parts", 2, List.of("U", "r", "P"), m);
    parts.set("U", u);
    parts.set("r", r);
    forced.write(Role.FOCUS, forced.name(0), Polynomial.ONE);
    recorder.step("unknown-row", "polynomial.unknown-row").at("build-p");
  }

  void builtP(int k, Polynomial p) {
    String name = forced.name(k);
    List<String> sources = new ArrayList<>(List.of(forced.name(k - 1)));
    if (k > 1) {
      sources.add(forced.name(k - 2));
    }
    sources.forEach(source -> forced.show(Role.SOURCE, source));
    forced.write(Role.FOCUS, name, p);
    // Spreading carries this coefficient to U's degree, and U leads with 1.
    int overflow = forced.get(sources.get(0)).coefficient(m - 1);
    String key = k == 1 ? "polynomial.p.first" : "polynomial.p";
    Message caption = Message.of(key, k + 1, k, rule.centre(), name);
    if (overflow != 0) {
      parts.show(Role.SOURCE, "U");
      caption = Message.of("common.sentences", caption, Message.of("polynomial.p.reduced"));
    }
    recorder
        .step("build-p", caption)
        .working(working(name, sources, overflow))
        .at("build-p")
        .asking(() -> ask(k, sources, overflow != 0));
    if (k == n) {
      tellEquation(p);
    }
  }

  private Working.Builder working(String name, List<String> sources, int overflow) {
    Polynomial last = forced.get(sources.get(0));
    int degree = last.degree() + 1;
    if (sources.size() > 1) {
      degree = Math.max(degree, forced.get(sources.get(1)).degree());
    }
    PolynomialWorking sums = PolynomialWorking.beside(m, degree, rule.modulus());
    Working.Builder working = sums.start();
    sums.add(working, sums.multiples(Polynomial.of(rule.centre(), 1), sources.get(0), last), 2);
    if (sources.size() > 1) {
      working.plus(label(sources.get(1)), sums.values(forced.get(sources.get(1)))).as(Role.SOURCE);
    }
    if (overflow != 0) {
      Term dropped = sums.multiple(overflow, 0, "U", parts.get("U"));
      working.minus(dropped.negated(), dropped.numbers()).as(Role.SOURCE);
    }
    int[] result = sums.values(forced.get(name));
    return working
        .sum(Message.of("lights.line.sum"), rule.negated(result))
        .product(label(name), -1, result)
        .as(Role.FOCUS);
  }

  private Question ask(int k, List<String> sources, boolean reduced) {
    String formula = "−(t + " + rule.centre() + ")·" + String.join(" − ", sources);
    List<Step.Highlight> pointers = forced.areas(Role.SOURCE, sources);
    if (reduced) {
      pointers.add(parts.area(Role.SOURCE, "U"));
    }
    String key = reduced ? "polynomial.ask.next.reduced" : "polynomial.ask.next";
    return forced.ask(
        Message.of(key, forced.name(k), formula),
        pointers,
        forced.name(k),
        Math.min(k, m - 1),
        rule.modulus(),
        Message.of("polynomial.ask.p.wrong", rule.modulus()));
  }

  private void tellEquation(Polynomial p) {
    String last = forced.name(n);
    forced.show(Role.SOURCE, last);
    parts.write(Role.FOCUS, "P", p);
    parts.show(Role.SOURCE, "r");
    Message prompt = Message.of("polynomial.ask.equation", n + 1, last);
    recorder
        .step("equation", "polynomial.equation", n + 1, last)
        .at("equation")
        .key()
        .onPaper(forced.sheet(), "polynomial.panel.forced")
        .asking(Aloud.ask(prompt, forced.area(Role.SOURCE, last)));
  }
}
