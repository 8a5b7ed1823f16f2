package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.TraceAudit;
import fliptrace.linear.Formulas;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Working;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ties each working to its trace: the operands are the panels' values, the result the change. */
class WorkingsTest {
  private static final Set<String> COMPUTING =
      Set.of(
          ("chase-cell chase-row fill-row equation equations scale subtract back-substitute try found"
                  + " skip best free-pattern build-u name-row build-p divide gcd divide-leftover"
                  + " solve first-row quiet-row")
              .split(" ", -1));
  private static final Pattern MULTIPLE =
      Pattern.compile("(?:− )?(?:(\\d*)(t[⁰¹²³⁴-⁹]*)? × )?\\(?(.+?)\\)?");

  /** The chased expressions as the panels have shown them, by row and column. */
  private final Map<List<Integer>, int[]> expressions = new HashMap<>();

  @Test
  void everyStepThatComputesShowsItsOwnSums() {
    Set<String> seen = new HashSet<>();
    Scene.forEach(
        scene -> {
          noteExpressions(scene);
          assertThat(scene.step().working().isPresent()).isEqualTo(computes(scene));
          scene.step().working().ifPresent(working -> check(scene, working));
          scene.step().working().ifPresent(working -> seen.add(scene.step().kind()));
        });
    assertThat(seen).isEqualTo(COMPUTING);
  }

  @Test
  void changedMeansChangedAndEliminationLeavesTheBoardAlone() {
    Scene.forEach(
        scene -> {
          for (Step.Highlight area : scene.step().highlights()) {
            String id = scene.id(area.panel());
            for (int at = 0; area.role() == Role.CHANGED && at < area.columns(); at++) {
              assertThat(scene.after().text(id, area.row(), area.column() + at))
                  .isNotEqualTo(scene.before().text(id, area.row(), area.column() + at));
            }
            if (scene.trace().phases().get(scene.step().phase()).id().equals("eliminate")) {
              assertThat(id).isNotEqualTo("board");
            }
          }
        });
  }

  private static boolean computes(Scene scene) {
    String method = scene.trace().method();
    return switch (scene.step().kind()) {
      // After a row that was told cell by cell, this step only looks back.
      case "chase-row" -> !scene.trace().steps().get(scene.index() - 1).kind().equals("chase-cell");
      case "equation" -> method.equals("full");
      case "equations" -> method.equals("chase");
      case "first-row" -> method.equals("polynomial");
      default -> COMPUTING.contains(scene.step().kind());
    };
  }

  private void check(Scene scene, Working working) {
    TraceAudit.redo(working, "the step");
    assertThat(working.lines()).hasSizeLessThanOrEqualTo(10);
    Replay after = scene.after();
    int last = after.n - 1;
    switch (scene.step().kind()) {
      case "chase-cell" -> checkExpression(scene, working);
      case "chase-row", "fill-row" -> {
        String id = scene.step().kind().equals("fill-row") ? "answer" : "trial";
        if (id.equals("trial") && scene.trace().method().equals("chase")) {
          checkExpression(scene, working);
        } else {
          int row =
              scene.step().changes().stream()
                  .filter(change -> scene.id(change.panel()).equals(id))
                  .findFirst()
                  .orElseThrow()
                  .row();
          checkRow(scene, working, row - 1, scene.before().numbers(id), after.numbers(id)[row]);
        }
      }
      case "try", "found", "skip", "best" ->
          checkRow(scene, working, last, after.numbers("answer"), after.numbers("result")[last]);
      case "free-pattern" ->
          checkRow(scene, working, last, after.numbers("free-pattern"), new int[after.m]);
      case "equations" -> {
        int row = after.said("equation (\\d+)")[0] - 1;
        expect(working, 0, terms(after.m, "1"), 1, expressions.get(List.of(after.n, row)));
        expectEquation(scene, working, -1, 1, after, row);
      }
      case "equation" -> checkEquation(scene, working);
      case "scale" -> {
        int row = after.said("equation (\\d+)")[0] - 1;
        expectEquation(scene, working, 0, 1, scene.before(), row);
        expectEquation(scene, working, -1, 1, after, row);
      }
      case "subtract" -> {
        int[] said = after.said("from equation (\\d+), subtract (\\d+) × equation (\\d+)");
        assertThat(label(working, 1)).isEqualTo("− " + said[1] + " × eq. " + said[2]);
        expectEquation(scene, working, 0, 1, scene.before(), said[0] - 1);
        expectEquation(scene, working, 1, said[1], scene.before(), said[2] - 1);
        expectEquation(scene, working, -1, 1, after, said[0] - 1);
      }
      case "back-substitute" -> checkSubstitution(scene, working);
      case "quiet-row" -> {
        int[][] rows = after.numbers("weighing");
        int[] weighed =
            IntStream.range(0, after.m)
                .filter(at -> rows[0][at] != 0)
                .map(at -> rows[0][at] * rows[1][at])
                .toArray();
        expectTerms(scene, working, 0, weighed);
      }
      default -> checkPolynomials(scene, working);
    }
  }

  private void noteExpressions(Scene scene) {
    Replay after = scene.after();
    if (scene.index() == 0) {
      expressions.clear();
    }
    for (Step.Change change : scene.step().changes()) {
      if (scene.id(change.panel()).equals("expressions")) {
        expressions.put(
            List.of(change.row(), change.column()), after.parse(change.value(), after.m));
      }
    }
    if (after.shows("coefficients")
        && List.of("unknowns", "chase-row").contains(scene.step().kind())) {
      int row = expressions.size() / after.m;
      int[][] shown = after.numbers("coefficients");
      IntStream.range(0, after.m).forEach(at -> expressions.put(List.of(row, at), shown[at]));
    }
  }

  private void checkExpression(Scene scene, Working working) {
    int[] cell = scene.after().said("cell \\((\\d+), (\\d+)\\)");
    int m = scene.board().columns();
    int row = cell[0] - 1;
    int column = cell[1] - 1;
    int[] value = new int[m + 1];
    value[m] = scene.board().get(row, column);
    expect(working, 0, terms(m, "1"), 1, value);
    for (int line = 1; line < working.lines().size(); line++) {
      int[] step = offset(label(working, line));
      if (step.length > 0) {
        int times = Presses.effect(scene.puzzle(), 0, 0, step[0], step[1]);
        expect(
            working,
            line,
            terms(m, "1"),
            times,
            expressions.get(List.of(row + step[0], column + step[1])));
      }
    }
    assertThat(label(working, -1)).isEqualTo("press below");
  }

  private static void checkRow(
      Scene scene, Working working, int row, int[][] presses, int[] result) {
    int m = result.length;
    List<String> columns = IntStream.rangeClosed(1, m).mapToObj(Integer::toString).toList();
    for (int line = 0; line < working.lines().size() - 1; line++) {
      int[] step = offset(label(working, line));
      if (step.length > 0) {
        int[] from = presses[row + step[0]];
        int[] shifted =
            IntStream.range(step[1], m + step[1])
                .map(at -> at < 0 || at >= m ? 0 : from[at])
                .toArray();
        expect(
            working,
            line,
            columns,
            Presses.effect(scene.puzzle(), 0, 0, step[0], step[1]),
            shifted);
      } else if (line == 0) {
        expect(working, 0, columns, 1, scene.before().numbers("board")[row]);
      }
    }
    expect(working, -1, columns, 1, result);
  }

  private static void checkEquation(Scene scene, Working working) {
    int[] said = scene.after().said("Cell \\((\\d+), (\\d+)\\).* equation (\\d+)");
    for (int line = 0; line < working.lines().size() - 2; line++) {
      int[] step = offset(label(working, line));
      String unknown =
          scene.before().text("unknowns", said[0] - 1 + step[0], said[1] - 1 + step[1]);
      expect(
          working,
          line,
          List.of(unknown),
          Presses.effect(scene.puzzle(), 0, 0, step[0], step[1]),
          1);
    }
    expect(working, -2, List.of("≡"), 1, scene.board().get(said[0] - 1, said[1] - 1));
    expectEquation(scene, working, -1, 1, scene.after(), said[2] - 1);
  }

  private static void checkSubstitution(Scene scene, Working working) {
    int[] row = scene.before().numbers("matrix")[scene.after().said("Equation (\\d+)")[0] - 1];
    String id = scene.after().shows("first-row") ? "first-row" : "answer";
    int[] x = Arrays.stream(scene.before().numbers(id)).flatMapToInt(Arrays::stream).toArray();
    expect(working, 0, List.of(""), 1, row[x.length]);
    expectTerms(
        scene,
        working,
        1,
        IntStream.range(0, x.length)
            .filter(at -> row[at] != 0)
            .skip(1)
            .map(at -> row[at] * x[at])
            .toArray());
    assertThat(scene.step().changes()).hasSize(1);
    expect(working, -1, List.of(""), 1, Integer.parseInt(scene.step().changes().get(0).value()));
  }

  /** The lines from one on are these terms, but for the last, which may gather all the others. */
  private static void expectTerms(Scene scene, Working working, int from, int[] terms) {
    int shown = working.lines().size() - 1 - from;
    for (int term = 0; term < shown; term++) {
      boolean gathers = term == shown - 1 && shown < terms.length;
      int value = gathers ? Arrays.stream(terms).skip(term).sum() % scene.p() : terms[term];
      expect(working, from + term, List.of(""), 1, value);
    }
    assertThat(shown == 0).isEqualTo(terms.length == 0);
  }

  /** Reads each label, such as "− 2t × P", as a formula in the lines of the panels. */
  private static void checkPolynomials(Scene scene, Working working) {
    int tied = 0;
    for (int line = 0; line < working.lines().size(); line++) {
      if (label(working, line).matches("left|sum|s·.*|− q × .*|.* more terms")) {
        continue;
      }
      Matcher label = MULTIPLE.matcher(label(working, line));
      assertThat(label.matches()).isTrue();
      Working.Part part = working.lines().get(line).part();
      boolean fresh =
          part == Working.Part.SUM
              || part == Working.Part.PRODUCT
              || label.group(3).equals("U ÷ g");
      int[] named =
          PolynomialLines.named(scene, fresh ? scene.after() : scene.before(), label.group(3));
      int times =
          label.group(1) == null || label.group(1).isEmpty() ? 1 : Integer.parseInt(label.group(1));
      List<String> powers = PolynomialTable.powers(2 * scene.board().columns() + 1);
      int shift = label.group(2) == null ? 0 : powers.size() - 1 - powers.indexOf(label.group(2));
      List<String> columns =
          IntStream.range(0, named.length)
              .mapToObj(power -> powers.get(powers.size() - 1 - power - shift))
              .toList();
      expect(working, line, columns, times, named);
      tied++;
    }
    assertThat(tied).isPositive();
  }

  private static int[] offset(String label) {
    return switch (label) {
      case "its own press", "2 × its own press" -> new int[] {0, 0};
      case "left press" -> new int[] {0, -1};
      case "right press" -> new int[] {0, 1};
      case "press above" -> new int[] {-1, 0};
      case "press below" -> new int[] {1, 0};
      default -> new int[0];
    };
  }

  private static List<String> terms(int unknowns, String last) {
    return Formulas.headings(unknowns, last);
  }

  private static void expectEquation(
      Scene scene, Working working, int line, int times, Replay state, int row) {
    expect(
        working, line, scene.panel("matrix").columnLabels(), times, state.numbers("matrix")[row]);
  }

  /** The line holds a multiple of these values under these headings, and else only 0. */
  private static void expect(
      Working working, int line, List<String> headings, int times, int... values) {
    Map<String, Integer> expected = new HashMap<>();
    Map<String, Integer> shown = new HashMap<>();
    for (int at = 0; at < values.length; at++) {
      expected.put(headings.get(at), times * values[at]);
    }
    for (int at = 0; at < working.headings().size(); at++) {
      shown.put(Scene.text(working.headings().get(at)), line(working, line).values().get(at));
    }
    expected.values().removeIf(value -> value == 0);
    shown.values().removeIf(value -> value == 0);
    assertThat(shown).as(label(working, line)).isEqualTo(expected);
  }

  private static String label(Working working, int line) {
    return Scene.text(line(working, line).label());
  }

  /** −1 is the last line. */
  private static Working.Line line(Working working, int line) {
    return working.lines().get(Math.floorMod(line, working.lines().size()));
  }
}
