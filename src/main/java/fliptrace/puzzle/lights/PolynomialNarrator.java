package fliptrace.puzzle.lights;

import static fliptrace.puzzle.lights.PolynomialTable.text;

import fliptrace.algebra.Polynomial;
import fliptrace.algebra.PolynomialRing.Division;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.linear.Formulas;
import fliptrace.linear.Opening;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells the story of {@link PolynomialSolver}: its two chases, and how U, r and P make the
 * equation. {@link EuclidNarrator} tells how the equation is solved.
 */
final class PolynomialNarrator implements PolynomialSolver.Events {
  private final PressRule rule;
  private final Recorder recorder;
  private final NumberChaseNarrator numbers;
  private final Sheet trial;
  private final int n;
  private final int m;
  private final EuclidNarrator.Sizes sizes;
  private int[] leftover = new int[0];
  private Polynomial u = Polynomial.ONE;
  private Polynomial lastP = Polynomial.ONE;
  private Polynomial x = Polynomial.ZERO;
  private @Nullable PolynomialTable work;
  private @Nullable PolynomialTable found;
  private @Nullable EuclidNarrator euclid;

  private PolynomialNarrator(PressRule rule, Board board, Stage stage) {
    this.rule = rule;
    recorder = stage.recorder();
    numbers = new NumberChaseNarrator(rule, board, stage);
    n = board.rows();
    m = board.columns();
    sizes = EuclidNarrator.Sizes.of(rule, board.shape());
    Message title = Message.of("polynomial.panel.trial");
    trial = recorder.panel("trial", title, Look.COUNTS, 1, n + 1, m).aligned();
    trial.rowLabels(Formulas.rowsAndImaginary(n));
  }

  static Outcome tell(PressRule rule, Board board, Stage stage) {
    PolynomialNarrator narrator = new PolynomialNarrator(rule, board, stage);
    stage.recorder().phase("polynomial.phase.trial");
    Opening.tell(rule, stage, Message.of("polynomial.start"));
    return new PolynomialSolver(rule, board.shape(), narrator).solve(board);
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void firstRowSet(Grid presses) {
    int[] row = new int[m];
    for (int column = 0; column < m; column++) {
      row[column] = presses.get(0, column);
    }
    if (euclid == null) {
      for (int column = 0; column < m; column++) {
        trial.set(0, column, row[column]);
      }
      trial.showRow(Role.FOCUS, 0);
      recorder.step("trial", "polynomial.trial").at("first-row");
    } else {
      recorder.phase("lights.phase.fill");
      found().show(Role.SOURCE, "x");
      numbers
          .firstRowSet(presses, Message.of("polynomial.first-row", PolynomialTable.asSumOfU(row)))
          .key()
          .askingAloud("polynomial.ask.first-row", text(x));
    }
  }

  @Override
  public void rowFilled(int row, Grid presses) {
    if (euclid == null) {
      numbers.rowFilled(trial, "chase-row", row, presses);
    } else {
      numbers.rowFilled(row, presses);
    }
  }

  @Override
  public void leftoverFound(Grid presses, int[] leftover) {
    this.leftover = leftover;
    Grid longer = new Grid(new Shape(n + 1, m));
    boolean clear = true;
    for (int column = 0; column < m; column++) {
      for (int row = 0; row < n; row++) {
        longer.set(row, column, presses.get(row, column));
      }
      longer.set(n, column, leftover[column]);
      clear &= leftover[column] == 0;
    }
    rowFilled(n, longer);
    trial.showRow(clear ? Role.FOCUS : Role.CLASH, n);
    recorder
        .step("leftover", clear ? "polynomial.leftover.zero" : "polynomial.leftover", n + 1)
        .at("leftover")
        .key()
        .onPaper(trial, "polynomial.panel.trial")
        .askingAloud("lights.ask.last-row", n + 1);

    recorder.phase("polynomial.phase.name");
    work = new PolynomialTable(recorder, "units", 1, PolynomialTable.numbered("U", 0, m), m);
    found = new PolynomialTable(recorder, "polynomials", 2, sizes.names(), m);
    work.write(Role.FOCUS, work.name(0), Polynomial.ONE);
    recorder
        .step("spread", "polynomial.spread")
        .at("build-u")
        .key()
        .askingAloud("polynomial.ask.spread");
  }

  @Override
  public void builtU(int k, Polynomial polynomial) {
    u = polynomial;
    String formula = showRecurrence("t", k, polynomial);
    String key = k == m ? "polynomial.u.last" : k == 1 ? "polynomial.u.first" : "polynomial.u";
    if (k == m) {
      found().write(Role.FOCUS, "U", polynomial);
    }
    Message caption =
        Message.of(key, work().name(k), formula, text(polynomial), k - 1, k, k + 1, rule.modulus());
    Recorder.Draft step =
        recorder
            .step("build-u", caption)
            .at("build-u")
            .asking(() -> askNext(k, formula, polynomial, k, "polynomial.ask.u.wrong"));
    if (k == m) {
      step.key().onPaper(work().sheet(), "polynomial.panel.units");
    }
  }

  @Override
  public void leftoverNamed(Polynomial r) {
    for (int k = 0; k < m; k++) {
      if (leftover[k] != 0) {
        work().show(Role.SOURCE, work().name(k));
      }
    }
    found().write(Role.FOCUS, "r", r);
    String sum = PolynomialTable.asSumOfU(leftover);
    List<String> digits = new ArrayList<>();
    for (int column = 0; column < Math.min(m, 12); column++) {
      digits.add(column == 11 && m > 12 ? "…" : Integer.toString(leftover[column]));
    }
    String row = String.join(" ", digits);
    Recorder.Draft step =
        recorder.step("name-row", "polynomial.name-row", row, sum, text(r)).at("name-row").key();
    if (m > 12) {
      step.askingAloud("polynomial.ask.name-row", row);
    } else {
      Message prompt = Message.of("polynomial.ask.name-row", row);
      Message reason = Message.of("polynomial.ask.name-row.wrong", sum, rule.modulus());
      step.asking(() -> PolynomialTable.ask(prompt, r, m - 1, rule.modulus(), reason));
    }

    recorder.phase("polynomial.phase.equation");
    work = new PolynomialTable(recorder, "forced", 1, PolynomialTable.numbered("P", 0, n), m);
    work.write(Role.FOCUS, work.name(0), Polynomial.ONE);
    recorder.step("unknown-row", "polynomial.unknown-row").at("build-p");
  }

  @Override
  public void builtP(int k, Polynomial p) {
    String weight = "t + " + rule.centre();
    String formula = showRecurrence("−(" + weight + ")", k, p);
    String key = k == 1 ? "polynomial.p.first" : "polynomial.p";
    Message why = Message.of(key, k + 1, k, rule.centre());
    boolean reduced = lastP.degree() == m - 1;
    if (reduced) {
      found().show(Role.SOURCE, "U");
    }
    Message result =
        Message.of(
            reduced ? "polynomial.p.reduced" : "polynomial.p.result",
            work().name(k),
            formula,
            text(p));
    recorder
        .step("build-p", "common.sentences", why, result)
        .at("build-p")
        .asking(() -> askNext(k, formula, p, Math.min(k, m - 1), "polynomial.ask.p.wrong"));
    lastP = p;
    if (k == n) {
      work().show(Role.FOCUS, work().name(n));
      found().write(Role.FOCUS, "P", p);
      found().show(Role.SOURCE, "r");
      recorder
          .step("equation", "polynomial.equation", n + 1, work().name(n))
          .at("equation")
          .key()
          .onPaper(work().sheet(), "polynomial.panel.forced")
          .askingAloud("polynomial.ask.equation", n + 1, work().name(n));
      euclid = new EuclidNarrator(rule, recorder, found(), sizes, u, p);
    }
  }

  /** Writes line k of the table at work, and returns its recurrence, such as {@code t·U₂ − U₁}. */
  private String showRecurrence(String factor, int k, Polynomial polynomial) {
    PolynomialTable table = work();
    table.write(Role.FOCUS, table.name(k), polynomial);
    table.show(Role.SOURCE, table.name(k - 1), table.name(Math.max(0, k - 2)));
    return factor + "·" + table.name(k - 1) + (k == 1 ? "" : " − " + table.name(k - 2));
  }

  private Question askNext(int k, String formula, Polynomial next, int top, String reasonKey) {
    Message prompt =
        Message.of(
            top < k ? "polynomial.ask.next.reduced" : "polynomial.ask.next",
            work().name(k),
            formula);
    Message reason = Message.of(reasonKey, rule.modulus());
    return PolynomialTable.ask(prompt, next, top, rule.modulus(), reason);
  }

  @Override
  public void divided(Division division, Polynomial s) {
    euclid().divided(division, s);
  }

  @Override
  public void gcdFound(PolynomialSolver.Gcd gcd) {
    euclid().gcdFound(gcd);
  }

  @Override
  public void leftoverDivided(Division division) {
    euclid().leftoverDivided(division);
  }

  @Override
  public void firstRowFound(Polynomial quiet, Polynomial x) {
    this.x = x;
    euclid().firstRowFound(quiet, x);
  }

  @Override
  public void quietRowTried(Polynomial quiet, int[] row, int weight) {
    euclid().quietRowTried(quiet, row, leftover, weight);
  }

  private PolynomialTable work() {
    return Objects.requireNonNull(work);
  }

  private PolynomialTable found() {
    return Objects.requireNonNull(found);
  }

  private EuclidNarrator euclid() {
    return Objects.requireNonNull(euclid);
  }
}
