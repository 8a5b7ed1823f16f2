package fliptrace.site.pages;

import fliptrace.course.Example;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Totals;
import fliptrace.puzzle.Variant;
import fliptrace.trace.Trace;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Runs the solvers once for all languages. Traces give way when memory runs short. */
final class Examples {
  private final Map<Example, Slot> slots = new ConcurrentHashMap<>();
  private final Map<Example, List<Totals>> totals = new ConcurrentHashMap<>();
  private final Map<MapKey, NullityMap> maps = new ConcurrentHashMap<>();

  private record MapKey(String puzzle, int modulus, Variant variant, int size) {}

  private static final class Slot {
    private SoftReference<Trace> kept = new SoftReference<>(null);

    synchronized Trace trace(Example example) {
      Trace trace = kept.get();
      if (trace == null) {
        trace = example.solver().trace(example.board());
        kept = new SoftReference<>(trace);
      }
      return trace;
    }
  }

  Trace trace(Example example) {
    return slots.computeIfAbsent(example, key -> new Slot()).trace(example);
  }

  /** What each of the puzzle's methods spends on the example's board. */
  List<Totals> totals(Example example) {
    return totals.computeIfAbsent(
        example, shown -> Totals.ofEachMethod(shown.solver(), shown.board()));
  }

  NullityMap nullities(Puzzle puzzle, int size) {
    return maps.computeIfAbsent(
        new MapKey(puzzle.id(), puzzle.rule().modulus(), puzzle.variant(), size),
        key -> NullityMap.of(puzzle, size));
  }
}
