package fliptrace.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.board.Cell;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import fliptrace.message.Message;
import fliptrace.puzzle.Limit;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Look;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;

/** Reads the fenced blocks of one page. */
final class BlockReader {
  private static final List<String> KINDS =
      List.of(
          "walkthrough",
          "play",
          "board",
          "listing",
          "chart",
          "matrix",
          "nullity",
          "exercise",
          "math",
          "cards");
  private static final List<String> WITHOUT_BODY =
      List.of("listing", "chart", "matrix", "nullity", "cards");
  private static final Limit PLAYABLE = Limit.sides(30);
  private static final Limit DRAWN = Limit.sides(100);
  private static final Limit MATRIX = Limit.cells(64);
  private static final int LARGEST_MAP = 30;
  private static final int LARGEST_COUNT = 99;
  private static final Pattern SIZE = Pattern.compile("([1-9][0-9]{0,3})[x×]([1-9][0-9]{0,3})");
  private static final Pattern CELL = Pattern.compile("([0-9]{1,4}),([0-9]{1,4})");
  private static final Pattern FENCE = Pattern.compile(" {0,3}(`{3,}|~{3,})(.*)");

  private final Anchors anchors;
  private final BiFunction<String, Place, Node> markdown;
  private int exercises;
  private boolean inExercise;

  /** {@code markdown} reads the Markdown inside an exercise. */
  BlockReader(Anchors anchors, BiFunction<String, Place, Node> markdown) {
    this.anchors = anchors;
    this.markdown = markdown;
  }

  /** The block that a fence holds, or nothing if it is ordinary code. */
  Optional<Block> read(FencedCodeBlock fence, Place place) {
    String[] info = fence.getInfo().strip().split("(?U)\\s+", 2);
    String kind = info[0];
    String words = info.length > 1 ? info[1] : "";
    if (!KINDS.contains(kind)) {
      if (isMistyped(kind, words.split("\\s", 2)[0])) {
        throw place.refusal("course.block.unknown", kind, Message.list(KINDS));
      }
      return Optional.empty();
    }
    String body = fence.getLiteral();
    if (fence.getClosingFenceLength() == null) {
      throw place.refusal("course.block.open", kind);
    }
    if (WITHOUT_BODY.contains(kind) && !body.isBlank()) {
      throw place.down(1).refusal("course.block.has-body", kind);
    }
    Options options = new Options(kind, words, place);
    int indent = fence.getSourceSpans().get(0).getColumnIndex() + fence.getFenceIndent();
    BoardText text = new BoardText(body, place, indent);
    Block block =
        switch (kind) {
          case "walkthrough" -> walkthrough(options, text, place);
          case "play" -> play(options, text, place);
          case "board" -> picture(options, text, place);
          case "listing" -> listing(options, place);
          case "chart" -> chart(options, place);
          case "matrix" -> matrix(options, place);
          case "nullity" -> nullity(options, place);
          case "exercise" -> exercise(options, body, place);
          case "math" -> new Block.Formula(body.strip(), false);
          default ->
              new Block.Cards(options.text("group").map(id -> FrontMatter.Group.named(id, place)));
        };
    options.finish();
    return Optional.of(block);
  }

  /** Any other first word names the language of ordinary code. */
  private static boolean isMistyped(String kind, String nextWord) {
    String lower = kind.toLowerCase(Locale.ROOT);
    return KINDS.contains(lower)
        || lower.startsWith("walkt")
        || Catalog.puzzles().stream()
            .anyMatch(puzzle -> puzzle.id().equals(nextWord) || puzzle.id().equals(lower));
  }

  private Block walkthrough(Options options, BoardText text, Place place) {
    Puzzle puzzle = options.puzzle();
    Optional<String> given = options.text("id");
    Optional<String> title = options.text("title");
    Optional<String> method = options.text("method");
    boolean minimal = options.flag("minimal");
    Example example =
        Example.of(puzzle, text.board(puzzle.notation(), options)).solvedBy(method, minimal);
    place.blame(() -> example.solver().methodToTrace(example.board().shape()));
    String id =
        given
            .map(name -> anchors.given(name, place))
            .orElseGet(() -> anchors.derived(idOf(example)));
    return new Block.Walkthrough(id, title, example);
  }

  /** From the example alone, so that links outlive translation and the moving of blocks. */
  private static String idOf(Example example) {
    CRC32 sum = new CRC32();
    sum.update(example.playgroundHash().getBytes(UTF_8));
    return example.puzzleId() + "-" + HexFormat.of().toHexDigits(sum.getValue(), 6);
  }

  private static Block play(Options options, BoardText text, Place place) {
    Puzzle puzzle = options.puzzle();
    Example example = Example.of(puzzle, text.board(puzzle.notation(), options));
    BoardText.require(PLAYABLE, example.board().shape(), place);
    place.blame(() -> example.solver().methodToSolve(example.board().shape()));
    return new Block.Play(example);
  }

  private static Block picture(Options options, BoardText text, Place place) {
    Puzzle puzzle = options.puzzle();
    boolean counts = options.oneOf("look", List.of("counts")).isPresent();
    String caption = options.text("caption").orElse("");
    String marks = options.text("mark").orElse("");
    // Tallies may pass the modulus. Packed digits are one a cell, so larger ones need spaces.
    int values = Math.max(puzzle.rule().modulus(), text.isPacked() ? 10 : LARGEST_COUNT + 1);
    Notation tallies = new Notation(values, "", false, Optional.empty(), true);
    Example example = Example.of(puzzle, text.board(counts ? tallies : puzzle.notation(), options));
    Shape shape = example.board().shape();
    BoardText.require(DRAWN, shape, place);
    return new Block.Picture(
        example, counts ? Look.COUNTS : puzzle.look(), caption, cells(marks, shape, place));
  }

  private static List<Cell> cells(String marks, Shape shape, Place place) {
    List<Cell> cells = new ArrayList<>();
    for (String mark : items(marks, "\\s+")) {
      Matcher cell = CELL.matcher(mark);
      int row = cell.matches() ? Integer.parseInt(cell.group(1)) - 1 : -1;
      if (row < 0 || !shape.contains(row, Integer.parseInt(cell.group(2)) - 1)) {
        throw place.refusal("course.block.mark", mark, shape);
      }
      cells.add(new Cell(row, Integer.parseInt(cell.group(2)) - 1));
    }
    return cells;
  }

  private static List<String> items(String list, String separator) {
    return Pattern.compile(separator).splitAsStream(list).filter(item -> !item.isEmpty()).toList();
  }

  private static Block listing(Options options, Place place) {
    Puzzle puzzle = options.puzzle();
    Optional<Method> named = options.text("method").map(id -> method(puzzle, id, place));
    return new Block.Listing(puzzle, named.orElse(puzzle.methods().get(0)));
  }

  private static Method method(Puzzle puzzle, String id, Place place) {
    place.blame(() -> Solver.of(puzzle).using(id));
    return puzzle.methods().stream()
        .filter(method -> method.id().equals(id))
        .findAny()
        .orElseThrow();
  }

  private static Block chart(Options options, Place place) {
    Puzzle puzzle = options.puzzle();
    String kind = options.oneOf("kind", List.of("operations", "moves", "gap")).orElse("operations");
    List<String> methods = items(options.text("methods").orElse(""), "[,\\s]+");
    methods.forEach(id -> method(puzzle, id, place));
    return new Block.Chart(puzzle, kind, methods.stream().distinct().toList());
  }

  private static Block matrix(Options options, Place place) {
    Puzzle puzzle = options.puzzle();
    String written = options.text("size").orElse("3x3");
    Matcher size = SIZE.matcher(written);
    if (!size.matches()) {
      throw place.refusal("course.block.size", written);
    }
    Shape shape = new Shape(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    BoardText.require(MATRIX, shape, place);
    place.blame(() -> Solver.of(puzzle).methodToSolve(shape));
    return new Block.Matrix(puzzle, shape, options.text("caption"));
  }

  private static Block nullity(Options options, Place place) {
    Puzzle puzzle = options.puzzle();
    if (puzzle.rule().cellsPerMove() != 1) {
      throw place.refusal("course.block.no-nullity", puzzle.id());
    }
    int size = options.number("size").orElse(12);
    if (size < 2 || size > LARGEST_MAP) {
      throw place.refusal("course.block.map-size", size, LARGEST_MAP);
    }
    return new Block.Nullity(puzzle, size);
  }

  private Block exercise(Options options, String body, Place place) {
    if (inExercise) {
      throw place.refusal("course.block.nested");
    }
    int number = ++exercises;
    String id =
        options
            .text("id")
            .map(given -> anchors.given(given, place))
            .orElseGet(() -> anchors.derived("exercise-" + number));
    Optional<String> title = options.text("title");
    List<String> lines = body.lines().toList();
    int rule = answerRule(lines, place);
    inExercise = true;
    Node question = markdown.apply(String.join("\n", lines.subList(0, rule)), place.down(1));
    Optional<Node> answer = Optional.empty();
    if (rule < lines.size()) {
      String text = String.join("\n", lines.subList(rule + 1, lines.size()));
      answer = Optional.of(markdown.apply(text, place.down(rule + 2)));
    }
    inExercise = false;
    return new Block.Exercise(number, id, title, question, answer);
  }

  /** The first {@code ---} outside a fence, where it might be a row of open handles. */
  private static int answerRule(List<String> lines, Place place) {
    int rule = lines.size();
    String open = "";
    for (int at = 0; at < lines.size(); at++) {
      Matcher fence = FENCE.matcher(lines.get(at));
      if (!fence.matches()) {
        rule = open.isEmpty() && FrontMatter.isRule(lines.get(at)) ? Math.min(rule, at) : rule;
      } else if (open.isEmpty()) {
        open = fence.group(1);
      } else if (fence.group(1).startsWith(open) && fence.group(2).isBlank()) {
        open = "";
      }
    }
    if (!open.isEmpty()) {
      throw place.refusal("course.block.short-fence");
    }
    return rule;
  }
}
