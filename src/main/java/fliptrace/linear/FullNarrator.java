package fliptrace.linear;

import fliptrace.board.Cell;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import java.util.List;
import java.util.Optional;

/** Tells the story of {@link Full}. Bare equations need no writing, so it opens on their matrix. */
class FullNarrator extends EliminationNarrator implements Full.Events {
  private final List<String> names;
  private final Optional<WritingNarrator> writing;

  FullNarrator(Stage stage, LinearSystem system) {
    super(stage, system);
    names = wording.unknowns();
    writing =
        wording.isAlgebra()
            ? Optional.empty()
            : Optional.of(new WritingNarrator(stage, system, wording));
  }

  static Outcome tell(LinearSystem system, Stage stage) {
    FullNarrator narrator = new FullNarrator(stage, system);
    narrator.open();
    return narrator.close(LinearMethods.full(system, narrator));
  }

  final void open() {
    writing.ifPresent(WritingNarrator::open);
  }

  final Outcome close(Outcome outcome) {
    if (wording.isAlgebra()) {
      tellAllSolutions();
    } else {
      tellQuietPattern(outcome, system.buttons()::grid);
    }
    return outcome;
  }

  @Override
  public void unknownsNamed() {
    Equations matrix =
        showMatrix(system.tableau(), span(0, system.equations()), span(0, names.size()), names);
    writing.ifPresent(narrator -> narrator.unknownsNamed(matrix));
  }

  @Override
  public void equationWritten(int light) {
    writing.ifPresent(narrator -> narrator.equationWritten(equations(), light));
  }

  @Override
  public void equationsWritten() {
    if (writing.isPresent()) {
      writing.get().equationsWritten(equations());
      return;
    }
    Equations matrix = equations();
    recorder.phase("elimination.phase.eliminate");
    matrix.sheet().showRow(Role.FOCUS, 0);
    recorder
        .step(
            "equations",
            "system.start",
            matrix.rows(),
            matrix.unknowns(),
            system.mod().modulus(),
            matrix.text(0))
        .at("equations")
        .key()
        .onPaper(matrix.sheet(), "elimination.paper.equations");
  }

  @Override
  protected Sheet valuesPanel() {
    if (!wording.isAlgebra()) {
      return stage.answer(1);
    }
    return recorder
        .panel("values", Message.of("system.answer"), Look.COUNTS, 1, 1, names.size())
        .rowLabels(List.of(""))
        .columnLabels(names);
  }

  @Override
  protected Cell placeOf(int unknown) {
    return system.buttons().cell(unknown);
  }
}
