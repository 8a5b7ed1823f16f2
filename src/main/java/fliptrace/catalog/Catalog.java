package fliptrace.catalog;

import fliptrace.board.Board;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.binarytable.BinaryTable;
import fliptrace.puzzle.lights.GamblerBo;
import fliptrace.puzzle.lights.LightsOut;
import fliptrace.puzzle.network.NetworkPuzzle;
import fliptrace.puzzle.refrigerator.Refrigerator;
import fliptrace.text.BoardReader;
import fliptrace.text.Hints;
import fliptrace.text.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The one list of puzzles. */
public final class Catalog {
  private Catalog() {}

  /** In teaching order, each with its default modulus. */
  public static List<Puzzle> puzzles() {
    List<Puzzle> puzzles = new ArrayList<>(grids());
    puzzles.add(NetworkPuzzle.switches());
    puzzles.add(NetworkPuzzle.system());
    return puzzles;
  }

  /** Those whose rule fits a board of any size. */
  public static List<Puzzle> grids() {
    return List.of(new Refrigerator(), new BinaryTable(), new GamblerBo(), new LightsOut());
  }

  /** With any of {@link RuleOptions#NAMES}; one that is absent or empty has its default. */
  public static Puzzle puzzle(String id, Map<String, String> options) {
    return RuleOptions.apply(puzzle(id), options);
  }

  /**
   * The one board of a text such as {@link Board#toLine} writes, with its holes, switches or
   * equations.
   *
   * @param source names the text in messages
   */
  public static Board board(Puzzle puzzle, String source, CharSequence text) {
    return BoardReader.read(source, text, puzzle.notation(), Hints.NONE.with(Layout.GRID)).get(0);
  }

  public static Puzzle puzzle(String id) {
    List<String> known = new ArrayList<>();
    for (Puzzle puzzle : puzzles()) {
      if (puzzle.id().equals(id)) {
        return puzzle;
      }
      known.add(puzzle.id());
    }
    throw new RefusalException("solver.unknown-puzzle", id, Message.list(known));
  }
}
