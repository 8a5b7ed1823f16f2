package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import fliptrace.judge.Verdict.Kind;
import fliptrace.message.Message;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Weighs the claim about one board.
 *
 * @param judge {@link Judge#on on} that board
 */
record Ruling(Judge judge, Solver solver, Board board, Claim claim) {
  private static final int CELLS_NAMED = 8;

  Verdict verdict(Optional<Message> surplus) {
    if (claim.objection().isPresent()) {
      return say(Kind.ILLEGAL_MOVE, claim.objection().get());
    }
    long bound = judge.bound(board.shape());
    if (judge.hasBound() && claim.count() > bound) {
      return say(Kind.OVER_BOUND, "judge.over-bound", claim.count(), bound, board.shape());
    }
    Optional<Message> garbled = claim.garbled().isPresent() ? claim.garbled() : surplus;
    if (garbled.isPresent()) {
      return say(Kind.MALFORMED, garbled.get());
    }
    if (claim.count() == Claim.IMPOSSIBLE) {
      return onImpossible();
    }
    if (judge.form().isNumber()) {
      return onNumber();
    }
    Referee referee = new Referee(judge.puzzle().rule());
    Board left = judge.hasGoal() ? referee.beyondGoal(claim.left()) : claim.left();
    if (!left.isClear()) {
      return say(Kind.CELLS_LEFT, cellsLeft(left));
    }
    if (judge.wantsFewest()) {
      return onFewest();
    }
    return switch (judge.form()) {
      case QUIET_PATTERN -> onQuietPattern();
      case VALUES -> say(Kind.ACCEPTED, "judge.system.right");
      case NAMES -> say(Kind.ACCEPTED, "judge.reaches", claim.count());
      default ->
          say(
              Kind.ACCEPTED,
              judge.hasGoal() ? "judge.reaches-within" : "judge.within",
              claim.count(),
              bound);
    };
  }

  private Verdict onImpossible() {
    boolean system = judge.form() == Form.VALUES;
    if (!(judge.solve(solver, board) instanceof Outcome.Solved solved)) {
      return say(Kind.ACCEPTED, system ? "judge.system.impossible" : "judge.impossible");
    }
    return system
        ? say(Kind.SOLVABLE, "judge.system.solvable", judge.puzzle().rule().modulus() - 1)
        : say(Kind.SOLVABLE, "judge.solvable", judge.form().impossible(), solved.moves().count());
  }

  private Verdict onQuietPattern() {
    return claim.count() == 0 && !judge.puzzle().quietPatterns(board.shape()).isEmpty()
        ? say(Kind.WRONG, "judge.all-zero", board.shape())
        : say(Kind.ACCEPTED, claim.count() == 0 ? "judge.only-zero" : "judge.quiet");
  }

  private Verdict onNumber() {
    boolean counting = judge.form() == Form.ANSWERS;
    Object given = counting ? claim.answers() : String.valueOf(claim.count());
    if (!(judge.solve(solver, board) instanceof Outcome.Solved best)) {
      String key = judge.takesEitherColour() ? "judge.count-for-impossible" : "judge.unreachable";
      return say(Kind.WRONG, key, given, judge.form().impossible());
    }
    if (counting) {
      String answers = judge.answers(board, best).toString();
      return answers.equals(given)
          ? say(Kind.ACCEPTED, "judge.answers-right", answers)
          : say(Kind.WRONG, "judge.answers-wrong", given, answers);
    }
    long fewest = best.moves().count();
    if (!best.minimal()) {
      return claim.count() > fewest
          ? say(Kind.WRONG, "judge.count-beaten", given, fewest)
          : say(Kind.UNPROVEN, "judge.count-open", given, fewest);
    }
    return fewest == claim.count()
        ? say(Kind.ACCEPTED, "judge.count-right", given)
        : say(Kind.WRONG, "judge.count-wrong", given, fewest);
  }

  /** The claim's moves clear the board, so the solver finds an answer too. */
  private Verdict onFewest() {
    Outcome.Solved best = (Outcome.Solved) judge.solve(solver, board);
    long fewest = best.moves().count();
    if (claim.count() > fewest) {
      String key = best.minimal() ? "judge.not-fewest" : "judge.shorter-known";
      return say(Kind.NOT_FEWEST, key, claim.count(), fewest);
    }
    if (!best.minimal() && claim.count() > 1) {
      return say(Kind.UNPROVEN, "judge.unproven", claim.count());
    }
    if (judge.form() == Form.SORTED_NAMES && !isSorted()) {
      return say(Kind.WRONG, "judge.not-sorted");
    }
    if (judge.form() == Form.LEAST_GRID && best.minimal()) {
      Board least = best.moves().counts().orElseThrow();
      Board given = claim.moves().counts().orElseThrow();
      for (int row = 0; row < board.rows(); row++) {
        for (int column = 0; column < board.columns(); column++) {
          if (least.get(row, column) != given.get(row, column)) {
            return say(Kind.WRONG, "judge.not-least", fewest, new Cell(row, column));
          }
        }
      }
    }
    return say(Kind.ACCEPTED, "judge.fewest", claim.count());
  }

  private boolean isSorted() {
    int last = 0;
    for (Move move : claim.moves()) {
      int button = move.cells().get(0).column();
      if (button < last) {
        return false;
      }
      last = button;
    }
    return true;
  }

  /** Lights and equations go by their numbers, and a grid's cells by their places. */
  private Message cellsLeft(Board left) {
    boolean numbered = !judge.names().isEmpty();
    List<Object> named = new ArrayList<>();
    int count = 0;
    for (int row = 0; row < left.rows(); row++) {
      for (int column = 0; column < left.columns(); column++) {
        if (left.get(row, column) != 0 && count++ < CELLS_NAMED) {
          int number = row * left.columns() + column + 1;
          named.add(numbered ? String.valueOf(number) : new Cell(row, column));
        }
      }
    }
    Message cells = Message.list(named);
    if (count > CELLS_NAMED) {
      cells = Message.of("judge.and-more", cells, count - CELLS_NAMED);
    }
    if (judge.form() == Form.VALUES) {
      return Message.of("judge.system.wrong", count, cells);
    }
    String key = numbered ? "lights-left" : judge.hasGoal() ? "cells-off-goal" : "cells-left";
    return Message.of(
        judge.solvesBoards() ? "judge." + key : "judge.not-quiet", claim.count(), count, cells);
  }

  private Verdict say(Kind kind, String key, Object... arguments) {
    return say(kind, Message.of(key, arguments));
  }

  private Verdict say(Kind kind, Message message) {
    return new Verdict(kind, message, claim.legal(), claim.moves(), claim.illegal());
  }
}
