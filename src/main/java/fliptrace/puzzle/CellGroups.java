package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.trace.Counter;
import java.util.Arrays;
import java.util.List;

/**
 * An answer's cells, grouped by what the quiet patterns do to them. A cell's group g is its value
 * in each pattern, read as the digits of one number; combination c adds c·g to it, the dot product
 * of their digits.
 */
final class CellGroups {
  private final Board answer;
  private final int p;
  private final int answers;
  private final Counter counter;
  private final int[] groupOfCell;

  /** The first cell of each group, in reading order. */
  private final int[] leaders;

  /** Asks for each pattern once and keeps none, so the list may make them on demand. */
  CellGroups(Board answer, List<Board> patterns, int p, Counter counter) {
    this.answer = answer;
    this.p = p;
    this.counter = counter;
    answers = QuietSearch.answers(patterns.size(), p);
    groupOfCell = new int[answer.rows() * answer.columns()];
    int place = 1;
    for (Board pattern : patterns) {
      for (int row = 0, cell = 0; row < answer.rows(); row++) {
        for (int column = 0; column < answer.columns(); column++) {
          groupOfCell[cell++] += place * pattern.get(row, column);
        }
      }
      counter.count(groupOfCell.length);
      place *= p;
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
    Waves waves = new Waves(p, answers, groupOfCell.length, counter);
    int[] tally = new int[answers];
    for (int x = 0; x < p; x++) {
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
      saving = (x + dot(other, groupOfCell[cell])) % p - (x + dot(one, groupOfCell[cell])) % p;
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
        moves.set(row, column, (answer.get(row, column) + added[groupOfCell[cell++]]) % p);
      }
    }
    counter.count(groupOfCell.length);
    return moves.freeze();
  }

  private int dot(int combination, int group) {
    int sum = 0;
    for (int c = combination, g = group; c > 0 && g > 0; c /= p, g /= p) {
      sum += c % p * (g % p);
    }
    return sum % p;
  }
}
