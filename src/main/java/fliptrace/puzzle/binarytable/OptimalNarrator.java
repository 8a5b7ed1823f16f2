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
import org.jspecify.annotations.Nullable;

/** Tells the story of {@link Optimal}: the costs forward, the plan backward, then the moves. */
final class OptimalNarrator implements Optimal.Events {
  private static final int KEY_CELLS = 2;

  private final Stage stage;
  private final Recorder recorder;
  private final Strip strip;
  private final Sheet board;
  private final Frontiers frontiers;

  /** For each square, the part of its planned pattern that is not flipped yet. */
  private final int[] unflipped;

  private @Nullable Sheet plan;
  private @Nullable Cases cases;
  private int reached = 1;
  private int total;
  private int walkedTo;

  private OptimalNarrator(Board start, Stage stage) {
    this.stage = stage;
    recorder = stage.recorder();
    strip = new Strip(start);
    board = stage.board();
    unflipped = new int[strip.lastLine()];
    new Cases(recorder, "prices");
    recorder.phase("binary-table.phase.costs");
    recorder.step("start", "binary-table.optimal.start", squares()).at("start").key();
    frontiers = new Frontiers(stage, strip);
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
    frontiers.draw(0, first);
    frontiers.list(0, fewest, first);
    Message order = Message.of(strip.byRows() ? "binary-table.by-rows" : "binary-table.by-columns");
    String picture = frontiers.picture(0, first);
    recorder
        .step("frontier", "binary-table.optimal.frontier", order, strip.width() + 1, picture)
        .at("first-frontier")
        .key()
        .askingAloud("binary-table.ask.frontier", squares());
  }

  @Override
  public void settled(int cell, int[] fewest) {
    Cell place = strip.place(cell);
    int before = reached;
    reached = Frontiers.reached(fewest);
    int cheapest = Frontiers.cheapest(fewest);
    frontiers.draw(cell + 1, cheapest);
    frontiers.point(place);
    frontiers.list(cell + 1, fewest, cheapest);
    String key = "binary-table.optimal.edge";
    if (strip.startsSquare(cell)) {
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
    frontiers.draw(strip.lastLine(), 0);
    frontiers.list(strip.lastLine(), fewest, 0);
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
    frontiers.draw(cell, frontier);
    Sheet patterns = plan();
    if (!strip.startsSquare(cell)) {
      String before = frontiers.picture(cell, frontier);
      recorder
          .step("walk-back", "binary-table.optimal.back-edge", strip.place(cell), after, before)
          .at("walk-back");
      return;
    }
    Square square = strip.square(cell);
    unflipped[cell] = pattern;
    patterns.set(square.top(), square.left(), Square.picture(pattern));
    patterns.show(Role.FOCUS, square.top(), square.left());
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
    frontiers.showCells(board, Role.DONE, 0, cell);
    stage.play(square.move(ell));
    cases().show(Role.SOURCE, before);
    plan().show(Role.FOCUS, square.top(), square.left());
    String planned = plan().get(square.top(), square.left());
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

  /** Appears in the list's place when the walk back begins. */
  private Sheet plan() {
    if (plan == null) {
      Message title = Message.of("binary-table.plan");
      plan = recorder.panel("plan", title, Look.CASES, 2, board.rows() - 1, board.columns() - 1);
    }
    return plan;
  }

  /** The 16 cases come back in the preview's place when the moves begin. */
  private Cases cases() {
    if (cases == null) {
      cases = new Cases(recorder, "cases");
    }
    return cases;
  }

  private int squares() {
    return (board.rows() - 1) * (board.columns() - 1);
  }
}
