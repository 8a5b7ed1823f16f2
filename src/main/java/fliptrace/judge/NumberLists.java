package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.text.BoardReader;
import fliptrace.text.Note;
import fliptrace.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** The inputs that are no grids, read number by number as {@code scanf} would. */
final class NumberLists {
  private final Tokens tokens;
  private final ObjIntConsumer<Shape> admission;
  private final List<Board> boards = new ArrayList<>();
  private long cells;
  private Optional<Repeat> firstRepeat = Optional.empty();
  private int repeats;

  private record Repeat(Tokens.Place place, int from, int to) {}

  NumberLists(Tokens tokens, ObjIntConsumer<Shape> admission) {
    this.tokens = tokens;
    this.admission = admission;
  }

  /** A count, then that many sizes. Gives a clear board of each. */
  List<Board> sizes() {
    Message expected = Message.of("reader.expected.size");
    return counted(
        () -> {
          Shape shape = new Shape(atLeast(1, expected), atLeast(1, expected));
          admit(shape, shape.cells());
          return new Grid(shape).freeze();
        });
  }

  /** A count; for each case N, the start, the goal, and "I flips J" up to {@code 0 0}. */
  List<Board> pairs() {
    return counted(
        () -> {
          int lights = lights();
          Board start = row(lights);
          Board goal = row(lights);
          Grid amounts = ownLights(lights);
          Message expected = Message.of("judge.expected.pair", lights);
          for (int from; (from = between(0, lights, expected)) > 0; ) {
            Tokens.Place place = tokens.place();
            join(amounts, from, between(1, lights, expected), place);
          }
          between(0, 0, expected);
          return start.wired(Network.graph(2, amounts.freeze(), goal));
        });
  }

  /** N and M, then M edges. Every light starts off and must end on. */
  List<Board> edges() {
    int lights = lights();
    int edges = atLeast(0, Message.of("judge.expected.edges"));
    Grid amounts = ownLights(lights);
    for (int edge = 1; edge <= edges; edge++) {
      Message expected = Message.of("judge.expected.edge", edge, edges, lights);
      int from = between(1, lights, expected);
      Tokens.Place place = tokens.place();
      int to = between(1, lights, expected);
      join(amounts, from, to, place);
      amounts.set(from - 1, to - 1, 1);
    }
    requireEnd(Message.of("judge.expected.no-edge", edges));
    Grid goal = new Grid(new Shape(1, lights));
    Board start = goal.toBoard();
    for (int light = 0; light < lights; light++) {
      goal.set(0, light, 1);
    }
    return List.of(start.wired(Network.graph(2, amounts.freeze(), goal.freeze())));
  }

  /** A contest's own data may repeat a pair, which counts once. One note names the first. */
  Optional<Note> repeats(String source) {
    return firstRepeat.map(
        first ->
            new Note(
                source,
                (int) first.place.line(),
                (int) first.place.column(),
                Message.of("judge.repeated-pair", first.from, first.to, repeats),
                List.of()));
  }

  private List<Board> counted(Supplier<Board> board) {
    int count = atLeast(1, Message.of("reader.expected.count"));
    if (count > BoardReader.MAX_BOARDS) {
      throw beyond("reader.too-many-boards", BoardReader.MAX_BOARDS);
    }
    while (boards.size() < count) {
      boards.add(board.get());
    }
    requireEnd(Message.of("reader.expected.end", count));
    return boards;
  }

  private int lights() {
    int lights = atLeast(1, Message.of("judge.expected.lights"));
    if (lights > Network.MOST) {
      throw beyond("reader.too-many-lights", Network.MOST);
    }
    admit(new Shape(1, lights), (long) lights * lights);
    return lights;
  }

  private Board row(int lights) {
    Message expected = Message.of("reader.expected.bit");
    Grid row = new Grid(new Shape(1, lights));
    for (int light = 0; light < lights; light++) {
      row.set(0, light, between(0, 1, expected));
    }
    return row.freeze();
  }

  private static Grid ownLights(int lights) {
    Grid amounts = new Grid(new Shape(lights, lights));
    for (int light = 0; light < lights; light++) {
      amounts.set(light, light, 1);
    }
    return amounts;
  }

  private void join(Grid amounts, int from, int to, Tokens.Place place) {
    if (amounts.get(to - 1, from - 1) != 0 && repeats++ == 0) {
      firstRepeat = Optional.of(new Repeat(place, from, to));
    }
    amounts.set(to - 1, from - 1, 1);
  }

  private void admit(Shape shape, long stored) {
    cells += stored;
    if (cells > Shape.MAX_CELLS) {
      throw beyond("reader.too-many-cells", Shape.MAX_CELLS);
    }
    try {
      admission.accept(shape, boards.size());
    } catch (RefusalException refusal) {
      throw new RefusalException(tokens.at(tokens.place(), refusal.reason()));
    }
  }

  private int atLeast(int least, Message expected) {
    return between(least, Integer.MAX_VALUE, expected);
  }

  private int between(int least, int most, Message expected) {
    tokens.next();
    int number = tokens.number();
    if (number < least || number > most) {
      throw new RefusalException(tokens.unexpected(expected));
    }
    return number;
  }

  private void requireEnd(Message expected) {
    if (tokens.next()) {
      throw new RefusalException(tokens.unexpected(expected));
    }
  }

  private RefusalException beyond(String key, int limit) {
    return new RefusalException(tokens.at(tokens.place(), Message.of(key, Message.grouped(limit))));
  }
}
