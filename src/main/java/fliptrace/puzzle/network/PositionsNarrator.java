package fliptrace.puzzle.network;

import fliptrace.board.Board;
import fliptrace.board.Network;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Shortener;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Role;

/** Tells the story of {@link Positions}: why it is tried, each layer, and the way back. */
record PositionsNarrator(Stage stage, Board first) implements Positions.Events {
  static Shortener shortener(Network network) {
    return new Shortener(
        (answer, counter) -> new Positions(network, counter::count).shorten(answer),
        (answer, stage) -> new PositionsNarrator(stage, answer).tell(network),
        "puzzle/network/Positions",
        Message.of("switches.positions.unproven"));
  }

  private Outcome tell(Network network) {
    Outcome.Solved solved = new Positions(network, this).shorten(first);
    if (solved.minimal()) {
      Board shortest = solved.moves().counts().orElseThrow();
      Stage.showNonZero(shortest, Role.FOCUS, stage.answer(1).setAll(shortest));
      stage
          .recorder()
          .step("positions-back", "switches.positions.back", stage.moves(shortest.sum()))
          .at("positions-back")
          .key();
    }
    return solved;
  }

  @Override
  public void count(int operations) {
    stage.recorder().count(operations);
  }

  @Override
  public void begun(int rank) {
    stage.recorder().phase("quiet.phase.shorten");
    Stage.showNonZero(first, Role.FOCUS, stage.answer(1).setAll(first));
    Message caption =
        Message.of(
            "switches.positions.start",
            stage.moves(first.sum()),
            first.columns() - rank,
            rank,
            Message.grouped(1 << rank));
    stage.recorder().step("positions-start", caption).at("positions-start").key();
  }

  @Override
  public void reached(int presses, int positions) {
    stage
        .recorder()
        .step(
            "positions-layer",
            "switches.positions.layer",
            stage.moves(presses),
            Message.grouped(positions))
        .at("positions-layer");
  }
}
