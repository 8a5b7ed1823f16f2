package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.message.Message;
import java.util.Optional;

/**
 * The answer to one case as it was written, before it is judged.
 *
 * @param count the number of moves that it claims, or {@link #IMPOSSIBLE}
 * @param answers the number of answers that it claims, in digits; or else empty
 * @param legal how many come before the first that is unreadable or illegal
 * @param moves those of them that a replay would show
 * @param left the board after all of them
 * @param objection why the move after them is illegal, with its place in the text
 * @param garbled why the text cannot be followed from here on, with its place
 */
record Claim(
    long count,
    String answers,
    long legal,
    Moves moves,
    Board left,
    Optional<Move> illegal,
    Optional<Message> objection,
    Optional<Message> garbled) {
  static final long IMPOSSIBLE = -1;
}
