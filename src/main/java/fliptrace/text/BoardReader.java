package fliptrace.text;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads boards as people type them. */
public final class BoardReader {
  private BoardReader() {}

  /**
   * The boards of a text, at least one.
   *
   * @param source names the text in messages
   * @throws TextException where the text holds no boards or can be read in two ways
   */
  public static List<Board> read(
      String source, CharSequence text, Notation notation, Optional<Layout> layout) {
    List<int[]> rows = new ArrayList<>();
    String all = text + "\n";
    int[] row = new int[all.length()];
    int width = 0;
    boolean inNumber = false;
    for (int at = 0; at < all.length(); at++) {
      char c = all.charAt(at);
      int value = c >= '0' && c <= '9' ? c - '0' : notation.symbols().indexOf(c);
      if (value >= 0 && inNumber) {
        row[width - 1] = row[width - 1] * 10 + value;
      } else if (value >= 0) {
        row[width++] = value;
      } else if ((c == '\n' || c == '/') && width > 0) {
        if (!rows.isEmpty() && rows.get(0).length != width) {
          throw new TextException(source, rows.size() + 1, 1, Message.of("reader.no-board"));
        }
        rows.add(java.util.Arrays.copyOf(row, width));
        width = 0;
      }
      inNumber = value >= 0 && notation.modulus() > 10;
    }
    if (rows.isEmpty()) {
      throw new TextException(source, 1, 1, Message.of("reader.no-board"));
    }
    return List.of(Board.of(rows.toArray(new int[0][])));
  }
}
