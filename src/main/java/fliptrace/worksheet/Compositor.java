package fliptrace.worksheet;

import fliptrace.board.Board;
import fliptrace.board.Network;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;

/** Sets one solvable board twice: on the student's sheet, with empty grids, and in the key. */
final class Compositor {
  private final Puzzle puzzle;
  private final Board board;
  private final SheetWords words;
  private final long allowed;
  private final List<PaperGrid> states;
  private final Outcome.Solved solved;
  private final List<Board> quietPatterns;

  Compositor(Solver solver, Board board) {
    this.puzzle = solver.puzzle().on(board);
    this.board = board;
    Trace trace = solver.trace(board);
    states = PaperGrids.states(trace, puzzle);
    solved = (Outcome.Solved) solver.solve(board);
    words = new SheetWords(puzzle, board, trace.method(), solved);
    allowed = trace.budget().orElse(puzzle.bound(board.shape()));
    quietPatterns = puzzle.quietPatterns(board.shape()).cyclic();
  }

  static RefusalException tooLarge(Puzzle puzzle, Shape shape) {
    if (puzzle.rule().wiring().orElse(null) instanceof Network network) {
      return new RefusalException(
          "worksheet.refuse.too-large.network", network.lights(), network.buttons());
    }
    return new RefusalException(
        "worksheet.refuse.too-large", shape, Message.list(puzzle.paperShapes()));
  }

  /** Whether the student's grids run over to the back. */
  boolean needsBack() {
    return !lay(emptyGrids(), Paper.WRITABLE).back().isEmpty();
  }

  /** With {@code twoSided}, the student's sheet has a back even if no grid needs it. */
  Worksheet set(int number, long seed, boolean twoSided) {
    List<PaperGrid> filled = grids();
    for (int index = 0; index < quietPatterns.size(); index++) {
      filled.add(PaperGrids.counts(words.pattern(index + 1), quietPatterns.get(index), puzzle));
    }
    Message subtitle = words.subtitle();
    List<Message> instructions = words.instructions(!states.isEmpty());
    // Only the key names the seed, from which anyone could make it again.
    Message seeded = Message.of("worksheet.subtitle.key", subtitle, seed);
    Paper.Layout sheet = lay(emptyGrids(), Paper.WRITABLE);
    Paper.Layout key = lay(filled, Paper.READABLE);
    return new Worksheet(
        sides(number, "worksheet.sheet", subtitle, instructions, sheet, twoSided),
        sides(number, "worksheet.key", seeded, notes(), key, false));
  }

  private List<PaperGrid> grids() {
    List<PaperGrid> grids = new ArrayList<>(Givens.of(puzzle, board));
    grids.addAll(states);
    grids.add(PaperGrids.answer(puzzle, solved.moves(), puzzle.bound(board.shape())));
    return grids;
  }

  private List<PaperGrid> emptyGrids() {
    List<PaperGrid> empty = new ArrayList<>();
    grids().forEach(grid -> empty.add(grid.emptied()));
    return empty;
  }

  private Paper.Layout lay(List<PaperGrid> grids, int smallestCell) {
    return Paper.lay(grids, smallestCell).orElseThrow(() -> tooLarge(puzzle, board.shape()));
  }

  private List<PaperPage> sides(
      int number,
      String titleKey,
      Message subtitle,
      List<Message> paragraphs,
      Paper.Layout layout,
      boolean twoSided) {
    String line = board.toLine(puzzle.rule().modulus());
    Message title = Message.of(titleKey, number, puzzle.phrase("name"));
    int cell = layout.cellSize();
    boolean spare = layout.back().isEmpty();
    Message first = spare ? subtitle : Message.of("worksheet.subtitle.front", subtitle);
    PaperPage front = new PaperPage(number, line, title, first, paragraphs, cell, layout.front());
    if (spare && !twoSided) {
      return List.of(front);
    }
    Message second =
        Message.of(spare ? "worksheet.subtitle.spare" : "worksheet.subtitle.back", subtitle);
    return List.of(
        front, new PaperPage(number, line, title, second, List.of(), cell, layout.back()));
  }

  private List<Message> notes() {
    List<Message> notes = new ArrayList<>();
    notes.add(words.verdict(quietPatterns.size(), allowed));
    for (PaperGrid state : states) {
      if (state.kind() == PaperGrid.Kind.MATRIX) {
        notes.add(Message.of("worksheet.note.pivots"));
        break;
      }
    }
    return notes;
  }
}
