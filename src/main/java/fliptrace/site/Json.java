package fliptrace.site;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes maps, lists, strings, numbers and booleans as compact JSON. */
public final class Json {
  private Json() {}

  public static String write(Object tree) {
    try {
      return JSON.std.asString(tree);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
