package fliptrace.worksheet;

import fliptrace.board.Shape;
import fliptrace.message.RefusalException;
import java.util.ArrayList;
import java.util.List;

/** Reads a list of sizes, such as {@code 2x4, 3×4}. A bare number is a square. */
public final class Sizes {
  private static final int MOST_DIGITS = 9;

  private Sizes() {}

  public static List<Shape> parse(String text) {
    String list = narrowed(text).replace('、', ',') + ",";
    List<Shape> shapes = new ArrayList<>();
    for (int from = 0; from < list.length(); from = list.indexOf(',', from) + 1) {
      String size = list.substring(from, list.indexOf(',', from)).trim();
      if (size.isEmpty() && !shapes.isEmpty()) {
        continue;
      }
      String plain = size.replace('X', 'x').replace('×', 'x').replace('*', 'x');
      int cross = plain.indexOf('x');
      int rows = side(cross < 0 ? plain : plain.substring(0, cross));
      int columns = side(plain.substring(cross + 1));
      if (rows == 0 || columns == 0) {
        throw new RefusalException("worksheet.refuse.size", size);
      }
      shapes.add(new Shape(rows, columns));
    }
    return shapes;
  }

  /** A Chinese keyboard types the full-width forms of digits, letters, commas and spaces. */
  private static String narrowed(String text) {
    char[] letters = text.replace('　', ' ').toCharArray();
    for (int at = 0; at < letters.length; at++) {
      if (letters[at] >= '！' && letters[at] <= '～') {
        letters[at] = (char) (letters[at] - '！' + '!');
      }
    }
    return new String(letters);
  }

  /** The number, or 0 if the text is none. */
  private static int side(String text) {
    String digits = text.trim();
    int side = 0;
    for (int at = 0; at < digits.length(); at++) {
      char digit = digits.charAt(at);
      if (digit < '0' || digit > '9' || at == MOST_DIGITS) {
        return 0;
      }
      side = side * 10 + digit - '0';
    }
    return side;
  }
}
