package fliptrace.text;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Network;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/** Reads a network of switches: a start, a goal, and either named buttons or edges. */
final class NetworkReader {
  private static final String START = "start";
  private static final String GOAL = "goal";
  private static final String EDGES = "edges";

  private final Source source;
  private final int modulus;
  private final Hints hints;
  private final Statements lines;
  private final Map<String, Field> fields = new LinkedHashMap<>();
  private final Map<String, Field> buttons = new LinkedHashMap<>();

  /** A name and what follows its colon, perhaps on further lines. */
  private record Field(int start, int value, int end) {}

  NetworkReader(Source source, int modulus, Hints hints) {
    this.source = source;
    this.modulus = modulus;
    this.hints = hints.with(Layout.GRID);
    this.lines = new Statements(source);
  }

  Board read(ObjIntConsumer<Shape> admission) {
    collect();
    Field startField = fields.get(START);
    if (startField == null) {
      throw new Misfit(0, "reader.no-start");
    }
    Board start =
        cells(
            startField,
            (shape, index) -> {
              if (shape.cells() > Network.MOST) {
                throw new RefusalException("reader.too-many-lights", Message.grouped(Network.MOST));
              }
              admission.accept(shape, index);
            });
    int lights = start.rows() * start.columns();
    Board goal = goal(start.shape());
    Field edges = fields.get(EDGES);
    if (edges == null && buttons.isEmpty()) {
      throw new Misfit(source.endOfContent(), "reader.no-buttons");
    }
    if (edges != null && !buttons.isEmpty()) {
      int button = buttons.values().iterator().next().start();
      throw new Misfit(Math.max(button, edges.start()), "reader.edges-and-buttons");
    }
    return start.wired(
        edges == null
            ? new Network(
                Network.Kind.BUTTONS, modulus, List.copyOf(buttons.keySet()), reach(lights), goal)
            : Network.graph(modulus, graph(edges, lights), goal));
  }

  /** Rows may follow a bare "start:" or "goal:", and more edges any line of edges. */
  private void collect() {
    String open = "";
    while (lines.next()) {
      int colon = lines.find(":");
      if (colon < 0) {
        Field above = fields.get(open);
        if (above == null) {
          throw Misfit.unexpected(
              lines.start(),
              source.found(lines.start(), lines.end()),
              Message.of("reader.expected.field"));
        }
        fields.put(open, new Field(above.start(), above.value(), lines.end()));
        continue;
      }
      String name = name(colon);
      String keyword = Glyphs.fold(name);
      boolean button = !keyword.equals(START) && !keyword.equals(GOAL) && !keyword.equals(EDGES);
      Field field = new Field(lines.start(), colon + 1, lines.end());
      if ((button ? buttons.put(name, field) : fields.put(keyword, field)) != null) {
        throw new Misfit(lines.start(), "reader.repeated-name", name);
      }
      if (buttons.size() > Network.MOST) {
        throw new Misfit(lines.start(), "reader.too-many-buttons", Message.grouped(Network.MOST));
      }
      open = keyword.equals(EDGES) || (!button && colon + 1 == lines.end()) ? keyword : "";
    }
  }

  /** One word, since an answer lists names and is read word by word. */
  private String name(int colon) {
    int end = colon;
    while (end > lines.start() && Glyphs.isSpace(source.at(end - 1))) {
      end--;
    }
    boolean fit = end > lines.start() && end - lines.start() <= Network.LONGEST_NAME;
    for (int at = lines.start(); fit && at < end; at++) {
      char c = source.at(at);
      fit = !Glyphs.isSpace(c) && !Glyphs.isControl(c) && c != Glyphs.UNDECODED;
    }
    if (!fit) {
      throw Misfit.unexpected(
          lines.start(),
          source.found(lines.start(), Math.max(end, lines.start() + 1)),
          Message.of("reader.expected.name", Network.LONGEST_NAME));
    }
    return source.typed(lines.start(), end);
  }

  private Board cells(Field field, ObjIntConsumer<Shape> admission) {
    Notation notation = Notation.usual(modulus, Notation.Content.CELLS);
    Source rows = source.lines(field.value(), field.end());
    return BoardReader.cells(rows, notation, hints, admission, note -> {}).get(0);
  }

  /** One value for all the lights; or one for each, laid out as the start is or in one row. */
  private Board goal(Shape shape) {
    Grid goal = new Grid(shape);
    Field field = fields.get(GOAL);
    if (field == null) {
      return goal.freeze();
    }
    Board given =
        cells(
            field,
            (found, index) -> {
              boolean row = found.rows() == 1 && found.cells() == shape.cells();
              if (found.cells() > 1 && !row && !found.equals(shape)) {
                throw new RefusalException("reader.goal-shape", found, shape);
              }
            });
    int size = given.rows() * given.columns();
    for (int light = 0; light < shape.rows() * shape.columns(); light++) {
      int value = given.get(light % size / given.columns(), light % given.columns());
      goal.set(light / shape.columns(), light % shape.columns(), value);
    }
    return goal.freeze();
  }

  private Board reach(int lights) {
    Grid amounts = new Grid(new Shape(lights, buttons.size()));
    List<Field> all = new ArrayList<>(buttons.values());
    for (int button = 0; button < all.size(); button++) {
      for (open(all.get(button)); lines.hasMore(); part()) {
        int light = light(lights);
        amounts.set(light, button, (amounts.get(light, button) + 1) % modulus);
      }
    }
    return amounts.freeze();
  }

  private Board graph(Field edges, int lights) {
    Grid amounts = new Grid(new Shape(lights, lights));
    for (int light = 0; light < lights; light++) {
      amounts.set(light, light, 1);
    }
    open(edges);
    do {
      for (; lines.hasMore(); part()) {
        edge(amounts, lights);
      }
    } while (lines.end() < edges.end() && lines.next());
    return amounts.freeze();
  }

  private void edge(Grid amounts, int lights) {
    int start = lines.place();
    int from = light(lights);
    boolean oneWay = lines.take(">") || lines.take("->") || lines.take("→");
    if (!oneWay && !lines.take("-")) {
      throw lines.unexpected(Message.of("reader.expected.edge"));
    }
    int to = light(lights);
    if (from == to) {
      throw new Misfit(start, "reader.loop", lines.since(start));
    }
    if (amounts.get(to, from) != 0 || (!oneWay && amounts.get(from, to) != 0)) {
      throw new Misfit(start, "reader.repeated-edge", lines.since(start));
    }
    amounts.set(to, from, 1);
    if (!oneWay) {
      amounts.set(from, to, 1);
    }
  }

  private void open(Field field) {
    lines.seek(field.start());
    lines.next();
    lines.moveTo(field.value());
  }

  private void part() {
    lines.take(",");
  }

  /** Counted from 0. */
  private int light(int lights) {
    int start = lines.place();
    Message expected = Message.of("reader.expected.light", lights);
    int number = lines.count(expected);
    if (number < 1 || number > lights || source.at(start) == '0') {
      throw Misfit.unexpected(start, lines.since(start), expected);
    }
    return number - 1;
  }
}
