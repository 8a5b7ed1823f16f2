package fliptrace.worksheet;

import fliptrace.board.Board;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Makes a class's worksheets: a different board for each student, the sizes taken in turn. */
public final class Worksheets {
  private static final int MOST_SHEETS = 10_000;

  private Worksheets() {}

  /**
   * The boards depend on the puzzle, the sizes and the seed alone, and a larger count only adds
   * sheets at the end.
   *
   * @param method its id, or blank for the first that takes each size
   * @param sizes such as {@code 2x4,3x4}, or blank for the puzzle's own
   * @throws RefusalException if a size does not fit a sheet or has too few boards
   */
  public static List<Worksheet> deal(
      Puzzle puzzle, String method, String sizes, int count, long seed) {
    List<Worksheet> sheets = new ArrayList<>();
    dealUnset(puzzle, method, sizes, count, seed).forEach(sheet -> sheets.add(sheet.get()));
    return sheets;
  }

  /** The same, but each sheet is set only when it is asked for: thousands would fill the memory. */
  public static List<Supplier<Worksheet>> dealUnset(
      Puzzle puzzle, String method, String sizes, int count, long seed) {
    // Never the shortest answer: the key must show the one that the method leads a student to.
    Solver solver = method.isBlank() ? Solver.of(puzzle) : Solver.of(puzzle).using(method);
    List<Shape> shapes = sizes.isBlank() ? puzzle.paperShapes() : Sizes.parse(sizes);
    for (Shape shape : shapes) {
      requireBoards(solver, shape, sheetsOf(shape, shapes, count));
    }
    if (count < 1 || count > MOST_SHEETS) {
      throw new RefusalException("worksheet.refuse.count", Message.grouped(MOST_SHEETS), count);
    }
    boolean twoSided = anyNeedsBack(solver, shapes.subList(0, Math.min(count, shapes.size())));
    SplitMix64 random = new SplitMix64(seed);
    List<Deck> decks = new ArrayList<>();
    for (Shape shape : shapes) {
      int first = shapes.indexOf(shape);
      decks.add(first < decks.size() ? decks.get(first) : new Deck(puzzle, shape, random));
    }
    List<Supplier<Worksheet>> sheets = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      Board board = decks.get(index % decks.size()).next();
      int number = index + 1;
      sheets.add(() -> new Compositor(solver, board).set(number, seed, twoSided));
    }
    return sheets;
  }

  /** Then every sheet gets a back, or printing on both sides would put two students on one leaf. */
  private static boolean anyNeedsBack(Solver solver, List<Shape> shapes) {
    for (Shape shape : shapes) {
      Board sample = RandomBoards.solvable(solver.puzzle().rule(), shape, new SplitMix64(0));
      if (new Compositor(solver, sample).needsBack()) {
        return true;
      }
    }
    return false;
  }

  private static int sheetsOf(Shape shape, List<Shape> shapes, int count) {
    int sheets = 0;
    for (int at = 0; at < shapes.size(); at++) {
      if (shapes.get(at).equals(shape)) {
        sheets += count / shapes.size() + (at < count % shapes.size() ? 1 : 0);
      }
    }
    return sheets;
  }

  private static void requireBoards(Solver solver, Shape shape, int wanted) {
    if (!Paper.holds(shape)) {
      throw Compositor.tooLarge(solver.puzzle(), shape);
    }
    // This refuses a shape that the puzzle or the method does not take.
    solver.methodToTrace(shape);
    int boards = SolvableBoards.count(solver.puzzle().rule(), shape);
    if (wanted > boards) {
      throw new RefusalException(
          "worksheet.refuse.too-few", shape, Message.grouped(boards), Message.grouped(wanted));
    }
  }
}
