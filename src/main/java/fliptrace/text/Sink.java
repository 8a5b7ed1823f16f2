package fliptrace.text;

import fliptrace.board.Shape;

/**
 * Hears a reading. Every reading runs first into a {@link Survey}, which keeps no cells, and only
 * the chosen one runs again to fill boards.
 */
interface Sink {
  /** A board starts here. */
  void begin(int offset);

  /** A size line, which cannot be a row, claims this shape for the board just begun. */
  default void claim(Shape shape) {}

  default void cell(int value) {}

  void end(Shape shape);
}
