package fliptrace.puzzle.lights;

import static fliptrace.puzzle.lights.PolynomialTable.text;

import fliptrace.algebra.Polynomial;
import fliptrace.algebra.PolynomialRing.Division;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.linear.Aloud;
import fliptrace.linear.Formulas;
import fliptrace.linear.Opening;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells the story of {@link PolynomialSolver}: its two chases, and between them a phase each by
 * {@link RowNameNarrator}, {@link ForcedRowsNarrator}, {@link EuclidNarrator} and {@link
 * CongruenceNarrator}.
 */
final class PolynomialNarrator implements PolynomialSolver.Events {
  private final PressRule rule;
  private final Recorder recorder;
  private final NumberChaseNarrator numbers;
  private final Sheet trial;
  private final int n;
  private final int m;
  private final Step.Highlight bottomRow;
  private int[] leftover = new int[0];
  private Polynomial r = Polynomial.ZERO;
  private Polynomial x = Polynomial.ZERO;
  private @Nullable RowNameNarrator names;
  private @Nullable ForcedRowsNarrator forced;
  private @Nullable EuclidNarrator euclid;
  private @Nullable CongruenceNarrator congruence;

  private PolynomialNarrator(PressRule rule, Board board, Stage stage) {
    this.rule = rule;
    recorder = stage.recorder();
    numbers = new NumberChaseNarrator(rule, board, stage);
    n = board.rows();
    m = board.columns();
    bottomRow = stage.board().area(Role.SOURCE, n - 1, 0, 1, m);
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
      numbers
          .firstRowSet(presses, Message.of("polynomial.first-row", PolynomialTable.asSumOfU(row)))
          .working(names().backToRow("x", x, row))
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
        .asking(Aloud.ask(Message.of("lights.ask.last-row", n + 1), bottomRow));
    names = new RowNameNarrator(rule, recorder, leftover);
  }

  @Override
  public void builtU(int k, Polynomial u) {
    names().builtU(k, u);
  }

  @Override
  public void leftoverNamed(Polynomial r) {
    this.r = r;
    names().leftoverNamed(r);
    forced = new ForcedRowsNarrator(rule, recorder, n, names().u(), r);
  }

  @Override
  public void builtP(int k, Polynomial p) {
    Objects.requireNonNull(forced).builtP(k, p);
    if (k == n) {
      euclid = new EuclidNarrator(rule, recorder, new Shape(n, m), names().u(), p);
    }
  }

  @Override
  public void divided(Division division, Polynomial s) {
    euclid().divided(division, s);
  }

  @Override
  public void gcdFound(PolynomialSolver.Gcd gcd) {
    congruence =
        new CongruenceNarrator(rule, recorder, names().u(), r, euclid().p(), gcd.g().degree());
    euclid().gcdFound(gcd, congruence.found());
  }

  @Override
  public void leftoverDivided(Division division) {
    congruence().leftoverDivided(division);
  }

  @Override
  public void firstRowFound(Polynomial quiet, Polynomial x) {
    this.x = x;
    congruence().firstRowFound(quiet, x);
  }

  @Override
  public void quietRowTried(Polynomial quiet, int[] row, int weight) {
    congruence().quietRowTried(quiet, row, leftover, weight);
  }

  private RowNameNarrator names() {
    return Objects.requireNonNull(names);
  }

  private CongruenceNarrator congruence() {
    return Objects.requireNonNull(congruence);
  }

  private EuclidNarrator euclid() {
    return Objects.requireNonNull(euclid);
  }
}
