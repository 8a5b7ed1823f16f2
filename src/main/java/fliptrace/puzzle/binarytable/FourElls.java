package fliptrace.puzzle.binarytable;

import static fliptrace.puzzle.binarytable.Square.ELLS;

import fliptrace.message.Message;
import fliptrace.trace.Look;
import fliptrace.trace.Recorder;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;

/** The panel of a square's four Ls, each in the corner where its bend lies. */
final class FourElls {
  private final Sheet sheet;

  FourElls(Recorder recorder, int slot) {
    sheet = recorder.panel("ells", Message.of("binary-table.ells"), Look.CASES, slot, 2, 2);
    sheet.rowLabels(List.of("", "")).columnLabels(List.of("", ""));
    for (int at = 0; at < ELLS.length; at++) {
      sheet.set(at / 2, at % 2, Square.picture(ELLS[at]));
    }
  }

  /** Lights these Ls and fades the others. */
  void light(List<Integer> ells) {
    for (int at = 0; at < ELLS.length; at++) {
      sheet.show(ells.contains(ELLS[at]) ? Role.SOURCE : Role.DONE, at / 2, at % 2);
    }
  }

  /** How many of a pattern's ones each L covers: all but the one in the cell that it leaves out. */
  static Working.Builder covering(int pattern) {
    List<String> names = new ArrayList<>();
    int[] ones = new int[ELLS.length];
    int[] missed = new int[ELLS.length];
    int[] covered = new int[ELLS.length];
    for (int at = 0; at < ELLS.length; at++) {
      names.add(Square.picture(ELLS[at]));
      ones[at] = Integer.bitCount(pattern);
      missed[at] = Integer.bitCount(pattern & ~ELLS[at]);
      covered[at] = Integer.bitCount(pattern & ELLS[at]);
    }
    return Working.columns(names, 0)
        .plus(Message.of("binary-table.work.ones", Square.picture(pattern)), ones)
        .as(Role.FOCUS)
        .minus(Message.of("binary-table.work.missed"), missed)
        .sum(Message.of("binary-table.work.covered"), covered)
        .as(Role.SOURCE);
  }
}
