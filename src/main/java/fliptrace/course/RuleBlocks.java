package fliptrace.course;

import fliptrace.algebra.Modular;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Shape;
import fliptrace.puzzle.Limit;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the blocks that show a rule or a method rather than one board. */
final class RuleBlocks {
  private static final Limit MATRIX = Limit.cells(64);
  private static final int LARGEST_MAP = 30;
  private static final Pattern SIZE = Pattern.compile("([1-9][0-9]{0,3})[x×]([1-9][0-9]{0,3})");

  private final Report report;
  private final BlockChecks checks;

  RuleBlocks(Report report) {
    this.report = report;
    checks = new BlockChecks(report);
  }

  Optional<Block> listing(Options options, Place place) {
    Options.Subject subject = options.puzzle();
    Optional<Method> named =
        options.text("method").flatMap(id -> checks.method(subject, id, place));
    return subject
        .exact()
        .map(puzzle -> new Block.Listing(puzzle, named.orElse(puzzle.methods().get(0))));
  }

  Optional<Block> chart(Options options, Place place) {
    Options.Subject subject = options.puzzle();
    String kind = options.oneOf("kind", List.of("operations", "moves", "gap")).orElse("operations");
    List<String> methods =
        BlockChecks.items(options.text("methods").orElse(""), "[,\\s]+").stream()
            .distinct()
            .filter(id -> checks.method(subject, id, place).isPresent())
            .toList();
    return subject
        .exact()
        .filter(puzzle -> takesAnySize(puzzle, "chart", place))
        .map(puzzle -> new Block.Chart(puzzle, kind, methods));
  }

  private boolean takesAnySize(Puzzle puzzle, String kind, Place place) {
    if (BlockChecks.isNetwork(puzzle)) {
      report.mistake(place, "course.block.no-sizes", kind, puzzle.id());
      return false;
    }
    boolean fixed = puzzle.variant().goal().filter(goal -> goal.shape().cells() > 1).isPresent();
    if (fixed) {
      report.mistake(place, "course.block.goal-size", kind);
    }
    return !fixed;
  }

  Optional<Block> matrix(Options options, BoardText text, Place place) {
    Options.Subject subject = options.puzzle();
    Optional<String> size = options.text("size");
    Optional<String> caption = options.words("caption");
    if (text.isBlank() && subject.named().filter(BlockChecks::isNetwork).isEmpty()) {
      return matrixOfSize(subject, size.orElse("3x3"), caption, place);
    }
    if (size.isPresent() && !text.isBlank()) {
      report.mistake(place, "course.block.two-sizes");
    }
    return checks
        .example(subject, Puzzle::notation, options, text, place)
        .flatMap(example -> matrix(example.puzzle(), example.board(), caption, place));
  }

  private Optional<Block> matrix(
      Puzzle unwired, Board board, Optional<String> caption, Place place) {
    Shape shape = board.shape();
    return report
        .blame(place, () -> unwired.on(board))
        .filter(puzzle -> checks.fits(MATRIX, shape, place))
        .filter(puzzle -> checks.fits(MATRIX, puzzle.rule().buttons(shape), place))
        .filter(puzzle -> checks.isSolved(puzzle, shape, place))
        .map(puzzle -> new Block.Matrix(puzzle, shape, caption));
  }

  private Optional<Block> matrixOfSize(
      Options.Subject subject, String written, Optional<String> caption, Place place) {
    Matcher size = SIZE.matcher(written);
    if (!size.matches()) {
      report.mistake(place, "course.block.size", written);
      return Optional.empty();
    }
    Shape shape = new Shape(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    boolean fits = checks.fits(MATRIX, shape, place);
    return subject
        .exact()
        .filter(puzzle -> fits)
        .flatMap(puzzle -> matrix(puzzle, new Grid(shape).freeze(), caption, place));
  }

  Optional<Block> nullity(Options options, Place place) {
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
        .filter(puzzle -> unfit.isEmpty() && takesAnySize(puzzle, "nullity", place))
        .filter(puzzle -> hasNullity(puzzle, place))
        .map(puzzle -> new Block.Nullity(puzzle, size));
  }

  private boolean hasNullity(Puzzle puzzle, Place place) {
    boolean prime = Modular.of(puzzle.rule().modulus()).isPrime();
    if (!prime) {
      report.mistake(place, "course.block.composite", puzzle.rule().modulus());
    }
    return prime;
  }
}
