package fliptrace.message;

import java.util.ArrayList;
import java.util.List;

/**
 * Something to say, in no language yet.
 *
 * @param key names a phrase; the part before its first dot names the file that holds it
 * @param arguments each a {@code String} or another {@code Message}
 */
public record Message(String key, List<Object> arguments) {
  /** Arguments other than messages become their text. */
  public static Message of(String key, Object... arguments) {
    List<Object> kept = new ArrayList<>(arguments.length);
    for (Object argument : arguments) {
      kept.add(argument instanceof Message ? argument : argument.toString());
    }
    return new Message(key, kept);
  }

  /** The items as one argument, parted by the language's list comma. */
  public static Message list(List<?> items) {
    return items.isEmpty() ? of("common.none") : list(items, 0, items.size());
  }

  private static Message list(List<?> items, int from, int count) {
    int half = count / 2;
    return half == 0
        ? of("common.text", items.get(from))
        : of("common.list", list(items, from, half), list(items, from + half, count - half));
  }

  /** A count with its thousands parted by commas, in any locale. */
  public static String grouped(long count) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }
}
