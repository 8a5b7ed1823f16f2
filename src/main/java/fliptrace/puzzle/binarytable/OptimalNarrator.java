package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.List;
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
  private @Nullable FourElls ells;

  /** The table of costs before the step being told. */
  private int[] costs = new int[0];

  private int total;
  private int walkedTo;

  private OptimalNarrator(Board start, Stage stage) {
    this.stage = stage;
    recorder = stage.recorder();
    strip = new Strip(start);
    board = stage.board();
    unflipped = new int[strip.lastLine()];
    new Cases(recorder, "prices").showAll(Role.SOURCE);
    board.show(Role.FOCUS, 0, 0, 2, 2);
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
    costs = fewest;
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
    int cheapest = Frontiers.cheapest(fewest);
    frontiers.draw(cell + 1, cheapest);
    frontiers.point(place);
    frontiers.list(cell + 1, fewest, cheapest);
    Recorder.Draft step =
        strip.startsSquare(cell) ? chosen(cell, fewest, cheapest) : dropped(cell, fewest, cheapest);
    step.at("settle");
    if (cell < KEY_CELLS) {
      String ask = strip.startsSquare(cell) ? "binary-table.ask.settle" : "binary-table.ask.edge";
      step.key()
          .asking(
              () -> new Question.Open(Message.of(ask, place), List.of(frontiers.pointer(place))));
    }
    costs = fewest;
  }

  private Recorder.Draft chosen(int cell, int[] fewest, int cheapest) {
    Optimal.Choice choice = Optimal.cheapestWayTo(cheapest, strip, cell, costs);
    return recorder
        .step(
            "settle",
            cell == 0 ? "binary-table.optimal.first" : "binary-table.optimal.settle",
            strip.place(cell),
            Frontiers.reached(costs),
            Frontiers.reached(fewest),
            frontiers.picture(cell + 1, cheapest),
            frontiers.picture(cell, choice.from()))
        .working(
            frontiers
                .passage(cell, choice, costs[choice.from()], cheapest, fewest[cheapest])
                .as(Role.SOURCE));
  }

  private Recorder.Draft dropped(int cell, int[] fewest, int cheapest) {
    String picture = frontiers.picture(cell + 1, cheapest);
    return recorder
        .step("settle", "binary-table.optimal.edge", strip.place(cell), picture, fewest[cheapest])
        .working(
            Working.single(0)
                .plus(Message.of("binary-table.work.frontiers"), Frontiers.reached(costs))
                .minus(Message.of("binary-table.work.unsettled"), Frontiers.unsettled(costs))
                .sum(Message.of("binary-table.work.kept"), Frontiers.reached(fewest)));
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
  public void tracedBack(int cell, Optimal.Choice choice, int[] fewest) {
    recorder.phase("binary-table.phase.back");
    int from = choice.from();
    String after = frontiers.picture(cell + 1, walkedTo);
    Working.Builder working =
        frontiers.passage(cell, choice, fewest[from], walkedTo, costs[walkedTo]);
    walkedTo = from;
    costs = fewest;
    frontiers.draw(cell, from);
    Sheet patterns = plan();
    String picture = Square.picture(choice.pattern());
    String key = "binary-table.optimal.back-edge";
    if (strip.startsSquare(cell)) {
      Square square = strip.square(cell);
      unflipped[cell] = choice.pattern();
      patterns.set(square.top(), square.left(), picture);
      patterns.show(Role.FOCUS, square.top(), square.left());
      key = choice.pattern() == 0 ? "binary-table.optimal.back-idle" : "binary-table.optimal.back";
    }
    Recorder.Draft step =
        recorder
            .step(
                "walk-back", key, strip.place(cell), after, frontiers.picture(cell, from), picture)
            .at("walk-back")
            .working(working);
    if (cell == 0 || cell == strip.lastLine() - 2) {
      Message prompt = Message.of("binary-table.ask.back", after);
      step.key().asking(() -> new Question.Open(prompt, frontiers.pointers(cell + 1)));
    }
  }

  @Override
  public void flipped(int cell, int ell) {
    recorder.phase("binary-table.phase.play");
    Square square = strip.square(cell);
    int before = unflipped[cell];
    unflipped[cell] ^= ell;
    frontiers.showCells(board, Role.DONE, 0, cell);
    Working.Builder working = stage.play(square.move(ell));
    ells().light(List.of(ell));
    plan().show(Role.PIVOT, square.top(), square.left());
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
            .working(working)
            .asking(() -> new EllQuestions(board).planned(square, before));
    if (recorder.moves() == 1) {
      step.key();
    }
  }

  /** Appears in the list's place when the walk back begins. */
  private Sheet plan() {
    if (plan == null) {
      Message title = Message.of("binary-table.plan");
      plan =
          recorder
              .panel("plan", title, Look.CASES, 2, board.rows() - 1, board.columns() - 1)
              .started();
    }
    return plan;
  }

  /** Appears in the preview's place when the moves begin. */
  private FourElls ells() {
    if (ells == null) {
      ells = new FourElls(recorder, 1);
    }
    return ells;
  }

  private int squares() {
    return (board.rows() - 1) * (board.columns() - 1);
  }
}
