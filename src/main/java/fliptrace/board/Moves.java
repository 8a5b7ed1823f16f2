package fliptrace.board;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** An answer's moves in order. They are made on demand, so millions of them take little memory. */
public interface Moves extends Iterable<Move> {
  long count();

  /** How often each cell is played, where every move is a single cell. */
  default Optional<Board> counts() {
    return Optional.empty();
  }

  /** Each cell played as often as {@code counts} says, in reading order. */
  static Moves counted(Board counts) {
    return new CountedMoves(counts);
  }

  static Moves listed(List<Move> moves) {
    List<Move> copy = List.copyOf(moves);
    return new Moves() {
      @Override
      public long count() {
        return copy.size();
      }

      @Override
      public Iterator<Move> iterator() {
        return copy.iterator();
      }
    };
  }
}
