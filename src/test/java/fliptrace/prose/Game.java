package fliptrace.prose;

import fliptrace.Boards;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Works out what the lessons claim about a puzzle, by its rule alone wherever that is quick. */
record Game(Puzzle puzzle) {
  static Game of(String id) {
    return new Game(Catalog.puzzle(id));
  }

  Game mod(int modulus) {
    return new Game(puzzle.withModulus(modulus));
  }

  int modulus() {
    return puzzle.rule().modulus();
  }

  List<Move> moves(Shape shape) {
    List<Move> moves = new ArrayList<>();
    puzzle.rule().forEachMove(shape, moves::add);
    return moves;
  }

  Board play(Board board, Board presses) {
    return new Referee(puzzle.rule()).replay(board, Moves.counted(presses));
  }

  /** What the moves add to each cell, not reduced. */
  Board tally(Shape shape, Iterable<Move> moves) {
    Grid grid = new Grid(shape);
    for (Move move : moves) {
      puzzle.rule().effects(shape, move, (i, j, amount) -> grid.set(i, j, grid.get(i, j) + amount));
    }
    return grid.freeze();
  }

  /** Every grid of presses that clears the board, by trying them all. */
  List<Board> answers(Board board) {
    return Boards.all(board.rows(), board.columns(), modulus())
        .filter(presses -> play(board, presses).isClear())
        .toList();
  }

  Outcome.Solved solve(Board board) {
    return (Outcome.Solved) Solver.of(puzzle).solve(board);
  }

  /** The default method's grid of presses. */
  Board answer(Board board) {
    return solve(board).moves().counts().orElseThrow();
  }

  boolean solvable(Board board) {
    return Solver.of(puzzle).solve(board) instanceof Outcome.Solved;
  }

  int nullity(int rows, int columns) {
    return solve(clear(rows, columns)).nullity().orElseThrow();
  }

  /** What each move adds to the weighted sum, not reduced. */
  List<Integer> weightsOfMoves(Board weights) {
    Referee referee = new Referee(puzzle.rule());
    return moves(weights.shape()).stream().map(move -> referee.weightOf(move, weights)).toList();
  }

  /** Rows 1 to n + 1 of the presses that this first row forces. */
  int[][] chase(Board board, int... firstRow) {
    int[][] presses = new int[board.rows() + 1][board.columns()];
    presses[0] = firstRow;
    for (int row = 0; row < board.rows(); row++) {
      Board now = play(board, Board.of(Arrays.copyOf(presses, board.rows())));
      for (int column = 0; column < board.columns(); column++) {
        presses[row + 1][column] = Math.floorMod(-now.get(row, column), modulus());
      }
    }
    return presses;
  }

  /** A cell's presses as a coefficient for each cell of the first row, and then the constant. */
  int[] expression(Board board, int row, int column) {
    int m = board.columns();
    int[] terms = new int[m + 1];
    for (int unknown = 0; unknown < m; unknown++) {
      int[] unit = new int[m];
      unit[unknown] = 1;
      terms[unknown] = chase(clear(board.rows(), m), unit)[row][column];
    }
    terms[m] = chase(board, new int[m])[row][column];
    return terms;
  }

  /** {@code a + times × b}, cell by cell. */
  Board add(Board a, int times, Board b) {
    return grid(
        a.rows(),
        a.columns(),
        (i, j) -> Math.floorMod(a.get(i, j) + times * b.get(i, j), modulus()));
  }

  static Board clear(int rows, int columns) {
    return grid(rows, columns, (i, j) -> 0);
  }

  static Board grid(int rows, int columns, IntBinaryOperator value) {
    return Board.of(
        IntStream.range(0, rows)
            .mapToObj(i -> IntStream.range(0, columns).map(j -> value.applyAsInt(i, j)).toArray())
            .toArray(int[][]::new));
  }

  static int[] row(Board board, int row) {
    return IntStream.range(0, board.columns()).map(column -> board.get(row, column)).toArray();
  }

  /** A row as the lessons print it: {@code 1 2 0 2}. */
  static String spaced(int... values) {
    return String.join(" ", Arrays.stream(values).mapToObj(Integer::toString).toList());
  }

  static List<Integer> listed(int... values) {
    return Arrays.stream(values).boxed().toList();
  }
}
