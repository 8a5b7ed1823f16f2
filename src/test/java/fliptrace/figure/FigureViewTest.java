package fliptrace.figure;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Traces;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Playhead;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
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
        List<Integer> shown = shown(layout, index);
        assertThat(step.highlights())
            .filteredOn(area -> area.role() != Role.DONE && area.role() != Role.PENDING)
            .allMatch(area -> shown.contains(area.panel()));
        assertThat(step.changes()).allMatch(change -> shown.contains(change.panel()));
        assertThat(step.working().isEmpty() || shown.contains(Place.WORKING)).isTrue();
      }
    }
    Trace door = Solver.of(Catalog.puzzle("refrigerator")).trace(Boards.of("0100/0000/0000/0100"));
    assertThat(shown(FigureLayout.of(door), 1)).doesNotContain(Traces.panel(door, "answer"));
  }

  private static List<Integer> shown(FigureLayout layout, int index) {
    return layout.placesAt(index).stream()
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
  void aWideWorkingShowsTheColumnsOfTheCloseUpFromThePivotOn() {
    Trace trace = trace("gambler-bo", 30);
    List<FigureView> views = views(trace, "subtract").subList(30, 120);
    for (FigureView view : views) {
      assertThat(view.slots()).as("the equations and the working").hasSize(2);
      TableView equations = view.slots().get(0).table().orElseThrow();
      assertThat(equations.rows()).anyMatch(row -> row.cells().get(0).classes().contains("pivot"));
      assertThat(view.slots().get(1).working().orElseThrow().columns())
          .map(column -> Phrases.in(Language.EN).text(column.heading()))
          .contains(equations.columnLabels().get(0))
          .isSubsetOf(equations.columnLabels());
    }
  }

  @Test
  void eliminationKeepsNoRoomForTheExpressionsThatItsFirstStepReads() {
    Trace trace = Solver.of(Catalog.puzzle("gambler-bo")).trace(Boards.of("1201/0120"));
    FigureLayout layout = FigureLayout.of(trace);
    int expressions = Traces.panel(trace, "expressions");
    assertThat(trace.steps().get(12).phase()).isEqualTo(trace.steps().get(14).phase());
    assertThat(shown(layout, 12)).contains(expressions);
    assertThat(layout.placesAt(14))
        .flatMap(Place::tenants)
        .noneMatch(t -> t.panel() == expressions);
  }

  @Test
  void aProductNamesItsFactorUnlessThatChangesNothing() {
    assertThat(labels(Solver.of(Catalog.puzzle("gambler-bo")).trace(Boards.of("1201/0120"))))
        .contains("× (−1) = press below", "× 2 = new eq. 4");
    assertThat(labels(trace("lights-out", 4))).contains("press below");
  }

  @Test
  void aPictureOfOneTryKeepsNoValueOfAnother() {
    assertThat(oldValues("refrigerator", "search", "0100/0000/0000/0100", "try")).isEmpty();
    assertThat(oldValues("binary-table", "optimal", "101/011/110", "settle")).isEmpty();
    assertThat(oldValues("lights-out", "enumerate", "101/011/110", "try")).isEmpty();
    assertThat(oldValues("binary-table", "optimal", "101/011/110", "move")).hasSize(4 * 3);
  }

  private static List<String> oldValues(String puzzle, String method, String board, String kind) {
    return views(Solver.of(Catalog.puzzle(puzzle)).using(method).trace(Boards.of(board)), kind)
        .stream()
        .flatMap(view -> view.slots().stream())
        .flatMap(slot -> slot.table().stream())
        .flatMap(table -> table.rows().stream())
        .flatMap(row -> row.cells().stream())
        .map(TableView.Entry::old)
        .filter(old -> !old.isEmpty())
        .toList();
  }

  private static List<String> labels(Trace trace) {
    return views(trace, ".*").stream()
        .flatMap(view -> view.slots().stream())
        .flatMap(slot -> slot.working().stream())
        .flatMap(working -> working.lines().stream())
        .map(line -> Phrases.in(Language.EN).text(line.label()))
        .toList();
  }

  private static List<FigureView> views(Trace trace, String kinds) {
    FigureLayout layout = FigureLayout.of(trace);
    List<FigureView> views = new ArrayList<>();
    for (Playhead playhead = new Playhead(trace); playhead.advance(); ) {
      if (playhead.step().kind().matches(kinds)) {
        views.add(FigureView.at(trace, layout, playhead));
      }
    }
    assertThat(views).isNotEmpty();
    return views;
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
