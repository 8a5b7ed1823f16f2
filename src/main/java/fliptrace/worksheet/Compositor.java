package fliptrace.worksheet;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Look;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;

/** Sets one solvable board twice: on the student's sheet, with empty grids, and in the key. */
final class Compositor {
  private final Puzzle puzzle;
  private final Board board;
  private final String method;
  private final long allowed;
  private final List<PaperGrid> states;
  private final Outcome.Solved solved;
  private final List<Board> quietPatterns;

  Compositor(Solver solver, Board board) {
    this.puzzle = solver.puzzle();
    this.board = board;
    Trace trace = solver.trace(board);
    method = trace.method();
    states = PaperGrids.states(trace);
    solved = (Outcome.Solved) solver.solve(board);
    allowed = trace.budget().orElse(puzzle.bound(board.shape()));
    quietPatterns = puzzle.quietPatterns(board.shape());
  }

  static RefusalException tooLarge(Puzzle puzzle, Shape shape) {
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
      Message title = Message.of("worksheet.quiet-pattern", index + 1);
      filled.add(PaperGrids.numbers(title, quietPatterns.get(index)));
    }
    Message subtitle =
        Message.of("worksheet.subtitle", puzzle.phrase("method." + method), board.shape());
    // Only the key names the seed, from which anyone could make it again.
    Message seeded = Message.of("worksheet.subtitle.key", subtitle, seed);
    Paper.Layout sheet = lay(emptyGrids(), Paper.WRITABLE);
    Paper.Layout key = lay(filled, Paper.READABLE);
    return new Worksheet(
        sides(number, "worksheet.sheet", subtitle, instructions(), sheet, twoSided),
        sides(number, "worksheet.key", seeded, notes(), key, false));
  }

  private List<PaperGrid> grids() {
    List<PaperGrid> grids = new ArrayList<>();
    grids.add(PaperGrids.given(puzzle, board));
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

  private List<Message> instructions() {
    int modulus = puzzle.rule().modulus();
    Message how =
        states.isEmpty()
            ? puzzle.phrase("method." + method + ".about")
            : Message.of("worksheet.how." + method, modulus);
    Message rule = puzzle.phrase("rule", modulus, modulus - 1);
    if (puzzle.look() == Look.HANDLES) {
      rule = Message.of("common.sentences", rule, Message.of("worksheet.handles"));
    }
    String form = solved.moves().counts().isPresent() ? "counts" : "list";
    return List.of(rule, Message.of("common.sentences", how, Message.of("worksheet.form." + form)));
  }

  private List<Message> notes() {
    String length = solved.minimal() ? "worksheet.note.shortest" : "worksheet.note.length";
    List<Message> notes = new ArrayList<>();
    notes.add(Message.of("common.sentences", Message.of(length, solved.moves().count()), others()));
    for (PaperGrid state : states) {
      if (state.kind() == PaperGrid.Kind.MATRIX) {
        notes.add(Message.of("worksheet.note.pivots"));
        break;
      }
    }
    return notes;
  }

  private Message others() {
    if (solved.moves().counts().isEmpty()) {
      return Message.of("worksheet.note.any-list", allowed);
    }
    if (quietPatterns.isEmpty()) {
      return Message.of("worksheet.note.only");
    }
    Message others =
        Message.of("worksheet.note.others", quietPatterns.size(), puzzle.rule().modulus());
    if (puzzle.wantsFewest()
        && Solver.of(puzzle).minimal().solve(board) instanceof Outcome.Solved best
        && best.minimal()) {
      Message fewest = Message.of("worksheet.note.fewest", best.moves().count());
      return Message.of("common.sentences", others, fewest);
    }
    return others;
  }
}
