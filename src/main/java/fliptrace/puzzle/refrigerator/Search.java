package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.trace.Counter;
import java.util.OptionalInt;

/** Solves a small refrigerator by trying up to 2^(nm) sets of turns. */
final class Search {
  interface Events extends Counter {
    default void tried(int turns, int closed) {}

    default void sizeFailed(int size) {}
  }

  private Search() {}

  static Outcome solve(Board board, Events events) {
    int turns = smallestSet(bits(board), crosses(board.shape()), events);
    if (turns < 0) {
      // "Every set failed" is true, but only the parities give a proof that is quick to check.
      return Parity.solve(board, events::count);
    }
    OptionalInt nullity = OptionalInt.of(LinePairs.nullity(board.shape()));
    return new Outcome.Solved(Moves.counted(board(board.shape(), turns)), true, nullity);
  }

  // begin listing
  // Order does not matter and two turns cancel, so an answer is a set
  // of handles. Smaller sets come first, so the first to work is a
  // shortest. A set is an int with a bit for each handle: "closed" are
  // the closed ones, and crosses[h] are those that turning h flips.
  static int smallestSet(int closed, int[] crosses, Events events) {
    int handles = crosses.length;
    for (int size = 0; size <= handles; size++) { // step: next-size
      for (int turns = (1 << size) - 1; turns < 1 << handles; turns = nextOfSameSize(turns)) {
        int left = closed ^ flippedBy(turns, crosses); // step: try
        events.count(1 + size * Integer.bitCount(crosses[0]));
        events.tried(turns, left);
        if (left == 0) {
          return turns; // step: found
        }
      }
      events.sizeFailed(size);
    }
    return -1;
  }

  static int flippedBy(int turns, int[] crosses) {
    int flipped = 0;
    for (int rest = turns; rest != 0; rest &= rest - 1) { // Drops the lowest bit.
      flipped ^= crosses[Integer.numberOfTrailingZeros(rest)];
    }
    return flipped;
  }

  // The next larger number with as many ones: the lowest run of ones
  // carries one place up, and the rest of that run drops to the bottom.
  static int nextOfSameSize(int set) {
    if (set == 0) {
      return Integer.MAX_VALUE;
    }
    int lowest = set & -set;
    int carried = set + lowest;
    return carried | (((set ^ carried) / lowest) >> 2);
  }

  // end listing

  private static int[] crosses(Shape shape) {
    int m = shape.columns();
    int[] crosses = new int[shape.rows() * m];
    for (int handle = 0; handle < crosses.length; handle++) {
      int centre = handle;
      new CrossRule()
          .effects(
              shape,
              Move.at(handle / m, handle % m),
              (row, column, amount) -> crosses[centre] |= 1 << (row * m + column));
    }
    return crosses;
  }

  private static int bits(Board board) {
    int bits = 0;
    for (int handle = 0; handle < board.shape().cells(); handle++) {
      bits |= board.get(handle / board.columns(), handle % board.columns()) << handle;
    }
    return bits;
  }

  static Board board(Shape shape, int bits) {
    Grid grid = new Grid(shape);
    for (int handle = 0; handle < shape.cells(); handle++) {
      grid.set(handle / shape.columns(), handle % shape.columns(), (bits >> handle) & 1);
    }
    return grid.freeze();
  }
}
