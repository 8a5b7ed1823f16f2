package fliptrace.board;

/** The part of a rule that comes with a board, where a puzzle leaves that part open. */
public sealed interface Wiring permits Holes, Network {
  /** The board with this wiring on one line, which the puzzle's reader takes back. */
  String toLine(Board start, int modulus);
}
