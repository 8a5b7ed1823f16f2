package fliptrace.puzzle.binarytable;

import fliptrace.board.Board;
import fliptrace.board.Cell;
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
import fliptrace.trace.Look;
import java.util.List;
import java.util.Optional;

/** Binary Table (Codeforces 1439A2): clear a table of bits with at most nm Ls. */
public final class BinaryTable implements Puzzle {
  private static final List<Integer> CHART_SIZES = List.of(2, 4, 8, 16, 32, 64, 100);

  private static final Method SWEEP =
      new Method(
          "sweep",
          Limit.cells(Shape.MAX_CELLS),
          Limit.sides(100),
          (board, counter) -> Sweep.solve(board, counter::count),
          SweepNarrator::tell,
          List.of("puzzle/binarytable/Sweep"),
          Growth.power(2, CHART_SIZES));

  private static final Method CELL_BY_CELL =
      new Method(
          "cell-by-cell",
          Limit.cells(9_000_000),
          Limit.sides(50),
          (board, counter) -> CellByCell.solve(board, counter::count),
          CellByCellNarrator::tell,
          List.of("puzzle/binarytable/CellByCell"),
          Growth.power(2, CHART_SIZES));

  private static final Limit NARROW =
      new Limit(
          Message.of("binary-table.limit.narrow", Optimal.WIDEST),
          shape -> Math.min(shape.rows(), shape.columns()) <= Optimal.WIDEST);

  /**
   * It traces every narrow table that the sweep does, so tracing never falls back where solving
   * would not.
   */
  private static final Method OPTIMAL =
      new Method(
          "optimal",
          NARROW.and(SWEEP.solves()),
          NARROW.and(SWEEP.traces()),
          (board, counter) -> {
            counter.expect(History.operations(new Strip(board)));
            return Optimal.solve(board, counter::count);
          },
          OptimalNarrator::tell,
          List.of("puzzle/binarytable/Optimal"),
          new Growth("2ⁿ·n²", n -> Math.pow(2, n) * n * n, true, List.of(2, 3, 4, 6, 8, 10)));

  private final Rule rule = new EllRule();

  @Override
  public String id() {
    return "binary-table";
  }

  @Override
  public Rule rule() {
    return rule;
  }

  @Override
  public Notation notation() {
    return new Notation(2, "", true, Optional.empty(), false);
  }

  @Override
  public Look look() {
    return Look.TILES;
  }

  /** Two rows to sweep, an odd column and two blocks. */
  @Override
  public List<Shape> paperShapes() {
    return List.of(new Shape(4, 5));
  }

  @Override
  public List<Method> methods() {
    return List.of(SWEEP, CELL_BY_CELL, OPTIMAL);
  }

  @Override
  public Optional<Method> minimalMethod() {
    return Optional.of(OPTIMAL);
  }

  @Override
  public int shortestSide() {
    return 2;
  }

  @Override
  public long bound(Shape shape) {
    return shape.cells();
  }

  /** Cell by cell answers the easy version (Codeforces 1439A1), which allows 3nm. */
  @Override
  public long bound(Shape shape, Method method) {
    return method.id().equals(CELL_BY_CELL.id()) ? 3 * shape.cells() : shape.cells();
  }

  /** The sweep's reason wherever it holds for this move, whichever method chose the move. */
  @Override
  public Message whyMove(Board board, Move move, Moves answer) {
    int top = board.rows() - 2;
    Square square = Square.of(move);
    int ones = 0;
    for (Cell cell : move.cells()) {
      ones += board.get(cell.row(), cell.column());
    }
    Cell first = firstOne(board);
    if (first.row() < top) {
      if (move.cells().get(0).equals(first)) {
        return phrase("hint.row", move, first);
      }
    } else if (square.top() == top) {
      int odd = board.columns() % 2;
      if (first.column() < odd) {
        boolean spoilsUpper = first.row() > top && move.cells().contains(new Cell(top, 0));
        if (move.cells().contains(first) && !spoilsUpper) {
          return phrase("hint.column", move, first, board.columns());
        }
      } else if (square.left() % 2 == odd && ones % 2 == 1) {
        int pattern = square.patternOn(board);
        int needed = Square.moves(pattern);
        return phrase("hint.block", move, Square.picture(pattern), needed, ones);
      }
    }
    return phrase("hint.other", move, ones, answer.count());
  }

  /** The first 1 in the sweep's order: by rows, but the last two rows by columns. */
  private static Cell firstOne(Board board) {
    int m = board.columns();
    int swept = (board.rows() - 2) * m;
    Cell cell = new Cell(0, 0);
    for (int index = 0; index < swept + 2 * m; index++) {
      int past = index - swept;
      cell = past < 0 ? new Cell(index / m, index % m) : new Cell(swept / m + past % 2, past / 2);
      if (board.get(cell.row(), cell.column()) == 1) {
        break;
      }
    }
    return cell;
  }
}
