package fliptrace.shortest;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits the group of quiet patterns into a direct sum of cycles, which a search needs: an
 * odometer's dial must come round to nothing, and a Fourier transform needs whole periods.
 *
 * <p>Mod a prime power, the entry of the largest order divides all others, so eliminating with that
 * pivot splits its pattern off. Cycles of coprime orders then add up to one. O(k²·nm) for k
 * patterns.
 */
final class Cycles {
  private final int modulus;
  private final List<Board> cycles = new ArrayList<>();
  private final List<Integer> orders = new ArrayList<>();

  private Cycles(int modulus) {
    this.modulus = modulus;
  }

  /** Patterns that are cycles already stay as the learner has met them. */
  static QuietPatterns of(QuietPatterns patterns) {
    int modulus = patterns.modulus();
    Cycles found = new Cycles(modulus);
    if (found.allComeRound(patterns)) {
      return patterns;
    }
    for (int prime = 2, rest = modulus; rest > 1; prime++) {
      int power = 1;
      for (; rest % prime == 0; rest /= prime) {
        power *= prime;
      }
      if (power > 1) {
        List<Board> part = new ArrayList<>();
        for (Board pattern : patterns) {
          part.add(found.times(modulus / power, pattern));
        }
        found.split(part);
      }
    }
    return new QuietPatterns(modulus, found.orders, found.cycles::get);
  }

  private boolean allComeRound(QuietPatterns patterns) {
    for (int index = 0; index < patterns.size(); index++) {
      if (!times(patterns.orders().get(index), patterns.get(index)).isClear()) {
        return false;
      }
    }
    return true;
  }

  /** The orders of these patterns are powers of one prime. */
  private void split(List<Board> rest) {
    rest.removeIf(Board::isClear);
    for (int place = 0; !rest.isEmpty(); place++) {
      int longest = 0;
      int order = 1;
      for (int index = 0; index < rest.size(); index++) {
        int own = order(at(rest.get(index), pivot(rest.get(index))));
        if (own > order) {
          longest = index;
          order = own;
        }
      }
      Board cycle = rest.remove(longest);
      Cell pivot = pivot(cycle);
      for (int index = 0; index < rest.size(); index++) {
        int turns = 0;
        while ((at(rest.get(index), pivot) + turns * at(cycle, pivot)) % modulus != 0) {
          turns++;
        }
        rest.set(index, Odometer.plus(rest.get(index), times(turns, cycle), modulus));
      }
      rest.removeIf(Board::isClear);
      join(place, cycle, order);
    }
  }

  private void join(int place, Board cycle, int order) {
    if (place == cycles.size()) {
      cycles.add(cycle);
      orders.add(order);
    } else {
      cycles.set(place, Odometer.plus(cycles.get(place), cycle, modulus));
      orders.set(place, orders.get(place) * order);
    }
  }

  /** The first cell whose value has the largest order. */
  private Cell pivot(Board pattern) {
    boolean[] seen = new boolean[modulus];
    Cell best = new Cell(0, 0);
    for (int row = 0; row < pattern.rows(); row++) {
      for (int column = 0; column < pattern.columns(); column++) {
        int value = pattern.get(row, column);
        if (!seen[value] && order(value) > order(at(pattern, best))) {
          best = new Cell(row, column);
        }
        seen[value] = true;
      }
    }
    return best;
  }

  private int order(int value) {
    int order = 1;
    while (order * value % modulus != 0) {
      order++;
    }
    return order;
  }

  private Board times(int factor, Board pattern) {
    Grid product = new Grid(pattern.shape());
    for (int row = 0; row < pattern.rows(); row++) {
      for (int column = 0; column < pattern.columns(); column++) {
        product.set(row, column, factor * pattern.get(row, column) % modulus);
      }
    }
    return product.freeze();
  }

  private static int at(Board pattern, Cell cell) {
    return pattern.get(cell.row(), cell.column());
  }
}
