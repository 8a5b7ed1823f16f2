package fliptrace.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.Limit;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Look;
import fliptrace.workbench.Workbench;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;

/** Reads the fenced blocks of one page, and reports every mistake that no other one hides. */
final class BlockReader {
  private static final List<String> WITHOUT_BODY =
      List.of("listing", "chart", "matrix", "nullity", "cards");
  private static final Limit PLAYABLE = Limit.sides(30);
  private static final Limit DRAWN = Limit.sides(100);
  private static final Limit MATRIX = Limit.cells(64);
  private static final int LARGEST_MAP = 30;
  private static final int LARGEST_COUNT = 99;
  private static final Pattern SIZE = Pattern.compile("([1-9][0-9]{0,3})[x×]([1-9][0-9]{0,3})");
  private static final Pattern CELL = Pattern.compile("([0-9]{1,4}),([0-9]{1,4})");
  private static final Pattern DERIVED_ID = Pattern.compile(".*-[0-9a-f]{6}|exercise-[0-9]+|");

  private final Anchors anchors;
  private final Report report;
  private final UnaryOperator<Source> withoutComments;
  private final Function<Source, Node> markdown;

  /** The first lines of the blocks that could not be read. */
  private final List<String> lost = new ArrayList<>();

  private boolean fencesAstray;
  private int exercises;
  private boolean inExercise;

  /** The two functions read the Markdown inside an exercise. */
  BlockReader(
      Anchors anchors,
      Report report,
      UnaryOperator<Source> withoutComments,
      Function<Source, Node> markdown) {
    this.anchors = anchors;
    this.report = report;
    this.withoutComments = withoutComments;
    this.markdown = markdown;
  }

  /** The number of the exercise that is being read, or 0. */
  int exercise() {
    return inExercise ? exercises : 0;
  }

  /** A link to such an id is no second mistake. */
  boolean mayHaveLost(String id) {
    Pattern given = Pattern.compile("\\bid=[\"'“]?" + Pattern.quote(id) + "([\"'”\\s]|$)");
    return fencesAstray
        || (!lost.isEmpty() && DERIVED_ID.matcher(id).matches())
        || lost.stream().anyMatch(given.asPredicate());
  }

  /** The block that a fence holds; nothing if it is ordinary code, or too wrong to read. */
  Optional<Block> read(FencedCodeBlock fence, Place place) {
    String[] info = fence.getInfo().strip().split("(?U)\\s+", 2);
    String kind = info[0];
    String words = info.length > 1 ? info[1] : "";
    Optional<Block> block = Optional.empty();
    if (Fences.KINDS.contains(kind)) {
      block = read(kind, words, fence, place);
    } else if (Fences.isMistyped(kind, words.split("\\s", 2)[0])) {
      report.mistake(place, "course.block.unknown", kind, Message.list(Fences.KINDS));
    } else {
      Fences.resembled(kind)
          .ifPresent(meant -> report.note(place, "course.block.code", kind, meant));
      return block;
    }
    if (block.isEmpty()) {
      lost.add(words);
    }
    return block;
  }

  private Optional<Block> read(String kind, String words, FencedCodeBlock fence, Place place) {
    if (fence.getClosingFenceLength() == null) {
      report.mistake(place, "course.block.open", kind);
      fencesAstray = true;
      return Optional.empty();
    }
    String body = fence.getLiteral();
    if (WITHOUT_BODY.contains(kind) && !body.isBlank()) {
      report.mistake(place.down(1), "course.block.has-body", kind);
    }
    Options options = new Options(kind, words, place, report);
    int indent = fence.getSourceSpans().get(0).getColumnIndex() + fence.getFenceIndent();
    BoardText text = new BoardText(body, place, indent, report);
    Optional<Block> block =
        switch (kind) {
          case "walkthrough" -> walkthrough(options, text, place);
          case "play" -> play(options, text, place);
          case "workbench" -> workbench(options, text, place);
          case "board" -> picture(options, text, place);
          case "listing" -> listing(options, place);
          case "chart" -> chart(options, place);
          case "matrix" -> matrix(options, place);
          case "nullity" -> nullity(options, place);
          case "exercise" -> exercise(options, body, place);
          case "math" -> Optional.of(new Block.Formula(body.strip(), false, true));
          default -> Optional.of(cards(options, place));
        };
    options.finish();
    return block;
  }

  private Optional<Example> example(
      Options.Subject subject,
      Function<Puzzle, Notation> notation,
      Options options,
      BoardText text,
      Place place) {
    if (subject.exact().isEmpty()) {
      BoardText.OPTIONS.forEach(options::text);
      return Optional.empty();
    }
    Puzzle puzzle = subject.exact().get();
    Optional<Board> board =
        report.attempt(place.down(1), () -> text.board(notation.apply(puzzle), options));
    return board.map(read -> Example.of(puzzle, read));
  }

  private boolean fits(Limit limit, Shape shape, Place place) {
    if (!limit.allows(shape)) {
      report.mistake(place, "course.board.too-large", limit.description(), shape);
    }
    return limit.allows(shape);
  }

  private Optional<String> givenId(Options options, Place place) {
    return options.text("id").flatMap(id -> report.attempt(place, () -> anchors.given(id, place)));
  }

  private Optional<Block> walkthrough(Options options, BoardText text, Place place) {
    Options.Subject subject = options.puzzle();
    Optional<String> given = givenId(options, place);
    Optional<String> title = options.words("title");
    Optional<String> method = options.text("method");
    boolean methodKnown = method.isEmpty() || method(subject, method.get(), place).isPresent();
    boolean minimal = options.flag("minimal");
    return example(subject, Puzzle::notation, options, text, place)
        .filter(example -> methodKnown)
        .map(example -> example.solvedBy(method, minimal))
        .filter(
            example ->
                report
                    .blame(place, () -> example.solver().methodToTrace(example.board().shape()))
                    .isPresent())
        .map(
            example ->
                new Block.Walkthrough(
                    given.orElseGet(() -> anchors.derived(idOf(example))), title, example));
  }

  /** From the example alone, so that links outlive translation and the moving of blocks. */
  private static String idOf(Example example) {
    CRC32 sum = new CRC32();
    sum.update(example.playgroundHash().getBytes(UTF_8));
    return example.puzzleId() + "-" + HexFormat.of().toHexDigits(sum.getValue(), 6);
  }

  private Optional<Block> workbench(Options options, BoardText text, Place place) {
    Options.Subject subject = options.puzzle();
    Optional<String> given = givenId(options, place);
    Optional<String> title = options.words("title");
    return example(subject, Puzzle::notation, options, text, place)
        .filter(it -> report.blame(place, () -> new Workbench(it.puzzle(), it.board())).isPresent())
        .map(
            it ->
                new Block.Equations(
                    given.orElseGet(() -> anchors.derived("workbench-" + idOf(it))), title, it));
  }

  private Optional<Block> play(Options options, BoardText text, Place place) {
    return example(options.puzzle(), Puzzle::notation, options, text, place)
        .filter(example -> fits(PLAYABLE, example.board().shape(), place))
        .filter(example -> isSolved(example.puzzle(), example.board().shape(), place))
        .map(Block.Play::new);
  }

  private boolean isSolved(Puzzle puzzle, Shape shape, Place place) {
    return report.blame(place, () -> Solver.of(puzzle).methodToSolve(shape)).isPresent();
  }

  private Optional<Block> picture(Options options, BoardText text, Place place) {
    Options.Subject subject = options.puzzle();
    boolean counts = options.oneOf("look", List.of("counts")).isPresent();
    String caption = options.words("caption").orElse("");
    String marks = options.text("mark").orElse("");
    return example(
            subject,
            puzzle -> counts ? tallies(puzzle, text) : puzzle.notation(),
            options,
            text,
            place)
        .filter(example -> fits(DRAWN, example.board().shape(), place))
        .map(
            example ->
                new Block.Picture(
                    example,
                    counts ? Look.COUNTS : example.puzzle().look(),
                    caption,
                    cells(marks, example.board().shape(), place)));
  }

  /** Tallies may pass the modulus. Packed digits are one a cell, so larger ones need spaces. */
  private static Notation tallies(Puzzle puzzle, BoardText text) {
    int values = Math.max(puzzle.rule().modulus(), text.isPacked() ? 10 : LARGEST_COUNT + 1);
    return new Notation(values, "", false, Optional.empty(), true);
  }

  private List<Cell> cells(String marks, Shape shape, Place place) {
    List<Cell> cells = new ArrayList<>();
    for (String mark : items(marks, "\\s+")) {
      Matcher cell = CELL.matcher(mark);
      int row = cell.matches() ? Integer.parseInt(cell.group(1)) - 1 : -1;
      if (row < 0 || !shape.contains(row, Integer.parseInt(cell.group(2)) - 1)) {
        report.mistake(place, "course.block.mark", mark, shape);
      } else {
        cells.add(new Cell(row, Integer.parseInt(cell.group(2)) - 1));
      }
    }
    return cells;
  }

  private static List<String> items(String list, String separator) {
    return Pattern.compile(separator).splitAsStream(list).filter(item -> !item.isEmpty()).toList();
  }

  private Optional<Block> listing(Options options, Place place) {
    Options.Subject subject = options.puzzle();
    Optional<Method> named = options.text("method").flatMap(id -> method(subject, id, place));
    return subject
        .exact()
        .map(puzzle -> new Block.Listing(puzzle, named.orElse(puzzle.methods().get(0))));
  }

  private Optional<Method> method(Options.Subject subject, String id, Place place) {
    return subject
        .named()
        .filter(puzzle -> report.blame(place, () -> Solver.of(puzzle).using(id)).isPresent())
        .flatMap(puzzle -> puzzle.methods().stream().filter(it -> it.id().equals(id)).findFirst());
  }

  private Optional<Block> chart(Options options, Place place) {
    Options.Subject subject = options.puzzle();
    String kind = options.oneOf("kind", List.of("operations", "moves", "gap")).orElse("operations");
    List<String> methods =
        items(options.text("methods").orElse(""), "[,\\s]+").stream()
            .distinct()
            .filter(id -> method(subject, id, place).isPresent())
            .toList();
    return subject.exact().map(puzzle -> new Block.Chart(puzzle, kind, methods));
  }

  private Optional<Block> matrix(Options options, Place place) {
    Options.Subject subject = options.puzzle();
    String written = options.text("size").orElse("3x3");
    Optional<String> caption = options.words("caption");
    Matcher size = SIZE.matcher(written);
    if (!size.matches()) {
      report.mistake(place, "course.block.size", written);
      return Optional.empty();
    }
    Shape shape = new Shape(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    boolean fits = fits(MATRIX, shape, place);
    return subject
        .exact()
        .filter(puzzle -> fits && isSolved(puzzle, shape, place))
        .map(puzzle -> new Block.Matrix(puzzle, shape, caption));
  }

  private Optional<Block> nullity(Options options, Place place) {
    Options.Subject subject = options.puzzle();
    Optional<Puzzle> unfit = subject.named().filter(puzzle -> puzzle.rule().cellsPerMove() != 1);
    unfit.ifPresent(puzzle -> report.mistake(place, "course.block.no-nullity", puzzle.id()));
    int size = options.number("size").orElse(12);
    if (size < 2 || size > LARGEST_MAP) {
      report.mistake(place, "course.block.map-size", size, LARGEST_MAP);
      return Optional.empty();
    }
    return subject
        .exact()
        .filter(puzzle -> unfit.isEmpty())
        .map(puzzle -> new Block.Nullity(puzzle, size));
  }

  private Block cards(Options options, Place place) {
    return new Block.Cards(
        options
            .text("group")
            .flatMap(id -> report.attempt(place, () -> FrontMatter.Group.named(id, place))));
  }

  private Optional<Block> exercise(Options options, String body, Place place) {
    Optional<String> given = givenId(options, place);
    Optional<String> title = options.words("title");
    if (inExercise) {
      report.mistake(place, "course.block.nested");
      return Optional.empty();
    }
    int number = ++exercises;
    String id = given.orElseGet(() -> anchors.derived("exercise-" + number));
    Source source = withoutComments.apply(Source.of(body, place.down(1)));
    OptionalInt found = AnswerRule.in(source, report);
    if (found.isEmpty()) {
      report.mistake(place, "course.block.short-fence");
      fencesAstray = true;
      return Optional.empty();
    }
    int rule = found.getAsInt();
    inExercise = true;
    Node question = markdown.apply(source.before(rule));
    Optional<Node> answer =
        rule < source.lines().size()
            ? Optional.of(markdown.apply(source.from(rule + 1)))
            : Optional.empty();
    inExercise = false;
    return Optional.of(new Block.Exercise(number, id, title, question, answer));
  }
}
