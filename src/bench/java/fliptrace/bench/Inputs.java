package fliptrace.bench;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** The seeded boards that benchmarks solve. */
final class Inputs {
  private Inputs() {}

  static Board solvable(Puzzle puzzle, Shape shape) {
    return RandomBoards.solvable(puzzle.rule(), shape, new SplitMix64(1));
  }

  /** Writes one case as its judge does: the count and a size line, if it has them, and the rows. */
  static Path file(Puzzle puzzle, Board board) throws IOException {
    Path file = JarRun.scratch(puzzle.id() + "-" + board.rows() + "x" + board.columns() + ".txt");
    String between = puzzle.notation().spaced() ? " " : "";
    try (Writer out = Files.newBufferedWriter(file)) {
      if (puzzle.notation().fixedShape().isEmpty()) {
        out.write("1\n" + board.rows() + " " + board.columns() + "\n");
      }
      for (int row = 0; row < board.rows(); row++) {
        for (int column = 0; column < board.columns(); column++) {
          out.write(board.get(row, column) + (column + 1 < board.columns() ? between : "\n"));
        }
      }
    }
    return file;
  }

  /** Plays the printed presses, fails unless they clear the board, and returns their number. */
  static long replay(Puzzle puzzle, Board board, Path output) throws IOException {
    Grid grid = board.toGrid();
    long presses;
    try (BufferedReader in = Files.newBufferedReader(output)) {
      presses = Long.parseLong(in.readLine());
      for (long press = 0; press < presses; press++) {
        String line = in.readLine();
        int space = line.indexOf(' ');
        int row = Integer.parseInt(line, 0, space, 10);
        int column = Integer.parseInt(line, space + 1, line.length(), 10);
        puzzle.rule().apply(grid, Move.at(row - 1, column - 1));
      }
    }
    if (!grid.freeze().isClear()) {
      throw new IllegalStateException("The presses in " + output + " do not clear the board");
    }
    return presses;
  }
}
