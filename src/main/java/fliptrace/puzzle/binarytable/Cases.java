package fliptrace.puzzle.binarytable;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Question;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The panel of all 16 patterns of a square. A row holds those with the same number of ones, and the
 * rows run from four moves down to none, so each right L steps down one row.
 */
final class Cases {
  private static final int MOST_MOVES = Square.ELLS.length;
  private static final int WIDEST_GROUP = 6;

  private final Sheet sheet;
  private final Cell[] places = new Cell[Square.PATTERNS];
  private final int[] groupSizes = new int[MOST_MOVES + 1];
  private final int[] groupOnes = new int[MOST_MOVES + 1];

  /** Its title is the phrase named like its id. */
  Cases(Recorder recorder, String id) {
    Message title = Message.of("binary-table." + id);
    sheet = recorder.panel(id, title, Look.CASES, 1, groupSizes.length, WIDEST_GROUP);
    for (int pattern = Square.PATTERNS - 1; pattern >= 0; pattern--) {
      int row = MOST_MOVES - Square.moves(pattern);
      places[pattern] = new Cell(row, groupSizes[row]++);
      groupOnes[row] = Integer.bitCount(pattern);
      sheet.set(row, places[pattern].column(), Square.picture(pattern));
    }
    List<String> labels = new ArrayList<>();
    for (int row = 0; row < groupOnes.length; row++) {
      labels.add(groupOnes[row] + "→" + (MOST_MOVES - row));
    }
    sheet.rowLabels(labels).columnLabels(Collections.nCopies(WIDEST_GROUP, ""));
  }

  void show(Role role, int pattern) {
    sheet.show(role, places[pattern].row(), places[pattern].column());
  }

  void showAll(Role role) {
    for (int row = 0; row < groupSizes.length; row++) {
      sheet.show(role, row, 0, 1, groupSizes[row]);
    }
  }

  /** Asks which case the block is. */
  Question ask(int pattern, Step.Highlight block) {
    int ones = Integer.bitCount(pattern);
    List<Question.Objection> objections = new ArrayList<>();
    for (int row = 0; row < groupSizes.length; row++) {
      Message reason =
          groupOnes[row] == ones
              ? Message.of("binary-table.ask.case.places", ones, Square.picture(pattern))
              : Message.of("binary-table.ask.case.count", groupOnes[row], ones);
      objections.add(new Question.Objection(row, 0, 1, groupSizes[row], reason));
    }
    return new Question.Pick(
        Message.of("binary-table.ask.case"),
        List.of(block),
        sheet.index(),
        List.of(List.of(places[pattern])),
        objections,
        Message.of("binary-table.ask.case.one"));
  }
}
