package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Where narrators work: a recorder, and a board panel that only the rule's moves can change. */
public final class Stage {
  private final Puzzle puzzle;
  private final long bound;
  private final Recorder recorder = new Recorder();
  private final Grid position;
  private final Scenery scenery;
  private final Sheet board;
  private @Nullable Sheet answer;
  private Map<Integer, Integer> pivots = Map.of();

  /** Its moves are counted against {@code bound}. */
  public Stage(Puzzle puzzle, Board start, long bound) {
    this.puzzle = puzzle;
    this.bound = bound;
    position = start.toGrid();
    scenery = new Scenery(puzzle, start.shape(), recorder);
    board = boardShaped("board", Message.of("stage.board"), puzzle.look(), 0);
    board.setAll(start).started();
  }

  /** Has elimination take a learner's pivots: a row for each column in which they chose one. */
  public void wantPivots(Map<Integer, Integer> rowByColumn) {
    pivots = rowByColumn;
  }

  /** −1 where the solver chooses. */
  public int wantedPivot(int column) {
    return pivots.getOrDefault(column, -1);
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** The most moves that the answer may have. */
  public long bound() {
    return bound;
  }

  public Recorder recorder() {
    return recorder;
  }

  public Scenery scenery() {
    return scenery;
  }

  /** The board panel, to give its cells roles. */
  public Sheet board() {
    return board;
  }

  /** The board after the moves played so far. */
  public Board position() {
    return position.toBoard();
  }

  /** A new panel with a cell for each cell of the board. */
  public Sheet boardShaped(String id, Message title, Look look, int slot) {
    return scenery.lightShaped(id, title, look, slot);
  }

  /** A new panel with a cell for each button, which is each cell unless the buttons stand apart. */
  public Sheet buttonShaped(String id, Message title, Look look, int slot) {
    return scenery.buttonShaped(id, title, look, slot);
  }

  /**
   * The panel that says how often to play each cell, which the finale ticks off. The first call
   * puts it in {@code slot}, empty.
   */
  public Sheet answer(int slot) {
    if (answer == null) {
      answer = buttonShaped("answer", puzzle.phrase("answer"), Look.COUNTS, slot);
    }
    return answer;
  }

  /** Puts a fresh answer panel in the old one's place, for a step to change from {@code from}. */
  Sheet answerAgain(String id, Board from) {
    answer = buttonShaped(id, puzzle.phrase("answer"), Look.COUNTS, answer(1).slot());
    return answer.setAll(from).started();
  }

  /** The puzzle's word for that many moves, such as "presses". */
  public Message moveNoun(long count) {
    return puzzle.phrase("move", count);
  }

  /** Such as "3 presses". */
  public Message moves(long count) {
    return Message.of("stage.moves", count, moveNoun(count));
  }

  /** Plays a legal move, shows the cells that it touches as changed, and returns their sums. */
  public Working.Builder play(Move move) {
    return play(move, 1);
  }

  /** Plays a legal move several times in one step, but fewer than the modulus. */
  public Working.Builder play(Move move, int times) {
    List<Cell> touched = new ArrayList<>();
    List<Integer> amounts = new ArrayList<>();
    puzzle
        .rule()
        .effects(
            position.shape(),
            move,
            (row, column, amount) -> {
              touched.add(new Cell(row, column));
              amounts.add(amount * times);
            });
    CellColumns columns = CellColumns.around(move.cells().get(0), touched);
    List<String> headings = new ArrayList<>();
    columns.cells().forEach(cell -> headings.add(scenery.label(cell)));
    int[] before = columns.on(board);
    for (int played = 0; played < times; played++) {
      puzzle.rule().apply(position, move);
      recorder.countMove();
    }
    for (Cell cell : touched) {
      board.set(cell.row(), cell.column(), position.get(cell.row(), cell.column()));
    }
    showReach(board, Role.CHANGED, move);
    return Working.columns(headings, puzzle.rule().modulus())
        .plus(Message.of("stage.work.before"), before)
        .plus(moves(times), columns.values(cell -> amounts.get(touched.indexOf(cell))))
        .sum(Message.of("stage.work.after"), columns.on(board))
        .as(Role.CHANGED);
  }

  /** What a move adds to each cell. */
  public Board effect(Move move) {
    Grid added = new Grid(position.shape());
    puzzle.rule().effects(position.shape(), move, added::set);
    return added.freeze();
  }

  /** Gives a role to the cells that a move touches, in a panel of the board's shape. */
  public void showReach(Sheet sheet, Role role, Move move) {
    puzzle
        .rule()
        .effects(position.shape(), move, (row, column, amount) -> sheet.show(role, row, column));
  }

  /** The same cells, for a question to point at. */
  List<Step.Highlight> reach(Sheet sheet, Role role, Move move) {
    List<Step.Highlight> areas = new ArrayList<>();
    for (Cell cell : nonZero(effect(move))) {
      areas.add(sheet.area(role, cell.row(), cell.column(), 1, 1));
    }
    return areas;
  }

  /** The cells where {@code values} is not 0, in reading order. */
  public static List<Cell> nonZero(Board values) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < values.rows(); row++) {
      for (int column = 0; column < values.columns(); column++) {
        if (values.get(row, column) != 0) {
          cells.add(new Cell(row, column));
        }
      }
    }
    return cells;
  }

  /** Gives a role, in each panel, to the cells where {@code values} is not 0. */
  public static void showNonZero(Board values, Role role, Sheet... sheets) {
    for (int row = 0; row < values.rows(); row++) {
      for (int column = 0; column < values.columns(); column++) {
        int from = column;
        while (column < values.columns() && values.get(row, column) != 0) {
          column++;
        }
        for (Sheet sheet : sheets) {
          sheet.show(role, row, from, 1, column - from);
        }
      }
    }
  }

  public Trace finish(String method, List<String> sources) {
    OptionalLong budget =
        puzzle.wantsFewest() || !scenery.isPlain() ? OptionalLong.empty() : OptionalLong.of(bound);
    return recorder.finish(
        puzzle.id(), method, puzzle.statement(), puzzle.rule().modulus(), sources, budget);
  }
}
