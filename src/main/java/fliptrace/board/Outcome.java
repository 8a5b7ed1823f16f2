package fliptrace.board;

import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;

/** What a solver found, with evidence that the rule alone can verify. */
public sealed interface Outcome {
  /**
   * The number of independent quiet patterns, where the modulus is prime and the method learns it.
   */
  OptionalInt nullity();

  /**
   * Moves that clear the board.
   *
   * @param minimal true only where no shorter answer exists, by proof
   * @param answers how many answers there are, where the method counts them
   */
  record Solved(Moves moves, boolean minimal, OptionalInt nullity, Optional<BigInteger> answers)
      implements Outcome {
    public Solved(Moves moves, boolean minimal, OptionalInt nullity) {
      this(moves, minimal, nullity, Optional.empty());
    }
  }

  /**
   * No moves clear the board.
   *
   * @param weights no move changes the weighted sum of the cells, and this board's is not 0
   */
  record Impossible(Board weights, OptionalInt nullity) implements Outcome {}
}
