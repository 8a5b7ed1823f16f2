package fliptrace.puzzle.lights;

import fliptrace.Traces;
import java.util.List;
import java.util.stream.IntStream;

/** Reads the polynomial method's tables. Coefficients come out from the constant up. */
final class PolynomialLines {
  private static final List<String> NEWEST_FIRST =
      List.of("polynomials", "remainders", "parts", "forced", "units");

  private PolynomialLines() {}

  /** The line with this name, such as {@code U₂} or {@code s of P}, in the newest table so far. */
  static int[] named(Scene scene, Replay state, String name) {
    if (name.startsWith("s of ")) {
      return line(scene, state, "multipliers", name.substring("s of ".length()));
    }
    return NEWEST_FIRST.stream()
        .filter(id -> Traces.panel(scene.trace(), id) >= 0)
        .filter(id -> scene.panel(id).firstStep() <= scene.index())
        .filter(id -> scene.panel(id).rowLabels().contains(name))
        .map(id -> line(scene, state, id, name))
        .findFirst()
        .orElseThrow();
  }

  private static int[] line(Scene scene, Replay state, String id, String name) {
    int[] row = state.numbers(id)[scene.panel(id).rowLabels().indexOf(name)];
    int[] line =
        IntStream.rangeClosed(1, row.length)
            .map(at -> row[row.length - at])
            .filter(value -> value >= 0)
            .toArray();
    if (line.length == 0) {
      throw new AssertionError(name + " is not written yet");
    }
    return line;
  }
}
