package fliptrace.course;

import fliptrace.board.Board;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import java.util.Optional;

/** A board and the way to solve it. Equal examples have equal traces, in any language. */
public record Example(
    String puzzleId, int modulus, Board board, Optional<String> method, boolean minimal) {

  public static Example of(Puzzle puzzle, Board board) {
    return new Example(puzzle.id(), puzzle.rule().modulus(), board, Optional.empty(), false);
  }

  Example solvedBy(Optional<String> method, boolean minimal) {
    return new Example(puzzleId, modulus, board, method, minimal);
  }

  public Puzzle puzzle() {
    return Catalog.puzzle(puzzleId).withModulus(modulus);
  }

  public Solver solver() {
    Solver solver = method.map(Solver.of(puzzle())::using).orElseGet(() -> Solver.of(puzzle()));
    return minimal ? solver.minimal() : solver;
  }

  /** What follows {@code #} in the address of the playground with this example. */
  public String playgroundHash() {
    boolean usualModulus = modulus == Catalog.puzzle(puzzleId).rule().modulus();
    return "puzzle="
        + puzzleId
        + "&board="
        + board.toLine(modulus)
        + method.map(id -> "&method=" + id).orElse("")
        + (usualModulus ? "" : "&mod=" + modulus)
        + (minimal ? "&minimal=1" : "");
  }
}
