package fliptrace.puzzle;

import fliptrace.board.Board;
import java.util.AbstractList;
import java.util.function.IntFunction;

/** Quiet patterns made each time they are asked for: a large board's would not fit in memory. */
public final class LazyPatterns extends AbstractList<Board> {
  private final int size;
  private final IntFunction<Board> maker;

  public LazyPatterns(int size, IntFunction<Board> maker) {
    this.size = size;
    this.maker = maker;
  }

  @Override
  public Board get(int index) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException("Pattern " + index + " of " + size);
    }
    return maker.apply(index);
  }

  @Override
  public int size() {
    return size;
  }
}
