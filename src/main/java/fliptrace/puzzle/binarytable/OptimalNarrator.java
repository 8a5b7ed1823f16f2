package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;

/** Tells the story of {@link Optimal}: the costs forward, the plan backward, then the moves. */
final class OptimalNarrator implements Optimal.Events {
  private static final int KEY_CELLS = 2;

  private final Stage stage;
  private final Recorder recorder;
  private final Strip strip;
  private final Sheet board;
  private final Sheet plan;
  private final Frontiers frontiers;

  /** For each square, the part of its planned pattern that is not flipped yet. */
  private final int[] unflipped;

  private int reached = 1;
  private int total;
  private int walkedTo;

  private OptimalNarrator(Board start, Stage stage) {
    this.stage = stage;
    recorder = stage.recorder();
    strip = new Strip(start);
    board = stage.board();
    unflipped = new int[strip.lastLine()];
    new Cases(recorder, 1);
    Message title = Message.of("binary-table.plan");
    plan = recorder.panel("plan", title, Look.CASES, 2, start.rows() - 1, start.columns() - 1);
    recorder.phase("binary-table.phase.costs");
    recorder
        .step("start", "binary-table.optimal.start", plan.rows() * plan.columns())
        .at("start")
        .key();
    frontiers = new Frontiers(recorder, strip, 1);
  }

  static Outcome tell(Board board, Stage stage) {
    return Optimal.solve(board, new OptimalNarrator(board, stage));
  }

  @Override
  public void count(int operations) {
    recorder.count(operations);
  }

  @Override
  public void began(int[] fewest) {
    int first = strip.firstFrontier();
    showFrontier(0);
    frontiers.show(0, fewest, Role.SOURCE, first);
    Message order = Message.of(strip.byRows() ? "binary-table.by-rows" : "binary-table.by-columns");
    String picture = frontiers.picture(0, first);
    recorder
        .step("frontier", "binary-table.optimal.frontier", order, strip.width() + 1, picture)
        .at("first-frontier")
        .key()
        .askingAloud("binary-table.ask.frontier", plan.rows() * plan.columns());
  }

  @Override
  public void settled(int cell, int[] fewest) {
    Cell place = strip.place(cell);
    int before = reached;
    reached = Frontiers.reached(fewest);
    int cheapest = Frontiers.cheapest(fewest);
    showFrontier(cell + 1);
    board.show(Role.FOCUS, place.row(), place.column());
    frontiers.show(cell + 1, fewest, Role.SOURCE, cheapest);
    String key = "binary-table.optimal.edge";
    if (strip.startsSquare(cell)) {
      plan.show(Role.FOCUS, place.row(), place.column());
      key = cell == 0 ? "binary-table.optimal.first" : "binary-table.optimal.settle";
    }
    String picture = frontiers.picture(cell + 1, cheapest);
    Recorder.Draft step =
        recorder
            .step("settle", key, place, before, reached, picture, fewest[cheapest])
            .at("settle");
    if (cell < KEY_CELLS) {
      String ask = strip.startsSquare(cell) ? "binary-table.ask.settle" : "binary-table.ask.edge";
      step.key().askingAloud(ask, place);
    }
  }

  @Override
  public void ended(int[] fewest) {
    total = fewest[0];
    showFrontier(strip.lastLine());
    frontiers.show(strip.lastLine(), fewest, Role.FOCUS, 0);
    recorder
        .step(
            "fewest", "binary-table.optimal.fewest", frontiers.picture(strip.lastLine(), 0), total)
        .at("last-frontier")
        .key()
        .askingAloud("binary-table.ask.fewest");
  }

  @Override
  public void tracedBack(int cell, int pattern, int frontier, int[] fewest) {
    String after = frontiers.picture(cell + 1, walkedTo);
    walkedTo = frontier;
    recorder.phase("binary-table.phase.back");
    showFrontier(cell);
    frontiers.show(cell, fewest, Role.SOURCE, frontier);
    if (!strip.startsSquare(cell)) {
      String before = frontiers.picture(cell, frontier);
      recorder
          .step("walk-back", "binary-table.optimal.back-edge", strip.place(cell), after, before)
          .at("walk-back");
      return;
    }
    Square square = strip.square(cell);
    unflipped[cell] = pattern;
    plan.set(square.top(), square.left(), Square.picture(pattern));
    plan.show(Role.FOCUS, square.top(), square.left());
    int price = Square.ellsClearing(pattern).size();
    Recorder.Draft step =
        recorder
            .step(
                "walk-back",
                pattern == 0 ? "binary-table.optimal.back-idle" : "binary-table.optimal.back",
                strip.place(cell),
                after,
                frontiers.picture(cell, frontier),
                fewest[frontier],
                Square.picture(pattern),
                price,
                fewest[frontier] + price)
            .at("walk-back");
    if (cell == 0 || cell == strip.lastLine() - 2) {
      step.key().askingAloud("binary-table.ask.back", after);
    }
  }

  @Override
  public void flipped(int cell, int ell) {
    recorder.phase("binary-table.phase.play");
    Square square = strip.square(cell);
    int before = unflipped[cell];
    unflipped[cell] ^= ell;
    showCells(Role.DONE, 0, cell);
    stage.play(square.move(ell));
    plan.show(Role.FOCUS, square.top(), square.left());
    String planned = plan.get(square.top(), square.left());
    Recorder.Draft step =
        recorder
            .step(
                "move",
                unflipped[cell] == 0
                    ? "binary-table.optimal.flip-last"
                    : "binary-table.optimal.flip",
                strip.place(cell),
                planned,
                recorder.moves(),
                total,
                Square.picture(unflipped[cell]))
            .at("flip")
            .asking(() -> new EllQuestions(board).planned(square, before));
    if (recorder.moves() == 1) {
      step.key();
    }
  }

  private void showFrontier(int first) {
    showCells(Role.DONE, 0, first);
    showCells(Role.SOURCE, first, Math.min(first + strip.width() + 1, strip.cells()));
  }

  /** Gives a role to the cells numbered from {@code from} up to {@code to}, in few rectangles. */
  private void showCells(Role role, int from, int to) {
    int width = strip.width();
    for (int cell = from; cell < to; ) {
      int across = Math.min(width - cell % width, to - cell);
      int lines = across == width ? (to - cell) / width : 1;
      Cell place = strip.place(cell);
      if (strip.byRows()) {
        board.show(role, place.row(), place.column(), lines, across);
      } else {
        board.show(role, place.row(), place.column(), across, lines);
      }
      cell += lines * across;
    }
  }
}
