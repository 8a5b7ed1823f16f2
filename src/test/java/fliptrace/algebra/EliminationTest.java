package fliptrace.algebra;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EliminationTest {
  /** The matrices are neither square nor symmetric, and half of their values are 0. */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 12})
  void agreesWithTryingEveryVector(int p) {
    Random random = new Random(p);
    for (int round = 0; round < 300; round++) {
      int unknowns = 1 + random.nextInt(p > 5 ? 3 : 4);
      int[][] matrix = new int[1 + random.nextInt(4)][unknowns + 1];
      for (int[] row : matrix) {
        Arrays.setAll(row, column -> random.nextBoolean() ? 0 : random.nextInt(p));
      }
      Tableau tableau = new Tableau(Modular.of(p), unknowns);
      Arrays.stream(matrix).forEach(row -> tableau.add(row.clone()));
      Solutions system = Elimination.solve(tableau, operations -> {});
      Optional<int[]> found = system.first();

      // The first solution in this order is the one whose free unknowns are 0.
      Optional<int[]> first =
          vectors(unknowns, p).stream().filter(x -> fits(matrix, x, 1, p)).findFirst();
      assertThat(found.map(Arrays::toString)).isEqualTo(first.map(Arrays::toString));
      assertThat(span(system, unknowns, p))
          .containsExactlyInAnyOrderElementsOf(
              vectors(unknowns, p).stream()
                  .filter(x -> fits(matrix, x, 0, p))
                  .map(Arrays::toString)
                  .toList());
    }
  }

  private static List<String> span(Solutions system, int unknowns, int p) {
    List<String> span = new ArrayList<>();
    for (int[] times : vectors(system.orders().size(), p)) {
      if (IntStream.range(0, times.length).anyMatch(at -> times[at] >= system.orders().get(at))) {
        continue;
      }
      int[] sum = new int[unknowns];
      for (int index = 0; index < times.length; index++) {
        int[] vector = system.nullVector().apply(index);
        for (int j = 0; j < unknowns; j++) {
          sum[j] = (sum[j] + times[index] * vector[j]) % p;
        }
      }
      span.add(Arrays.toString(sum));
    }
    return span;
  }

  /** Whether each left-hand side is {@code times} its right-hand side. */
  private static boolean fits(int[][] matrix, int[] x, int times, int p) {
    for (int[] row : matrix) {
      int sum = -times * row[x.length];
      for (int j = 0; j < x.length; j++) {
        sum += row[j] * x[j];
      }
      if (sum % p != 0) {
        return false;
      }
    }
    return true;
  }

  /** Every vector, with the first place changing fastest. */
  private static List<int[]> vectors(int length, int p) {
    List<int[]> vectors = new ArrayList<>();
    for (int number = 0; number < Math.pow(p, length); number++) {
      int[] vector = new int[length];
      for (int place = 0, rest = number; place < length; place++, rest /= p) {
        vector[place] = rest % p;
      }
      vectors.add(vector);
    }
    return vectors;
  }
}
