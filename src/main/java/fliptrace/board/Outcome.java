package fliptrace.board;

import java.util.OptionalInt;

/** What a solver found, with evidence that the rule alone can verify. */
public sealed interface Outcome {
  /** The number of independent quiet patterns, where the method learns it. */
  OptionalInt nullity();

  /**
   * Moves that clear the board.
   *
   * @param minimal true only where no shorter answer exists, by proof
   */
  record Solved(Moves moves, boolean minimal, OptionalInt nullity) implements Outcome {}

  /**
   * No moves clear the board.
   *
   * @param weights no move changes the weighted sum of the cells, and this board's is not 0
   */
  record Impossible(Board weights, OptionalInt nullity) implements Outcome {}
}
