package fliptrace.text;

import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/**
 * Reads a text in one set of symbols. It passes the titles, tries each layout on all the rest, and
 * takes the only one that fits; then it holds all that it passed over against the boards found.
 */
final class Reading {
  private static final int MOST_TITLES = 100;

  private final Source source;
  private final Notation notation;
  private final Numbers numbers;
  private final Optional<Layout> layout;
  private final ObjIntConsumer<Shape> admission;
  private final Rows rows;
  private final List<Remark> titles = new ArrayList<>();
  private boolean fitted;

  Reading(
      Source source,
      Notation notation,
      Numbers numbers,
      Optional<Layout> layout,
      ObjIntConsumer<Shape> admission) {
    this.source = source;
    this.notation = notation;
    this.numbers = numbers;
    this.layout = layout;
    this.admission = admission;
    this.rows = new Rows(source, numbers);
  }

  /** The one reading that fits, or else a {@link Misfit}. */
  Survey survey() {
    // Before the first row is scanned: endless nesting has no end to scan to.
    Optional<Survey> literal = literal(0);
    if (literal.isPresent()) {
      return literal.get();
    }
    if (!rows.next()) {
      throw new Misfit(0, "reader.no-board");
    }
    int firstLine = rows.start();
    for (literal = literal(rows.start()); literal.isEmpty(); literal = literal(rows.start())) {
      if (!skipTitle()) {
        return labelledOrNot(rows.start());
      }
      if (titles.size() > MOST_TITLES || !rows.next()) {
        // Nothing but words: say what is wrong with the first of them.
        return plain(firstLine);
      }
    }
    return literal.get();
  }

  /** Whether the rows made boards, even if a doubt then had them refused. */
  boolean fitted() {
    return fitted;
  }

  boolean hasTitle() {
    return !titles.isEmpty();
  }

  /** Lists or matrices that open on this line. Their own marks say where each row ends. */
  private Optional<Survey> literal(int lineStart) {
    Optional<Literal> literal = Literal.opening(source, numbers, lineStart);
    if (literal.isEmpty()) {
      return Optional.empty();
    }
    Survey survey = survey(literal.get()::read).fitting();
    int width = survey.shapes().get(0).columns();
    new Remark(source, numbers, source.skipSpace(lineStart), literal.get().start())
        .requireNoRowInside(width, survey);
    titles.forEach(title -> title.requireUnlikeRow(width, survey));
    return Optional.of(survey);
  }

  private boolean skipTitle() {
    int end = rows.endOfJoined();
    if (end - rows.start() > Remark.LONGEST) {
      return false;
    }
    Remark title = new Remark(source, numbers, rows.start(), end);
    if (!title.readsLikeWords()) {
      return false;
    }
    titles.add(title);
    rows.seek(source.afterBreak(source.endOfLine(end)));
    return true;
  }

  private Survey labelledOrNot(int first) {
    if (isNamed(Layout.JUDGE) || isNamed(Layout.SIZED)) {
      return plain(first);
    }
    int above = titles.isEmpty() ? -1 : titles.get(titles.size() - 1).lineStart();
    Labels labels = new Labels(source, numbers, above, first, layout.isPresent());
    if (labels.takesHeading()) {
      titles.remove(titles.size() - 1);
    }
    if (!labels.exist()) {
      return plain(first);
    }
    rows.skip(labels);
    LineReadings lines = lines(labels.firstRow());
    return layout.isPresent() ? named(lines) : unaided(labels.firstRow(), lines, false);
  }

  private Survey plain(int start) {
    LineReadings lines = lines(start);
    if (layout.isEmpty()) {
      return unaided(start, lines, true);
    }
    if (isNamed(Layout.JUDGE)) {
      Survey judge = survey(sink -> lines.judge(sink, true));
      if (judge.fits()) {
        return judged(judge);
      }
      Survey loose = survey(reflowed(start)::read);
      boolean lineForLine = judge.reach() > source.endOfLine(start);
      return judged(loose.fits() || !lineForLine ? loose : judge);
    }
    return isNamed(Layout.SIZED) ? announced(survey(lines::sized)) : named(lines);
  }

  private Survey named(LineReadings lines) {
    boolean one = isNamed(Layout.GRID);
    return bare(survey(one ? sink -> lines.grid(sink, true) : sink -> lines.grids(sink, true)));
  }

  /** With {@code headed}, a count or a size line may come first. */
  private Survey unaided(int start, LineReadings lines, boolean headed) {
    Survey judge = headed ? survey(sink -> lines.judge(sink, false)) : survey(Reading::ruledOut);
    if (judge.fits()) {
      return judged(judge);
    }
    Survey sized = headed ? survey(lines::sized) : judge;
    Survey grids = survey(sink -> lines.grids(sink, false));
    boolean several = grids.shapes().size() > 1;
    Survey grid = several ? survey(sink -> lines.grid(sink, false)) : grids;
    // A lone row or column beside another board is more likely a stray line than a board.
    boolean gridsFit = several && (grid.fits() || hasOnlyWideBoards(grids));

    List<Remedy> readings = new ArrayList<>();
    describe(readings, sized.fits(), sized, Layout.SIZED);
    describe(readings, grid.fits(), grid, Layout.GRID);
    describe(readings, gridsFit, grids, Layout.GRIDS);
    int aside = gridsFit && grid.fits() ? lines.firstAside() : -1;
    if (aside >= 0) {
      Remedy parted = readings.remove(readings.size() - 1);
      grid.doubt(
          new Misfit(aside, "reader.note.one-board", grid.shapes().get(0))
              .offering(List.of(parted)));
      gridsFit = false;
    }
    if (readings.size() > 1) {
      throw Misfit.ambiguity(
          sized.fits() ? source.skipSpace(start) : grids.secondStart(), readings);
    }
    if (readings.size() == 1) {
      if (sized.fits()) {
        return announced(sized);
      }
      requireNoDoubtfulRule(rows.doubtfulRule(), readings);
      return bare(gridsFit ? grids : grid);
    }

    Reflowed reflowed = reflowed(start);
    Survey loose = headed ? survey(reflowed::read) : judge;
    if (loose.fits()) {
      describe(readings, true, loose, Layout.JUDGE);
      if (reflowed.resemblesBrokenGrid()) {
        Message broken = Message.of("reader.as.broken-grid", numbers.expectedCell());
        readings.add(new Remedy(broken, List.of()));
        throw Misfit.ambiguity(grid.reach(), readings);
      }
      if (reflowed.resemblesMisstatedSize(loose.shapes().get(0))) {
        readings.add(new Remedy(Message.of("reader.as.misstated-size"), List.of()));
        throw Misfit.ambiguity(source.skipSpace(start), readings);
      }
      return judged(loose);
    }
    Survey furthest = further(further(grid, sized), judge);
    if (isBrokenSizeLine(start, judge, furthest)) {
      return judge.fitting();
    }
    if (several && furthest == grid) {
      describe(readings, true, grids, Layout.GRIDS);
      throw new Misfit(grids.secondStart(), "reader.stray-board", grids.shapes().size())
          .offering(readings);
    }
    return furthest.fitting();
  }

  private static void ruledOut(Sink sink) {
    throw new Misfit(0, "reader.no-board");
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

  private Survey judged(Survey survey) {
    if (notation.counted() || notation.fixedShape().isEmpty()) {
      return announced(survey);
    }
    if (survey.fits() && layout.isEmpty() && rows.doubtfulRule() == survey.firstStart()) {
      List<Remedy> readings = new ArrayList<>();
      describe(readings, true, survey, Layout.JUDGE);
      requireNoDoubtfulRule(rows.doubtfulRule(), readings);
    }
    return bare(survey);
  }

  private static void requireNoDoubtfulRule(int rule, List<Remedy> readings) {
    if (rule >= 0) {
      readings.add(new Remedy(Message.of("reader.as.table"), List.of()));
      throw Misfit.ambiguity(rule, readings);
    }
  }

  /** Boards whose sizes are stated. A lost row would show, but a lost board would not. */
  private Survey announced(Survey survey) {
    Shape first = survey.fitting().shapes().get(0);
    if (layout.isEmpty() && Math.max(first.rows(), first.columns()) < notation.modulus()) {
      // So small a size may be a row itself.
      requireNoCellsInComments(survey);
    }
    titles.forEach(title -> title.requireNoRowInside(Integer.MAX_VALUE, survey));
    return survey;
  }

  /** Boards with no size above them, of which any title or comment might be a part. */
  private Survey bare(Survey survey) {
    int width = survey.fitting().shapes().get(0).columns();
    titles.forEach(title -> title.requireUnlikeRow(width, survey));
    requireNoCellsInComments(survey);
    return survey;
  }

  private void requireNoCellsInComments(Survey survey) {
    if (rows.passedComment()) {
      new Comments(source, numbers).requireNoCells(survey);
    }
  }

  private boolean isNamed(Layout named) {
    return layout.isPresent() && layout.get() == named;
  }

  private LineReadings lines(int start) {
    return new LineReadings(source, notation, numbers, rows, start);
  }

  private Reflowed reflowed(int start) {
    return new Reflowed(source, notation, numbers, rows, start);
  }

  private Survey survey(Consumer<Sink> reading) {
    Survey survey = Survey.of(source, reading, admission);
    fitted |= survey.fits();
    return survey;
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

  private static void describe(List<Remedy> readings, boolean fits, Survey survey, Layout layout) {
    if (fits) {
      List<Shape> shapes = survey.shapes();
      Message boards =
          shapes.size() == 1
              ? Message.of("reader.one-board", shapes.get(0))
              : Message.of("reader.boards", shapes.size());
      readings.add(Remedy.of(Message.of("reader.as." + layout.id(), boards), layout));
    }
  }
}
