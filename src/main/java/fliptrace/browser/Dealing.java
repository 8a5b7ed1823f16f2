package fliptrace.browser;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.RefusalException;
import fliptrace.play.BoardData;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Referee;

/** Random boards that can be solved, and are not solved yet. */
final class Dealing {
  /** Unless no move does anything, at most every other draw is solved already. */
  private static final int MOST_DRAWS = 64;

  private Dealing() {}

  static Object random(Request request) {
    Puzzle puzzle = request.wiredPuzzle();
    Shape shape = Setting.traceable(puzzle, request.shape());
    SplitMix64 random = new SplitMix64(request.number("seed"));
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
      Board board = RandomBoards.solvable(puzzle.rule(), shape, random);
      if (BoardData.isSystem(board)) {
        board = system(BoardData.network(board).orElseThrow(), random);
      }
      if (!new Referee(puzzle.on(board).rule()).beyondGoal(board).isClear()) {
        return BoardData.of(puzzle, board);
      }
    }
    throw new RefusalException("engine.no-random");
  }

  /** As many equations in the same unknowns, made to hold for random values. */
  private static Board system(Network like, SplitMix64 random) {
    int modulus = like.modulus();
    Board amounts = random.nextBoard(like.amounts().shape(), modulus);
    Board values = random.nextBoard(new Shape(1, like.buttons()), modulus);
    Grid sides = new Grid(like.goal().shape());
    for (int light = 0; light < like.lights(); light++) {
      int sum = 0;
      for (int button = 0; button < like.buttons(); button++) {
        sum += amounts.get(light, button) * values.get(0, button);
      }
      sides.set(light, 0, sum % modulus);
    }
    return new Grid(like.goal().shape())
        .freeze()
        .wired(new Network(like.kind(), modulus, like.names(), amounts, sides.freeze()));
  }
}
