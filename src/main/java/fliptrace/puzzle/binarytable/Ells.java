package fliptrace.puzzle.binarytable;

import fliptrace.board.Move;
import fliptrace.board.Moves;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** A list of Ls, one {@code int} each, kept in pages so that growing never copies it. */
final class Ells implements Moves {
  private static final int PAGE = 512;

  private final int columns;
  private final List<int[]> pages = new ArrayList<>();
  private int size;

  Ells(int columns) {
    this.columns = columns;
  }

  void add(int top, int left, int ell) {
    if (size % PAGE == 0) {
      pages.add(new int[PAGE]);
    }
    pages.get(size / PAGE)[size % PAGE] = (top * columns + left) * Square.PATTERNS + ell;
    size++;
  }

  @Override
  public long count() {
    return size;
  }

  @Override
  public Iterator<Move> iterator() {
    return new Iterator<>() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < size;
      }

      @Override
      public Move next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        int code = pages.get(index / PAGE)[index % PAGE];
        int corner = code / Square.PATTERNS;
        index++;
        return new Square(corner / columns, corner % columns).move(code % Square.PATTERNS);
      }
    };
  }
}
