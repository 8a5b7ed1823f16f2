package fliptrace.workbench;

import fliptrace.algebra.RowOperation;
import fliptrace.board.Cell;
import fliptrace.message.Message;

/** A good next operation, the pivot that it serves, and why. The reason does not give it away. */
public record Hint(RowOperation operation, Cell pivot, Message reason) {}
