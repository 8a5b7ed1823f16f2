package fliptrace.figure;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Traces;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Playhead;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FigureViewTest {
  private static Trace trace(String id, int side) {
    Puzzle puzzle = Catalog.puzzle(id);
    Shape shape = new Shape(side, side);
    return Solver.of(puzzle).trace(RandomBoards.solvable(puzzle.rule(), shape, new SplitMix64(1)));
  }

  @Test
  void whatAStepNamesIsInViewAndTheRestFoldsAway() {
    for (String id : List.of("refrigerator", "binary-table", "gambler-bo", "lights-out")) {
      Trace trace = trace(id, 4);
      FigureLayout layout = FigureLayout.of(trace);
      for (int index = 0; index < trace.steps().size(); index++) {
        Step step = trace.steps().get(index);
        List<Integer> shown = shown(layout, step, index);
        assertThat(step.highlights())
            .filteredOn(area -> area.role() != Role.DONE && area.role() != Role.PENDING)
            .allMatch(area -> shown.contains(area.panel()));
        assertThat(step.changes()).allMatch(change -> shown.contains(change.panel()));
        assertThat(step.working().isEmpty() || shown.contains(Place.WORKING)).isTrue();
      }
    }
    Trace door = Solver.of(Catalog.puzzle("refrigerator")).trace(Boards.of("0100/0000/0000/0100"));
    assertThat(shown(FigureLayout.of(door), door.steps().get(1), 1))
        .doesNotContain(Traces.panel(door, "answer"));
  }

  private static List<Integer> shown(FigureLayout layout, Step step, int index) {
    return layout.places().get(step.phase()).stream()
        .flatMap(place -> place.tenantAt(index).stream())
        .map(Place.Tenant::panel)
        .toList();
  }

  @Test
  void aCloseUpHoldsBothRowsOfASubtractionAndTheirRightHandSides() {
    Trace trace = trace("gambler-bo", 30);
    int matrix = Traces.panel(trace, "matrix");
    Box box = FigureLayout.of(trace).boxes().get(matrix);
    int farApart = 0;
    for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
      if (playhead.step().kind().equals("subtract")) {
        Scene scene = Scene.at(trace, playhead, matrix, box);
        for (Step.Highlight area : scene.highlights()) {
          if (area.role() != Role.DONE) {
            assertThat(scene.closeUp().rows()).contains(area.row());
          }
          if (area.role() == Role.PIVOT) {
            assertThat(scene.closeUp().columns()).contains(area.column(), 30);
          }
        }
        List<Integer> rows = scene.closeUp().rows();
        farApart += rows.get(rows.size() - 1) - rows.get(0) > 10 ? 1 : 0;
      }
    }
    assertThat(farApart).isGreaterThan(20);
  }

  @Test
  void aMapOfMarksDarkensTheOddOnes() {
    Trace trace = trace("refrigerator", 20);
    int marks = Traces.panel(trace, "marks");
    Playhead playhead = new Playhead(trace);
    for (int step = 0; step < 100; step++) {
      playhead.advance();
    }
    Scene scene = Scene.at(trace, playhead, marks, FigureLayout.of(trace).boxes().get(marks));
    List<HeatView.Layer> layers = HeatView.of(scene, trace.modulus()).layers();
    int dark = 0;
    for (Matcher run =
            Pattern.compile("h(\\d+)").matcher(layers.get(0).path() + layers.get(1).path());
        run.find(); ) {
      dark += Integer.parseInt(run.group(1));
    }
    long odd = scene.values().stream().filter(value -> Integer.parseInt(value) % 2 == 1).count();
    assertThat((long) dark).isEqualTo(odd).isBetween(50L, 350L);
  }

  @Test
  void aShortFormulaStaysWholeAcrossItsColours() {
    List<Phrases.Span> spans =
        List.of(
            new Phrases.Span("", "At (2, 3), as 1 − 1·1 = "), new Phrases.Span("focus", "0 now"));
    assertThat(new Typesetter().unbroken(spans))
        .map(span -> span.text().replace('\u00A0', '~'))
        .containsExactly("At (2,~3), as 1~−~1·1~=~", "0 now");
  }
}
