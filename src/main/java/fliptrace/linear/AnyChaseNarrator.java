package fliptrace.linear;

import fliptrace.algebra.Tableau;
import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells the story of {@link Chase} under any rule, where presses are not forced row by row. */
final class AnyChaseNarrator extends EliminationNarrator implements Chase.Events {
  /** As many as the widest plain grid that is traced has. */
  private static final int MOST_UNKNOWNS = 40;

  private static final int MOST_LEFT_OVER = 100;
  private static final int LARGEST_WRITTEN_IN_VIEW = 4;

  /** A silent run first, since a panel's form depends on all that it will hold. */
  private static final class Rehearsal implements Chase.Events {
    private final int[][] expressions;
    private final Tableau equations;
    private final Optional<int[]> presses;

    Rehearsal(ChasePlan plan) {
      expressions = new int[plan.system().unknowns()][plan.unknowns() + 1];
      equations = new Tableau(plan.system().mod(), plan.unknowns());
      presses = Chase.solve(plan, this).first();
    }

    @Override
    public void count(int operations) {}

    @Override
    public void named(int button, int unknown) {
      expressions[button][unknown] = 1;
    }

    @Override
    public void forced(int button, int light, int[] expression) {
      expressions[button] = expression.clone();
    }

    @Override
    public void equationsWritten(Tableau tableau) {
      for (int row = 0; row < tableau.rows(); row++) {
        equations.add(tableau.row(row));
      }
    }
  }

  private final ChasePlan plan;
  private final LightSums sums;
  private final Rehearsal rehearsal;
  private final List<Integer> named = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final ForcingNarrator forcing;
  private @Nullable FillingNarrator filling;
  private int rowsWritten;

  private AnyChaseNarrator(Stage stage, LightSums sums, ChasePlan plan) {
    super(stage, plan.system());
    this.plan = plan;
    this.sums = sums;
    rehearsal = new Rehearsal(plan);
    for (int turn = 0; turn < system.unknowns(); turn++) {
      int button = plan.button(turn);
      if (plan.isNamed(button)) {
        names.add(Formulas.unknown(named.size()));
        named.add(button);
      }
    }
    PressPanel panel = new PressPanel(stage, sums, names, rehearsal.expressions);
    forcing = new ForcingNarrator(stage, plan, sums, panel, names);
  }

  static Outcome tell(Board board, Stage stage) {
    LightSums sums = new LightSums(stage, board);
    ChasePlan plan = ChasePlan.of(sums.system());
    int leftOver = plan.leftOver().size();
    if (plan.unknowns() > MOST_UNKNOWNS || leftOver > MOST_LEFT_OVER) {
      throw new RefusalException(
          "chase.beyond-trace", plan.unknowns(), leftOver, MOST_UNKNOWNS, MOST_LEFT_OVER);
    }
    return new AnyChaseNarrator(stage, sums, plan).tell();
  }

  private Outcome tell() {
    recorder.phase("lights.phase.chase");
    Opening.tell(stage.puzzle().rule(), stage, Message.of("chase.start"));
    Outcome outcome =
        Outcomes.of(
            system,
            Chase.solve(plan, this),
            weights -> LinearMethods.chase(weights, recorder),
            recorder);
    recorder.phase("chase.phase.quiet");
    tellQuietPattern(outcome, values -> system.buttons().grid(Chase.quiet(plan, values)));
    return outcome;
  }

  @Override
  public void named(int button, int unknown) {
    forcing.named(button, unknown);
  }

  @Override
  public void forced(int button, int light, int[] expression) {
    forcing.forced(button, light);
  }

  @Override
  public void leftOver(int light, int[] expression) {
    recorder.phase("lights.phase.write");
    if (rowsWritten == 0 && isMatrixSmall()) {
      showMatrix(rehearsal.equations, plan.leftOver(), named, names).conceal();
      equations().sheet().started();
    }
    Optional<Equations> beside = isMatrixSmall() ? Optional.of(equations()) : Optional.empty();
    forcing.leftOver(
        light, expression, rehearsal.equations.row(rowsWritten), rowsWritten++, beside);
  }

  /** A larger one would crowd the figure while its rows are worked out, so it comes after. */
  private boolean isMatrixSmall() {
    return Math.max(names.size(), rehearsal.equations.rows()) <= LARGEST_WRITTEN_IN_VIEW;
  }

  @Override
  public void equationsWritten(Tableau tableau) {
    recorder.phase("elimination.phase.eliminate");
    if (rowsWritten == 0 || !isMatrixSmall()) {
      showMatrix(tableau, plan.leftOver(), named, names);
    }
    if (rowsWritten == 0) {
      return;
    }
    equations().showRows(Role.FOCUS, 0, rowsWritten);
    recorder
        .step(
            "equations",
            Message.of(
                names.isEmpty() ? "chase.equations.none" : "chase.equations",
                rowsWritten,
                names.size()))
        .at("equations")
        .key()
        .onPaper(equations().sheet(), "elimination.paper.equations");
  }

  @Override
  protected Sheet valuesPanel() {
    return recorder
        .panel("unknowns", Message.of("lights.unknowns"), Look.COUNTS, 1, 1, names.size())
        .rowLabels(List.of(""))
        .columnLabels(names);
  }

  @Override
  public void pressed(int button, int[] presses) {
    if (filling == null) {
      putValuesOnPaper("lights.unknowns");
      filling = new FillingNarrator(stage, plan, sums, rehearsal.presses.orElseThrow());
      filling.begin(named, names);
    }
    filling.pressed(button);
  }
}
