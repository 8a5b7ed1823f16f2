package fliptrace.puzzle.refrigerator;

import fliptrace.board.Board;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.Growth;
import fliptrace.puzzle.Limit;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Rule;
import fliptrace.puzzle.Shortener;
import fliptrace.shortest.QuietPatterns;
import fliptrace.trace.Look;
import java.util.List;
import java.util.Optional;

/** The Pilots Brothers' Refrigerator (POJ 2965): open every handle with the fewest turns. */
public final class Refrigerator implements Puzzle {
  private static final List<Integer> CHART_SIZES = List.of(2, 4, 8, 16, 32, 64, 100);
  private static final Limit EVEN =
      new Limit(Message.of("refrigerator.limit.even"), Refrigerator::hasEvenSides);

  private static final List<Method> METHODS =
      List.of(
          new Method(
              "marks",
              EVEN.and(Limit.sides(400)),
              EVEN.and(Limit.sides(20)),
              (board, counter) -> Marks.solve(board, counter::count),
              MarksNarrator::tell,
              List.of("puzzle/refrigerator/Marks"),
              Growth.power(3, CHART_SIZES)),
          new Method(
              "parity",
              Limit.cells(Shape.MAX_CELLS),
              Limit.sides(30),
              (board, counter) -> Parity.solve(board, counter::count),
              ParityNarrator::tell,
              List.of("puzzle/refrigerator/Parity"),
              Growth.power(2, CHART_SIZES)),
          new Method(
              "search",
              Limit.cells(25),
              Limit.cells(20),
              (board, counter) -> Search.solve(board, counter::count),
              SearchNarrator::tell,
              List.of("puzzle/refrigerator/Search"),
              new Growth(
                  "2^(n²)·n³", n -> Math.pow(2, n * n) * n * n * n, true, List.of(1, 2, 4))));

  private static final Shortener INVERSION =
      new Shortener(
          (answer, counter) -> Inversion.shorten(answer, counter::count),
          InversionNarrator::tell,
          "puzzle/refrigerator/Inversion",
          Message.of("refrigerator.lines.unproven", EveryCrossing.MOST));

  private final Rule rule = new CrossRule();

  @Override
  public String id() {
    return "refrigerator";
  }

  @Override
  public Rule rule() {
    return rule;
  }

  @Override
  public Notation notation() {
    return new Notation(2, "-+", false, Optional.of(new Shape(4, 4)), false);
  }

  @Override
  public Look look() {
    return Look.HANDLES;
  }

  @Override
  public List<Shape> paperShapes() {
    return List.of(new Shape(4, 4));
  }

  @Override
  public List<Method> methods() {
    return METHODS;
  }

  @Override
  public long bound(Shape shape) {
    return shape.cells();
  }

  @Override
  public boolean wantsFewest() {
    return true;
  }

  @Override
  public Optional<Shortener> shortener() {
    return Optional.of(INVERSION);
  }

  @Override
  public Message whyMove(Board board, Move move, Moves answer) {
    if (!hasEvenSides(board.shape())) {
      return phrase("hint.odd", move, answer.count());
    }
    int[] closed = {0};
    rule.effects(board.shape(), move, (row, column, amount) -> closed[0] += board.get(row, column));
    return phrase("hint.even", move, closed[0]);
  }

  /** Turning a whole line of odd length flips every handle, so two such lines change nothing. */
  @Override
  public QuietPatterns quietPatterns(Shape shape) {
    int columnPairs = shape.rows() % 2 * (shape.columns() - 1);
    return QuietPatterns.basis(
        2,
        LinePairs.nullity(shape),
        index ->
            index < columnPairs
                ? LinePairs.columns(shape, index, index + 1)
                : LinePairs.rows(shape, index - columnPairs, index - columnPairs + 1));
  }

  private static boolean hasEvenSides(Shape shape) {
    return shape.rows() % 2 == 0 && shape.columns() % 2 == 0;
  }
}
