package fliptrace.text;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/**
 * Reads boards as people type, paste and save them; docs/boards.md lists the forms. It tries each
 * layout on the whole text, and refuses a text that two of them fit. The work is linear in the
 * text, and a cell takes one byte.
 */
public final class BoardReader {
  /** Enough for 25 million cells in 4×4 boards. Each board costs memory beyond its cells. */
  public static final int MAX_BOARDS = 2_000_000;

  private static final int MOST_TITLES = 100;

  private final Source source;
  private final Notation notation;
  private final Numbers numbers;
  private final ObjIntConsumer<Shape> admission;
  private final Rows rows;
  private final List<Title> titles = new ArrayList<>();

  private BoardReader(Source source, Notation notation, ObjIntConsumer<Shape> admission) {
    this.source = source;
    this.notation = notation;
    this.numbers = new Numbers(source, notation);
    this.admission = admission;
    this.rows = new Rows(source);
  }

  /**
   * The boards of a text, at least one.
   *
   * @param source names the text in messages
   * @throws TextException where the text holds no boards or can be read in two ways
   */
  public static List<Board> read(
      String source, CharSequence text, Notation notation, Optional<Layout> layout) {
    return read(source, text, notation, layout, (shape, index) -> {});
  }

  /**
   * The same, but {@code admission} hears each board's shape and index before its cells are stored,
   * and may refuse it. The refusal comes back with the board's place in the text.
   */
  public static List<Board> read(
      String source,
      CharSequence text,
      Notation notation,
      Optional<Layout> layout,
      ObjIntConsumer<Shape> admission) {
    return new BoardReader(new Source(source, text), notation, admission).read(layout);
  }

  private List<Board> read(Optional<Layout> layout) {
    // Before the first row is scanned: endless nesting has no end to scan to.
    Optional<Brackets> atOnce = Brackets.opening(source, numbers, 0);
    if (atOnce.isPresent()) {
      return bare(survey(atOnce.get()::read));
    }
    if (!rows.next()) {
      throw source.refusal(0, Message.of("reader.no-board"));
    }
    int firstLine = rows.start();
    while (true) {
      Optional<Brackets> brackets = Brackets.opening(source, numbers, rows.start());
      if (brackets.isPresent()) {
        return bare(survey(brackets.get()::read));
      }
      if (!skipTitle()) {
        return readFrom(rows.start(), layout);
      }
      if (titles.size() > MOST_TITLES || !rows.next()) {
        // Nothing but words: say what is wrong with the first of them.
        return readFrom(firstLine, layout);
      }
    }
  }

  private boolean skipTitle() {
    int end = rows.endOfJoined();
    if (end - rows.start() > Title.LONGEST) {
      return false;
    }
    Title title = new Title(source, numbers, rows.start(), end);
    if (!title.readsLikeWords()) {
      return false;
    }
    titles.add(title);
    rows.seek(source.afterBreak(source.endOfLine(end)));
    return true;
  }

  private List<Board> readFrom(int start, Optional<Layout> layout) {
    Lines lines = new Lines(source, notation, rows, start);
    Reflowed reflowed = new Reflowed(source, notation, rows, start);
    if (layout.isEmpty()) {
      return readUnaided(start, lines, reflowed);
    }
    return switch (layout.get()) {
      case JUDGE -> {
        Survey judge = survey(sink -> lines.judge(sink, true));
        if (judge.fits()) {
          yield judged(judge);
        }
        Survey loose = survey(reflowed::read);
        boolean lineForLine = judge.reach() > source.endOfLine(start);
        yield judged(loose.fits() || !lineForLine ? loose : judge);
      }
      case SIZED -> survey(lines::sized).boards();
      case GRID -> bare(survey(sink -> lines.grid(sink, true)));
      case GRIDS -> bare(survey(sink -> lines.grids(sink, true)));
    };
  }

  private List<Board> readUnaided(int start, Lines lines, Reflowed reflowed) {
    Survey judge = survey(sink -> lines.judge(sink, false));
    if (judge.fits()) {
      return judged(judge);
    }
    Survey sized = survey(lines::sized);
    Survey grids = survey(sink -> lines.grids(sink, false));
    boolean several = grids.shapes().size() > 1;
    Survey grid = several ? survey(sink -> lines.grid(sink, false)) : grids;
    // A lone row or column beside another board is more likely a stray line than a board.
    boolean gridsFit = several && (grid.fits() || hasOnlyWideBoards(grids));

    List<Message> readings = new ArrayList<>();
    describe(readings, sized.fits(), sized, Layout.SIZED);
    describe(readings, grid.fits(), grid, Layout.GRID);
    describe(readings, gridsFit, grids, Layout.GRIDS);
    if (readings.size() > 1) {
      throw ambiguity(sized.fits() ? source.skipSpace(start) : grids.secondStart(), readings);
    }
    if (readings.size() == 1) {
      return sized.fits() ? sized.boards() : bare(gridsFit ? grids : grid);
    }

    Survey loose = survey(reflowed::read);
    if (loose.fits()) {
      describe(readings, true, loose, Layout.JUDGE);
      if (reflowed.resemblesBrokenGrid()) {
        readings.add(Message.of("reader.as.broken-grid", numbers.expectedCell()));
        throw ambiguity(grid.reach(), readings);
      }
      if (reflowed.resemblesMisstatedSize(loose.shapes().get(0))) {
        readings.add(Message.of("reader.as.misstated-size"));
        throw ambiguity(source.skipSpace(start), readings);
      }
      return judged(loose);
    }
    Survey furthest = further(further(grid, sized), judge);
    if (isBrokenSizeLine(start, judge, furthest)) {
      return judge.boards();
    }
    if (several && furthest == grid) {
      throw source.refusal(
          grids.secondStart(), Message.of("reader.stray-board", grids.shapes().size()));
    }
    return furthest.boards();
  }

  /** Below a lone digit, a line that fits no reading was meant as a size line. */
  private boolean isBrokenSizeLine(int start, Survey judge, Survey furthest) {
    int first = source.skipSpace(start);
    int second = source.skipSpace(first + 1);
    return source.endOfLine(first) < second
        && judge.reach() == second
        && furthest.reach() <= source.endOfLine(second)
        && notation.counted();
  }

  private Survey survey(Consumer<Sink> reading) {
    return Survey.of(source, reading, admission);
  }

  /** The reading that got further is the one that the writer meant. */
  private static Survey further(Survey one, Survey other) {
    return other.reach() > one.reach() ? other : one;
  }

  private static boolean hasOnlyWideBoards(Survey survey) {
    for (Shape shape : survey.shapes()) {
      if (shape.rows() == 1 || shape.columns() == 1) {
        return false;
      }
    }
    return true;
  }

  private List<Board> judged(Survey survey) {
    return notation.counted() || notation.fixedShape().isEmpty() ? survey.boards() : bare(survey);
  }

  /** Boards with no count or size above them, whose first row a title might be. */
  private List<Board> bare(Survey survey) {
    if (survey.fits()) {
      for (Title title : titles) {
        title.requireUnlikeRow(survey.shapes().get(0).columns());
      }
    }
    return survey.boards();
  }

  private static void describe(List<Message> readings, boolean fits, Survey survey, Layout layout) {
    if (fits) {
      List<Shape> shapes = survey.shapes();
      Message boards =
          shapes.size() == 1
              ? Message.of("reader.one-board", shapes.get(0))
              : Message.of("reader.boards", shapes.size());
      readings.add(Message.of("reader.as." + layout.id(), boards));
    }
  }

  private TextException ambiguity(int offset, List<Message> readings) {
    Message all = readings.get(0);
    for (int index = 1; index < readings.size(); index++) {
      all = Message.of("reader.or", all, readings.get(index));
    }
    return source.refusal(offset, Message.of("reader.ambiguous", all));
  }
}
