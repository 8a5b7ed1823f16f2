package fliptrace.course;

import fliptrace.board.Board;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.puzzle.Variant;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** A board and the way to solve it. Equal examples have equal traces, in any language. */
public record Example(
    String puzzleId,
    int modulus,
    Variant variant,
    Board board,
    Optional<String> method,
    boolean minimal) {

  public static Example of(Puzzle puzzle, Board board) {
    return new Example(
        puzzle.id(), puzzle.rule().modulus(), puzzle.variant(), board, Optional.empty(), false);
  }

  Example solvedBy(Optional<String> method, boolean minimal) {
    return new Example(puzzleId, modulus, variant, board, method, minimal);
  }

  public Puzzle puzzle() {
    return Catalog.puzzle(puzzleId).withModulus(modulus).withVariant(variant);
  }

  public Solver solver() {
    Solver usual = Solver.of(puzzle().on(board));
    Solver solver = method.map(usual::using).orElse(usual);
    return minimal ? solver.minimal() : solver;
  }

  /** The shape of its still picture, which for equations is their augmented matrix. */
  public Shape pictured() {
    return board.wiring().orElse(null) instanceof Network network
            && network.kind() == Network.Kind.EQUATIONS
        ? new Shape(network.lights(), network.buttons() + 1)
        : board.shape();
  }

  /** What follows {@code #} in the address of the playground with this example. */
  public String playgroundHash() {
    boolean usualModulus = modulus == Catalog.puzzle(puzzleId).rule().modulus();
    StringBuilder rule = new StringBuilder();
    variant.options(modulus).forEach((name, value) -> rule.append("&" + name + "=" + value));
    return "puzzle="
        + puzzleId
        + "&board="
        + encoded(board.toLine(modulus))
        + method.map(id -> "&method=" + id).orElse("")
        + (usualModulus ? "" : "&mod=" + modulus)
        + rule
        + (minimal ? "&minimal=1" : "");
  }

  /** Percent-encodes all but what parts folders, rows and cells. */
  public static String encoded(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8)
        .replace("+", "%20")
        .replace("%2F", "/")
        .replace("%2C", ",");
  }
}
