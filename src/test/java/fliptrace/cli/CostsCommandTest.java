package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostsCommandTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private int costs(String arguments) {
    return Main.run(("costs " + arguments).split(" ", -1), InputStream.nullInputStream(), out, err);
  }

  private List<String> lines() {
    return out.toString(UTF_8).lines().toList();
  }

  @Test
  void printsALineForEachSize() {
    assertThat(costs("lights-out --mod 5 --method chase --sizes 10,4x6")).isZero();
    assertThat(lines()).hasSize(3);
    assertThat(lines().get(0))
        .isEqualTo("puzzle,method,rows,columns,boards,operations,operations_max,moves,moves_max");
    assertThat(lines().get(1)).matches("lights-out,chase,10,10,12(,\\d+\\.\\d\\d,\\d+){2}");
    assertThat(lines().get(2)).startsWith("lights-out,chase,4,6,");
    assertThat(err.size()).isZero();
  }

  @Test
  void withoutSizesItCountsThoseOfTheChart() {
    assertThat(costs("refrigerator --method search")).isZero();
    assertThat(lines().stream().skip(1).map(line -> line.split(",", -1)[2]))
        .containsExactly("1", "2", "4");
  }

  @Test
  void aMethodThatCannotTakeASizeIsLeftOutWithItsLimit() {
    assertThat(costs("binary-table --sizes 11")).isZero();
    assertThat(lines().stream().skip(1).map(line -> line.split(",", -1)[1]))
        .containsExactly("sweep", "cell-by-cell");
    assertThat(err.toString(UTF_8)).contains("optimal at 11×11", "shorter side of at most 10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "binary-table --method optimal --sizes 4,11|sweep can take it",
        "binary-table --sizes 1|at least 2 rows",
        "binary-table --sizes 4,900000000|No method",
        "binary-table --sizes ten|\"ten\" is not a size",
        "binary-table --sizes 0|\"0\" is not a size",
        "binary-table --method chase|no method \"chase\""
      })
  void aBadRequestIsRefusedBeforeAnythingIsPrinted(String arguments, String reason) {
    assertThat(costs(arguments)).isEqualTo(2);
    assertThat(err.toString(UTF_8)).contains(reason);
    assertThat(out.size()).isZero();
  }
}
