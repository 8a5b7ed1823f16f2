package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.board.Cell;
import fliptrace.trace.Question;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks by the rule alone that every press shown is the one that clears the cell above it. */
final class ChaseCheck {
  private final Replay replay;
  private final int n;
  private final int m;

  /** The expressions as shown, a row at a time. */
  private final List<int[][]> rows = new ArrayList<>();

  ChaseCheck(Replay replay) {
    this.replay = replay;
    n = replay.n;
    m = replay.m;
  }

  void check() {
    switch (replay.step().kind()) {
      case "unknowns" -> checkUnknowns();
      case "chase-cell" -> checkCell();
      case "chase-row" -> checkRow();
      case "equations" -> checkEquations();
      case "fill-row" -> checkNumbers();
      default -> {}
    }
  }

  private void checkUnknowns() {
    rows.add(shownRow(0));
    for (int column = 0; column < m; column++) {
      int[] unknown = new int[m + 1];
      unknown[column] = 1;
      assertThat(rows.get(0)[column]).containsExactly(unknown);
    }
  }

  private void checkCell() {
    int[] cell = replay.said("ell \\((\\d+), (\\d+)\\)");
    assertThat(cell[0]).isEqualTo(rows.size());
    int[] total = total(cell[0] - 1, cell[1] - 1);
    int[] below = replay.plus(new int[m + 1], -1, total);
    assertThat(replay.parse(replay.text("expressions", cell[0], cell[1] - 1), m))
        .containsExactly(below);
    replay.expectAnswers(below);
  }

  private void checkRow() {
    int row = rows.size();
    int[][] shown = shownRow(row);
    for (int column = 0; column < m; column++) {
      assertThat(replay.plus(total(row - 1, column), 1, shown[column])).containsOnly(0);
    }
    assertThat(replay.said("(?:in|forces|of) row (\\d+)")[0]).isEqualTo(row + 1);
    if (replay.step().question().orElse(null) instanceof Question.Numbers numbers) {
      int[] asked = shown[askedColumn(numbers, row)];
      replay.expectAnswers(replay.shows("expressions") ? asked : new int[] {asked[m]});
    }
    rows.add(shown);
  }

  /** The column of the board's cell that the question points at. */
  private static int askedColumn(Question question, int row) {
    return question.pointers().stream()
        .filter(pointer -> pointer.panel() == 0 && pointer.row() == row - 1)
        .findFirst()
        .orElseThrow()
        .column();
  }

  private void checkEquations() {
    assertThat(rows).hasSize(n + 1);
    int[][] matrix = replay.numbers("matrix");
    for (int column = 0; column < m; column++) {
      int[] equation = rows.get(n)[column].clone();
      equation[m] = Math.floorMod(-equation[m], replay.p);
      assertThat(matrix[column]).containsExactly(equation);
      assertThat(replay.origin("matrix", column)).isEqualTo(new Cell(n - 1, column));
    }
    replay.expectAnswers(matrix[replay.said("gives equation (\\d+)")[0] - 1][m]);
  }

  private void checkNumbers() {
    int[][] presses = replay.numbers("answer");
    int row = replay.said("Only row (\\d+)")[0] - 1;
    for (int column = 0; column < m; column++) {
      int sum = replay.board.get(row - 1, column);
      for (int i = 0; i <= row; i++) {
        for (int j = 0; j < m; j++) {
          sum += Presses.effect(replay.puzzle, i, j, row - 1, column) * presses[i][j];
        }
      }
      assertThat(sum % replay.p).isZero();
    }
    replay.expectAnswers(Arrays.copyOf(presses[row], Math.min(m, 6)));
  }

  /** A cell's value after the presses of its own row and of those above. */
  private int[] total(int row, int column) {
    int[] total = new int[m + 1];
    total[m] = replay.board.get(row, column);
    for (int i = Math.max(0, row - 2); i <= row; i++) {
      for (int j = 0; j < m; j++) {
        total =
            replay.plus(total, Presses.effect(replay.puzzle, i, j, row, column), rows.get(i)[j]);
      }
    }
    return total;
  }

  private int[][] shownRow(int row) {
    if (replay.shows("coefficients")) {
      return replay.numbers("coefficients");
    }
    int[][] shown = new int[m][];
    Arrays.setAll(shown, column -> replay.parse(replay.text("expressions", row, column), m));
    return shown;
  }
}
