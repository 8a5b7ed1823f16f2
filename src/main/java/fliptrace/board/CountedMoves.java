package fliptrace.board;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;

/** Single-cell moves, stored as the number of times each cell is played. */
record CountedMoves(Board times) implements Moves {
  @Override
  public long count() {
    return times.sum();
  }

  @Override
  public Optional<Board> counts() {
    return Optional.of(times);
  }

  @Override
  public Iterator<Move> iterator() {
    return new Iterator<>() {
      private int row;
      private int column;
      private int played;

      @Override
      public boolean hasNext() {
        while (row < times.rows() && played == times.get(row, column)) {
          played = 0;
          if (++column == times.columns()) {
            column = 0;
            row++;
          }
        }
        return row < times.rows();
      }

      @Override
      public Move next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        played++;
        return Move.at(row, column);
      }
    };
  }
}
