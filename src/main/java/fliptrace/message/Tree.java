package fliptrace.message;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds what JSON and the page's scripts take: maps, lists, strings, numbers and booleans. */
public final class Tree {
  private Tree() {}

  /** A message as {@code phrases.js} takes it: its key, then its arguments. */
  public static List<Object> plain(Message message) {
    List<Object> parts = new ArrayList<>(List.of(message.key()));
    for (Object argument : message.arguments()) {
      parts.add(argument instanceof Message inner ? plain(inner) : argument);
    }
    return parts;
  }

  /** A map from alternating names and values, in that order. */
  public static Map<String, Object> object(Object... namesAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int at = 0; at < namesAndValues.length; at += 2) {
      object.put((String) namesAndValues[at], namesAndValues[at + 1]);
    }
    return object;
  }

  /** A short run of digits as a number, which JSON prints without quotes; other text as it is. */
  public static Object scalar(String text) {
    boolean number = !text.isEmpty() && text.length() < 10;
    int value = 0;
    for (int at = 0; number && at < text.length(); at++) {
      number = text.charAt(at) >= '0' && text.charAt(at) <= '9';
      value = value * 10 + text.charAt(at) - '0';
    }
    return number && (text.charAt(0) != '0' || text.length() == 1) ? Integer.valueOf(value) : text;
  }
}
