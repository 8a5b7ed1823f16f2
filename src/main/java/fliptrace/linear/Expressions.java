package fliptrace.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The expression of each settled button, kept only until every light that it reaches has used it.
 * Its array then serves again, so a chase needs memory for its frontier alone and makes no garbage.
 */
final class Expressions {
  private final int length;
  private final int[][] ofButton;
  private final int[] usesLeft;
  private final List<int[]> spare = new ArrayList<>();

  Expressions(ChasePlan plan) {
    length = plan.unknowns() + 1;
    SparseRows reach = plan.system().byButton();
    ofButton = new int[reach.rows()][];
    usesLeft = new int[reach.rows()];
    for (int button = 0; button < usesLeft.length; button++) {
      usesLeft[button] = reach.end(button) - reach.start(button) - (plan.isNamed(button) ? 0 : 1);
    }
  }

  int[] zero() {
    if (spare.isEmpty()) {
      return new int[length];
    }
    int[] reused = spare.remove(spare.size() - 1);
    Arrays.fill(reused, 0);
    return reused;
  }

  void put(int button, int[] expression) {
    ofButton[button] = expression;
    releaseIfDone(button);
  }

  boolean has(int button) {
    return ofButton[button] != null;
  }

  /** The array is good until the next call of {@link #zero}. */
  int[] use(int button) {
    usesLeft[button]--;
    releaseIfDone(button);
    return ofButton[button];
  }

  private void releaseIfDone(int button) {
    if (usesLeft[button] == 0) {
      spare.add(ofButton[button]);
    }
  }
}
