package fliptrace.shortest;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.trace.Counter;
import java.util.Arrays;

/**
 * An answer's cells, grouped by what the quiet patterns do to them. A cell's group g is its value
 * in each pattern, read as the digits of one number; combination c adds c·g to it, the dot product
 * of their digits. A pattern of order d mod M holds multiples of M/d, so its digit counts those.
 */
final class CellGroups {
  private final Board answer;
  private final int modulus;
  private final int[] orders;
  private final int answers;
  private final Counter counter;
  private final int[] groupOfCell;

  /** The first cell of each group, in reading order. */
  private final int[] leaders;

  /** Asks for each pattern once and keeps none, so the list may make them on demand. */
  CellGroups(Board answer, QuietPatterns patterns, Counter counter) {
    this.answer = answer;
    modulus = patterns.modulus();
    orders = patterns.orders().stream().mapToInt(Integer::intValue).toArray();
    this.counter = counter;
    answers = patterns.answers().intValue();
    groupOfCell = new int[answer.rows() * answer.columns()];
    int place = 1;
    for (int index = 0; index < orders.length; index++) {
      Board pattern = patterns.get(index);
      int unit = modulus / orders[index];
      for (int row = 0, cell = 0; row < answer.rows(); row++) {
        for (int column = 0; column < answer.columns(); column++) {
          groupOfCell[cell++] += place * (pattern.get(row, column) / unit);
        }
      }
      counter.count(groupOfCell.length);
      place *= orders[index];
    }
    boolean[] seen = new boolean[answers];
    int[] firsts = new int[Math.min(answers, groupOfCell.length)];
    int groups = 0;
    for (int cell = 0; cell < groupOfCell.length; cell++) {
      if (!seen[groupOfCell[cell]]) {
        seen[groupOfCell[cell]] = true;
        firsts[groups++] = cell;
      }
    }
    leaders = Arrays.copyOf(firsts, groups);
  }

  int count() {
    return leaders.length;
  }

  /** Like cells are tallied as integers first: millions of additions would pile up roundings. */
  Waves waves() {
    Waves waves = new Waves(modulus, orders, answers, groupOfCell.length, counter);
    int[] tally = new int[answers];
    for (int x = 0; x < modulus; x++) {
      for (int row = 0, cell = 0; row < answer.rows(); row++) {
        for (int column = 0; column < answer.columns(); column++, cell++) {
          if (answer.get(row, column) == x) {
            tally[groupOfCell[cell]]++;
          }
        }
      }
      for (int leader : leaders) {
        int group = groupOfCell[leader];
        if (tally[group] > 0) {
          waves.add(group, x, tally[group]);
          tally[group] = 0;
        }
      }
    }
    counter.count(groupOfCell.length);
    return waves;
  }

  /**
   * Whether one combination's answer is less in the first cell that differs. Two answers that agree
   * on a group's first cell agree on the whole group.
   */
  boolean precedes(int one, int other) {
    int saving = 0;
    for (int group = 0; saving == 0 && group < leaders.length; group++) {
      int cell = leaders[group];
      int x = answer.get(cell / answer.columns(), cell % answer.columns());
      saving =
          (x + dot(other, groupOfCell[cell])) % modulus
              - (x + dot(one, groupOfCell[cell])) % modulus;
    }
    return saving > 0;
  }

  Board writeOut(int combination) {
    byte[] added = new byte[answers];
    for (int leader : leaders) {
      added[groupOfCell[leader]] = (byte) dot(combination, groupOfCell[leader]);
    }
    Grid moves = new Grid(answer.shape());
    for (int row = 0, cell = 0; row < answer.rows(); row++) {
      for (int column = 0; column < answer.columns(); column++) {
        moves.set(row, column, (answer.get(row, column) + added[groupOfCell[cell++]]) % modulus);
      }
    }
    counter.count(groupOfCell.length);
    return moves.freeze();
  }

  private int dot(int combination, int group) {
    int sum = 0;
    for (int c = combination, g = group, digit = 0; c > 0 && g > 0; digit++) {
      int order = orders[digit];
      sum += c % order * (g % order) * (modulus / order);
      c /= order;
      g /= order;
    }
    return sum % modulus;
  }
}
