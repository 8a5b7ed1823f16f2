package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/** Does what each caption says to its own matrix, and holds the panel to the result. */
final class EliminationCheck {
  private final Replay replay;
  private final List<int[]> matrix = new ArrayList<>();
  private final List<Cell> origins = new ArrayList<>();
  private int size;
  private int rank;
  private int column;

  EliminationCheck(Replay replay) {
    this.replay = replay;
  }

  int pivots() {
    return rank;
  }

  void check() {
    switch (replay.step().kind()) {
      case "equations" -> begin();
      case "choose-pivot" -> checkChoice();
      case "swap" -> swap();
      case "scale" -> scale();
      case "subtract" -> subtract();
      case "pivot" -> checkPivot();
      case "free" -> checkFree();
      case "staircase" -> assertThat(column).isEqualTo(size);
      case "contradiction" -> checkContradiction();
      case "free-zero" -> checkConsistent();
      case "back-substitute" -> checkValue();
      default -> {}
    }
    if (size > 0) {
      assertThat(replay.numbers("matrix")).isDeepEqualTo(matrix.toArray(int[][]::new));
      assertThat(IntStream.range(0, size).mapToObj(row -> replay.origin("matrix", row)))
          .containsExactlyElementsOf(origins);
    }
  }

  private void begin() {
    matrix.addAll(Arrays.asList(replay.numbers("matrix")));
    size = matrix.size();
    IntStream.range(0, size).forEach(row -> origins.add(replay.origin("matrix", row)));
  }

  private List<Integer> candidates() {
    return IntStream.range(rank, size).filter(row -> matrix.get(row)[column] != 0).boxed().toList();
  }

  private void checkChoice() {
    int topmost = candidates().get(0);
    assertThat(replay.said("x([₀-₉]+)")).containsExactly(column + 1);
    assertThat(replay.said("equation (\\d+)[ ,.].*(?:ts|that) (\\d+) is"))
        .containsExactly(topmost + 1, matrix.get(topmost)[column]);
    replay.expectPicks(
        "matrix", candidates().stream().map(row -> List.of(new Cell(row, column))).toList());
  }

  private void swap() {
    int[] said = replay.said("swap equations (\\d+) and (\\d+)");
    assertThat(matrix.get(said[0] - 1)[column]).isZero();
    Collections.swap(matrix, said[0] - 1, said[1] - 1);
    Collections.swap(origins, said[0] - 1, said[1] - 1);
  }

  private void scale() {
    int[] said = replay.said("(\\d+)·(\\d+) = (\\d+) .* equation (\\d+) by (\\d+)");
    int pivot = matrix.get(rank)[column];
    int inverse = IntStream.range(1, replay.p).filter(k -> k * pivot % replay.p == 1).sum();
    assertThat(said).containsExactly(pivot, inverse, pivot * inverse, rank + 1, inverse);
    matrix.set(rank, replay.plus(new int[size + 1], inverse, matrix.get(rank)));
    replay.expectAnswers(inverse);
  }

  private void subtract() {
    int[] said =
        replay.said("from equation (\\d+), subtract (\\d+) × equation (\\d+).* its (\\d+)");
    int target = said[0] - 1;
    assertThat(said[3]).isNotZero().isEqualTo(matrix.get(target)[column]);
    matrix.set(target, replay.plus(matrix.get(target), -said[1], matrix.get(said[2] - 1)));
    assertThat(matrix.get(target)[column]).isZero();
    replay.expectAnswers(said[1]);
  }

  private void checkPivot() {
    assertThat(candidates()).containsExactly(rank);
    assertThat(matrix.get(rank++)[column++]).isOne();
  }

  private void checkFree() {
    assertThat(candidates()).isEmpty();
    assertThat(replay.said("x([₀-₉]+) is free")).containsExactly(column + 1);
    column++;
  }

  private void checkContradiction() {
    int[] said = replay.said("Equation (\\d+) says 0 ≡ ([1-9]\\d*),.* \\((\\d+), (\\d+)\\)");
    checkQuoted("says", said[0] - 1);
    assertThat(origins.get(said[0] - 1)).isEqualTo(new Cell(said[2] - 1, said[3] - 1));
  }

  private void checkConsistent() {
    assertThat(matrix.subList(rank, size)).isNotEmpty().allSatisfy(EliminationCheck::isEmptyRow);
  }

  private static void isEmptyRow(int[] row) {
    assertThat(row).containsOnly(0);
  }

  private void checkValue() {
    int[] row = matrix.get(replay.said("Equation (\\d+)")[0] - 1);
    int[] x =
        Arrays.stream(replay.numbers(replay.shows("first-row") ? "first-row" : "answer"))
            .flatMapToInt(Arrays::stream)
            .toArray();
    int pivot = IntStream.range(0, size).filter(j -> row[j] != 0).findFirst().orElseThrow();
    assertThat(Arrays.copyOfRange(x, pivot, size)).doesNotContain(-1);
    assertThat(IntStream.range(0, size).map(j -> row[j] * x[j]).sum() % replay.p)
        .isEqualTo(row[size]);
    assertThat(replay.said("x([₀-₉]+) = (\\d+)\\.")).containsExactly(pivot + 1, x[pivot]);
    replay.expectAnswers(x[pivot]);
  }

  /** The equation that the caption quotes after this word is the row's, unless it is cut short. */
  private void checkQuoted(String word, int row) {
    Matcher quoted = replay.find(word + " (\\S+) ≡ (\\d+)");
    assertThat(Integer.parseInt(quoted.group(2))).isEqualTo(matrix.get(row)[size]);
    if (!quoted.group(1).contains("…")) {
      assertThat(replay.parse(quoted.group(1) + "+" + quoted.group(2), size))
          .containsExactly(matrix.get(row));
    }
  }
}
