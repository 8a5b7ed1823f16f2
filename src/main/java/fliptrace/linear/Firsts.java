package fliptrace.linear;

import java.util.ArrayList;
import java.util.List;

/** Remembers which ideas a story has met, since each makes a key step only the first time. */
final class Firsts {
  private final List<String> met = new ArrayList<>();

  /** True once for each idea. */
  boolean is(String idea) {
    return !met.contains(idea) && met.add(idea);
  }
}
