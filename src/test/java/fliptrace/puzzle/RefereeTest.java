package fliptrace.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.catalog.Catalog;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** Other tests trust the referee, so it must be able to say no. */
class RefereeTest {
  private final Referee referee = new Referee(Catalog.puzzle("refrigerator").rule());

  @Test
  void onlyLegalMovesThatClearTheBoardPass() {
    assertThat(solves("11/10", Move.at(0, 0))).isTrue();
    assertThat(solves("11/10", Move.at(0, 1))).isFalse();
    assertThat(solves("11/10", Move.at(0, 0), Move.at(2, 0), Move.at(2, 0))).isFalse();
  }

  @Test
  void aProofNeedsSteadyWeightsAndASumOtherThanZero() {
    assertThat(proves("100/000/000", "110/110/110")).isTrue();
    assertThat(proves("100/000/000", "100/000/000")).isFalse();
    assertThat(proves("100/000/000", "011/011/011")).isFalse();
  }

  private boolean solves(String board, Move... moves) {
    Outcome outcome = new Outcome.Solved(Moves.listed(List.of(moves)), false, OptionalInt.empty());
    return referee.verifies(Boards.of(board), outcome);
  }

  private boolean proves(String board, String weights) {
    Outcome outcome = new Outcome.Impossible(Boards.of(weights), OptionalInt.empty());
    return referee.verifies(Boards.of(board), outcome);
  }
}
