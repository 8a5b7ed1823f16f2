package fliptrace.puzzle.lights;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.puzzle.Puzzle;

/** The rule written out again from the problem statements, and ways to read outcomes. */
final class Presses {
  private Presses() {}

  /** What a press of one cell adds to another. */
  static int effect(Puzzle puzzle, int row, int column, int otherRow, int otherColumn) {
    int distance = Math.abs(row - otherRow) + Math.abs(column - otherColumn);
    return distance == 0 && puzzle.id().equals("gambler-bo") ? 2 : distance <= 1 ? 1 : 0;
  }

  static Puzzle puzzle(String id, int modulus) {
    return (id.equals("gambler-bo") ? new GamblerBo() : new LightsOut()).withModulus(modulus);
  }

  static Board of(Outcome outcome) {
    return ((Outcome.Solved) outcome).moves().counts().orElseThrow();
  }
}
