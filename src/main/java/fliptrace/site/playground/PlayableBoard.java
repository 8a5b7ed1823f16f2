package fliptrace.site.playground;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.site.Html;
import fliptrace.site.Json;
import fliptrace.site.walkthrough.Figures;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A lesson's board, drawn as it will look once the engine has been loaded to play it. */
public final class PlayableBoard {
  private PlayableBoard() {}

  /**
   * The page must also hold the player's templates, for a board too large to show whole.
   *
   * @param playground the address of this board in the playground
   */
  public static Html draw(Figures figures, Puzzle puzzle, Board board, String playground) {
    Phrases phrases = figures.phrases();
    String par =
        Solver.of(puzzle).solve(board) instanceof Outcome.Solved solved
            ? Message.grouped(solved.moves().count())
            : phrases.text("play.no-answer");
    int cellsPerMove = puzzle.rule().cellsPerMove();
    return figures
        .templates()
        .render(
            "blocks/play.vm",
            phrases,
            Map.of(
                "puzzle",
                puzzle,
                "board",
                board,
                "cells",
                Json.write(rows(board)),
                "picture",
                figures.board(board, puzzle.look(), "", List.of()),
                "playground",
                playground,
                "inPlayground",
                false,
                "par",
                par,
                "how",
                phrases.text(cellsPerMove == 1 ? "play.how" : "play.how-several", cellsPerMove)));
  }

  private static List<int[]> rows(Board board) {
    return IntStream.range(0, board.rows())
        .mapToObj(
            row -> IntStream.range(0, board.columns()).map(at -> board.get(row, at)).toArray())
        .toList();
  }
}
