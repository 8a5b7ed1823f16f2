package fliptrace.linear;

import fliptrace.algebra.Elimination;
import fliptrace.algebra.RowOperation;
import fliptrace.algebra.Solutions;
import fliptrace.algebra.Tableau;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells the story of {@link Elimination} for the methods that use it, on a matrix of any shape and
 * for any modulus. A method's narrator calls {@link #showMatrix} once its equations are known.
 */
public abstract class EliminationNarrator implements Elimination.Events {
  /** What exists once the matrix does. */
  private record Parts(
      Equations matrix,
      List<Integer> buttons,
      Solutions solutions,
      PivotNarrator pivots,
      OperationNarrator operations) {}

  /** Takes the same pivots as the solver will, and tells nothing. */
  private record Rehearsal(Stage stage) implements Elimination.Events {
    @Override
    public void count(int operations) {}

    @Override
    public int wantedPivot(int column) {
      return stage.wantedPivot(column);
    }
  }

  protected final Stage stage;
  protected final Recorder recorder;
  protected final LinearSystem system;
  protected final Wording wording;
  private final List<Integer> pivotColumns = new ArrayList<>();
  private @Nullable Parts parts;
  private @Nullable SubstitutionNarrator substitution;

  protected EliminationNarrator(Stage stage, LinearSystem system) {
    this.stage = stage;
    this.system = system;
    recorder = stage.recorder();
    wording = new Wording(stage.puzzle().rule(), system);
  }

  /** Makes the panel that back-substitution fills. It is not asked for if there is no unknown. */
  protected abstract Sheet valuesPanel();

  /** Where an unknown stands in {@link #valuesPanel}. */
  protected Cell placeOf(int unknown) {
    return new Cell(0, unknown);
  }

  /**
   * Shows the matrix that the solver is about to work on.
   *
   * @param lights the light that each row comes from
   * @param buttons the button whose presses each unknown counts
   * @param names one for each unknown
   */
  protected final Equations showMatrix(
      Tableau start, List<Integer> lights, List<Integer> buttons, List<String> names) {
    // A rehearsal tells how many rows to leave room for, so that the panel never grows.
    Tableau rehearsed = start.copy();
    Solutions solutions = Elimination.solve(rehearsed, new Rehearsal(stage));
    // With no board to show, the matrix takes its place.
    int slot = wording.isAlgebra() ? 0 : 2;
    Equations matrix = new Equations(recorder, slot, start, names, rehearsed.rows());
    if (wording.isGrid()) {
      matrix.tieTo(lights.stream().map(system.lights()::cell).toList());
    }
    parts =
        new Parts(
            matrix,
            buttons,
            solutions,
            new PivotNarrator(recorder, matrix, wording),
            new OperationNarrator(recorder, matrix));
    return matrix;
  }

  protected final Equations equations() {
    return parts().matrix;
  }

  /** The {@code count} numbers from {@code first} up. */
  protected static List<Integer> span(int first, int count) {
    List<Integer> numbers = new ArrayList<>();
    for (int number = first; number < first + count; number++) {
      numbers.add(number);
    }
    return numbers;
  }

  /** Has worksheets ask for the unknowns' values, if back-substitution has found any. */
  protected final void putValuesOnPaper(String titleKey) {
    if (substitution != null) {
      substitution.putOnPaper(titleKey);
    }
  }

  /**
   * Ends the story by showing what a choice means on the board, if there was one.
   *
   * @param onBoard the presses that values of the unknowns stand for where no light needs anything
   */
  protected final void tellQuietPattern(Outcome outcome, Function<int[], Board> onBoard) {
    FreePatternNarrator narrator = new FreePatternNarrator(stage, system, wording);
    Solutions solutions = parts().solutions;
    if (outcome instanceof Outcome.Impossible impossible) {
      narrator.tellWeights(impossible.weights());
    } else if (!solutions.orders().isEmpty()) {
      int[] values = solutions.nullVector().apply(0);
      int unknown = substitution().choices().get(0);
      narrator.tellChoice(
          onBoard.apply(values),
          parts().buttons.get(unknown),
          equations().name(unknown),
          values[unknown],
          pivotColumns.contains(unknown));
    }
  }

  /** Where it is short, writes every solution in terms of the choices that were made. */
  final void tellAllSolutions() {
    new GeneralNarrator(recorder, equations(), pivotColumns, parts().solutions).tell();
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void foundFree(int row, int column) {
    fadeAbove(row);
    parts().pivots.free(row, column);
  }

  @Override
  public int wantedPivot(int column) {
    return stage.wantedPivot(column);
  }

  @Override
  public void pivotChosen(int row, int column, int found) {
    fadeAbove(row);
    parts().pivots.chosen(row, column, found, found == wantedPivot(column));
  }

  @Override
  public void performed(RowOperation operation, int row, int column) {
    aboutToPerform(operation, row);
    parts().operations.tell(operation, row, column);
  }

  @Override
  public void columnCleared(int row, int column) {
    fadeAbove(row);
    pivotColumns.add(column);
    parts().pivots.cleared(row, column);
  }

  @Override
  public void eliminated(int rank) {
    fadeAbove(0);
    Equations matrix = equations();
    int spare = matrix.rows() - rank;
    matrix.showRows(Role.FOCUS, rank, matrix.rows());
    boolean unique = rank == matrix.unknowns();
    for (int row = 0; row < rank; row++) {
      int column = pivotColumns.get(row);
      matrix.sheet().show(Role.DONE, row, 0, 1, column);
      matrix.sheet().show(Role.PIVOT, row, column);
      unique &= matrix.get(row, column) == 1;
    }
    String variant;
    if (matrix.rows() == 0) {
      variant = "none";
    } else if (spare > 0) {
      variant = rank == 0 ? "empty" : "singular";
    } else {
      variant = unique ? "unique" : "solvable";
    }
    Recorder.Draft step =
        recorder
            .step("staircase", wording.say("staircase." + variant, rank, spare))
            .at("staircase")
            .key();
    if (matrix.rows() > 0) {
      step.asking(Aloud.ask(wording.say("ask.staircase")))
          .onPaper(matrix.sheet(), "elimination.paper.staircase");
    }
  }

  @Override
  public void contradicted(int row) {
    fadeAbove(pivotColumns.size());
    Equations matrix = equations();
    matrix.sheet().showRow(Role.CLASH, row);
    Message caption =
        matrix
            .origin(row)
            .map(
                cell ->
                    Message.of("elimination.contradiction.cell", row + 1, matrix.text(row), cell))
            .orElse(wording.say("contradiction", row + 1, matrix.text(row)));
    recorder
        .step("contradiction", caption)
        .at("contradiction")
        .key()
        .asking(
            Aloud.ask(wording.say("ask.contradiction", row + 1), matrix.rowArea(Role.FOCUS, row)));
  }

  @Override
  public void freeZeroed() {
    if (equations().unknowns() > 0) {
      substitution().begin();
    }
  }

  @Override
  public void substituted(int row, int column, int value) {
    substitution().substituted(row, column, value);
  }

  /** Readies the step of an operation that serves the pivot in this row. */
  final void aboutToPerform(RowOperation operation, int row) {
    fadeAbove(row);
    parts().pivots.served(operation);
  }

  /** Every step of elimination starts so: the rows above this one are finished. */
  private void fadeAbove(int row) {
    recorder.phase("elimination.phase.eliminate");
    equations().showRows(Role.DONE, 0, row);
  }

  private Parts parts() {
    if (parts == null) {
      throw new IllegalStateException("The equations are not written yet");
    }
    return parts;
  }

  private SubstitutionNarrator substitution() {
    if (substitution == null) {
      List<Cell> places = span(0, equations().unknowns()).stream().map(this::placeOf).toList();
      substitution =
          new SubstitutionNarrator(
              recorder,
              equations(),
              wording,
              pivotColumns,
              new SubstitutionNarrator.Values(valuesPanel().started(), places, parts().buttons));
    }
    return substitution;
  }
}
