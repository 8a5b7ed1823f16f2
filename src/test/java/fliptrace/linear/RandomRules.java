package fliptrace.linear;

import fliptrace.board.Board;
import fliptrace.board.Holes;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Small seeded puzzles of every kind, each with its equations worked out apart from the product.
 */
public final class RandomRules {
  /** {@code a} has a row for each cell and a column for each button, holes included. */
  @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
  public record Sample(Puzzle puzzle, Board board, int[][] a, int[] need, boolean[] pressable) {
    @Override
    public String toString() {
      int modulus = puzzle.rule().modulus();
      return puzzle.id()
          + " mod "
          + modulus
          + puzzle.variant().options(modulus)
          + " "
          + board.toLine(modulus);
    }

    /** Every grid of presses that reaches the goal, in reading order, by trying them all. */
    public List<int[]> answers() {
      int m = puzzle.rule().modulus();
      return IntStream.range(0, (int) Math.pow(m, pressable.length))
          .mapToObj(
              number ->
                  IntStream.range(0, pressable.length)
                      .map(k -> number / (int) Math.pow(m, k) % m)
                      .toArray())
          .filter(this::isAnswer)
          .toList();
    }

    public boolean isAnswer(int[] x) {
      int m = puzzle.rule().modulus();
      return IntStream.range(0, x.length).allMatch(k -> pressable[k] || x[k] == 0)
          && IntStream.range(0, a.length).allMatch(i -> (dot(a[i], x) - need[i]) % m == 0);
    }

    public boolean isProof(int[] w) {
      int m = puzzle.rule().modulus();
      return dot(w, need) % m != 0
          && IntStream.range(0, pressable.length)
              .allMatch(k -> IntStream.range(0, a.length).map(i -> w[i] * a[i][k]).sum() % m == 0);
    }
  }

  private RandomRules() {}

  /** A grid with a lopsided press, and perhaps joined edges, holes and a goal. */
  public static Sample grid(int modulus, Random random) {
    int most = mostButtons(modulus);
    int rows = 1 + random.nextInt(Math.min(3, most));
    int columns = 1 + random.nextInt(most / rows);
    Shape shape = new Shape(rows, columns);
    Board press;
    do {
      press =
          values(new Shape(1 + 2 * random.nextInt(3), 1 + 2 * random.nextInt(3)), modulus, random);
    } while (press.isClear());
    Variant.Wrap wrap = List.of(Variant.Wrap.values()).get(random.nextInt(4));
    Board holes = values(shape, random.nextBoolean() ? 1 : 2, random);
    Board goal = values(shape, random.nextBoolean() ? 1 : modulus, random);
    int cells = rows * columns;
    int[][] start = new int[rows][columns];
    int[][] a = new int[cells][cells];
    int[] need = new int[cells];
    boolean[] pressable = new boolean[cells];
    for (int k = 0; k < cells; k++) {
      pressable[k] = holes.get(k / columns, k % columns) == 0;
    }
    for (int k = 0; k < cells; k++) {
      if (!pressable[k]) {
        continue;
      }
      start[k / columns][k % columns] = random.nextInt(modulus);
      need[k] = goal.get(k / columns, k % columns) - start[k / columns][k % columns];
      for (int at = 0; at < press.shape().cells(); at++) {
        int row = k / columns + at / press.columns() - press.rows() / 2;
        int column = k % columns + at % press.columns() - press.columns() / 2;
        row =
            wrap == Variant.Wrap.COLUMNS || wrap == Variant.Wrap.BOTH
                ? Math.floorMod(row, rows)
                : row;
        column =
            wrap == Variant.Wrap.ROWS || wrap == Variant.Wrap.BOTH
                ? Math.floorMod(column, columns)
                : column;
        if (shape.contains(row, column) && pressable[row * columns + column]) {
          a[row * columns + column][k] += press.get(at / press.columns(), at % press.columns());
        }
      }
    }
    Puzzle puzzle =
        Catalog.puzzle("lights-out")
            .withModulus(modulus)
            .withVariant(new Variant(Optional.of(press), wrap, Optional.of(goal)));
    Board board = holes.isClear() ? Board.of(start) : Board.of(start).wired(new Holes(holes));
    return new Sample(puzzle, board, a, need, pressable);
  }

  /** Switches or equations, with as many buttons as lights only by chance. */
  public static Sample network(int modulus, Random random) {
    boolean equations = random.nextBoolean();
    int buttons = 1 + random.nextInt(mostButtons(modulus));
    Shape shape =
        equations
            ? new Shape(1 + random.nextInt(6), 1)
            : new Shape(1 + random.nextInt(2), 1 + random.nextInt(3));
    Board amounts = values(new Shape((int) shape.cells(), buttons), modulus, random);
    Board start = values(shape, equations ? 1 : modulus, random);
    Board goal = values(shape, modulus, random);
    List<String> names = IntStream.range(0, buttons).mapToObj(k -> "" + (char) ('a' + k)).toList();
    Network.Kind kind = equations ? Network.Kind.EQUATIONS : Network.Kind.BUTTONS;
    int[][] a = new int[amounts.rows()][];
    int[] need = new int[a.length];
    for (int light = 0; light < a.length; light++) {
      int row = light;
      a[light] = IntStream.range(0, buttons).map(k -> amounts.get(row, k)).toArray();
      need[light] = flat(goal)[light] - flat(start)[light];
    }
    boolean[] pressable = new boolean[buttons];
    Arrays.fill(pressable, true);
    return new Sample(
        Catalog.puzzle(equations ? "system" : "switches").withModulus(modulus),
        start.wired(new Network(kind, modulus, names, amounts, goal)),
        a,
        need,
        pressable);
  }

  public static int[] flat(Board board) {
    return IntStream.range(0, (int) board.shape().cells())
        .map(k -> board.get(k / board.columns(), k % board.columns()))
        .toArray();
  }

  private static int mostButtons(int modulus) {
    return (int) (Math.log(2_000) / Math.log(modulus));
  }

  /** About half are 0. */
  private static Board values(Shape shape, int below, Random random) {
    int[][] rows = new int[shape.rows()][shape.columns()];
    for (int[] row : rows) {
      Arrays.setAll(row, column -> random.nextInt(3) == 0 ? 0 : random.nextInt(below));
    }
    return Board.of(rows);
  }

  private static int dot(int[] left, int[] right) {
    return IntStream.range(0, left.length).map(k -> left[k] * right[k]).sum();
  }
}
