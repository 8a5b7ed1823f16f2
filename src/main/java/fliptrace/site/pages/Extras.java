package fliptrace.site.pages;

import fliptrace.course.Block;
import fliptrace.course.Page;
import fliptrace.site.Theme;
import java.util.List;
import java.util.stream.Stream;

/** The files of {@code assets/} that not every page loads. */
final class Extras {
  static final String CUSTOM = "custom.css";

  private Extras() {}

  /** Whether a teacher has rules of their own, which every page then loads last. */
  static boolean isCustomized(Theme theme) {
    return theme.override("css/" + CUSTOM).isPresent();
  }

  /** The files with this ending that the page's formulas need, in the order in which they load. */
  static List<String> of(Page page, String ending) {
    if (page.blocks(Block.Formula.class).isEmpty()) {
      return List.of();
    }
    return Stream.of("katex/katex.min.css", "math.css", "katex/katex.min.js", "math.js")
        .filter(name -> name.endsWith(ending))
        .toList();
  }
}
