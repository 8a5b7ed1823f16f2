package fliptrace.judge;

import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.message.Message;
import java.util.Optional;

/**
 * What the judge says of the answer to one case.
 *
 * @param message whole sentences, which do not name the case
 * @param legal how many of the answer's moves come before the first that is unreadable or illegal
 * @param played those of them that a replay shows
 * @param illegal that first illegal move
 */
public record Verdict(
    Kind kind, Message message, long legal, Moves played, Optional<Move> illegal) {
  /** Its id is part of the output of {@code check --json}. */
  public enum Kind {
    ACCEPTED("accepted"),
    /** Valid, and no longer than any answer known; whether it is the shortest is open. */
    UNPROVEN("unproven"),
    MALFORMED("malformed"),
    ILLEGAL_MOVE("illegal-move"),
    OVER_BOUND("over-bound"),
    CELLS_LEFT("cells-left"),
    NOT_FEWEST("not-fewest"),
    /** It calls a board impossible that is not. */
    SOLVABLE("solvable"),
    /** It is not the one answer, or the kind of answer, that the problem asks for. */
    WRONG("wrong");

    private final String id;

    Kind(String id) {
      this.id = id;
    }

    public String id() {
      return id;
    }
  }

  public boolean correct() {
    return kind == Kind.ACCEPTED || kind == Kind.UNPROVEN;
  }
}
