package fliptrace.site.walkthrough;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import fliptrace.Boards;
import fliptrace.catalog.Catalog;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Solver;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Programs read this format, so what is pinned here may never change. */
class TraceJsonTest {
  @Test
  void panelsStartWholeAndStepsHoldOneBasedChanges() throws IOException {
    Map<String, Object> trace = json("refrigerator", "10/00");

    assertThat(trace)
        .containsEntry("version", 1)
        .containsEntry("puzzle", "refrigerator")
        .containsEntry("method", "marks");
    assertThat(objects(trace, "panels").get(0).get("id")).isEqualTo("board");
    assertThat(objects(trace, "panels").get(0).get("cells")).hasToString("[[1, 0], [0, 0]]");
    Map<?, ?> mark = objects(trace, "steps").get(1);
    assertThat(mark.get("phase")).isEqualTo("mark");
    assertThat(mark.get("kind")).isEqualTo("mark");
    assertThat(mark.get("text")).asString().startsWith("The handle at (1, 1) is closed.");
    assertThat(mark.get("changes"))
        .isEqualTo(Map.of("marks", List.of(List.of(1, 1, 1), List.of(1, 2, 1), List.of(2, 1, 1))));
  }

  @Test
  void aBlockCarriesItsPatternAndComesBeforeItsMoves() throws IOException {
    List<Map<?, ?>> steps = objects(json("binary-table", "10/11"), "steps");

    assertThat(steps).map(step -> step.get("kind").toString()).containsSubsequence("block", "move");
    assertThat(steps)
        .filteredOn(step -> step.get("kind").equals("block"))
        .map(step -> step.get("pattern").toString())
        .containsExactly("10/11");
  }

  @Test
  void aWorkingCanBeRedoneFromItsFields() throws IOException {
    Map<?, ?> step =
        objects(json("gambler-bo", "1201/0120"), "steps").stream()
            .filter(candidate -> candidate.get("kind").equals("subtract"))
            .findFirst()
            .orElseThrow();

    assertThat(step.get("working"))
        .asString()
        .contains("modulus=3", "headings=[x₁, x₂, x₃, x₄, ≡]", "bar=true")
        .containsSubsequence(
            "part=plus",
            "values=[1, 2, 1, 1, 2]",
            "part=minus",
            "values=[1, 1, 1, 0, 2]",
            "part=sum",
            "values=[0, 1, 0, 1, 0]");
  }

  private static Map<String, Object> json(String puzzle, String board) throws IOException {
    return JSON.std.mapFrom(
        TraceJson.write(
            Solver.of(Catalog.puzzle(puzzle)).trace(Boards.of(board)), Phrases.in(Language.EN)));
  }

  private static List<Map<?, ?>> objects(Map<String, Object> json, String name) {
    return ((List<?>) json.get(name)).stream().<Map<?, ?>>map(item -> (Map<?, ?>) item).toList();
  }
}
