package fliptrace.catalog;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.binarytable.BinaryTable;
import fliptrace.puzzle.lights.GamblerBo;
import fliptrace.puzzle.lights.LightsOut;
import fliptrace.puzzle.network.NetworkPuzzle;
import fliptrace.puzzle.refrigerator.Refrigerator;
import java.util.ArrayList;
import java.util.List;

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
