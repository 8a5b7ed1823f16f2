package fliptrace.site.pages;

import fliptrace.course.Block;
import fliptrace.course.Page;
import fliptrace.site.Theme;
import java.util.List;
import java.util.stream.Stream;

/** The files of {@code assets/} that a page loads only if it has a certain kind of block. */
enum Extras {
  CARDS(Block.Cards.class, "cards.css"),
  MATRIX(Block.Matrix.class, "matrix.css"),
  MATH(Block.Formula.class, "katex/katex.min.css", "math.css", "katex/katex.min.js", "math.js");

  static final String CUSTOM = "custom.css";

  private final Class<? extends Block> kind;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> files;

  Extras(Class<? extends Block> kind, String... files) {
    this.kind = kind;
    this.files = List.of(files);
  }

  /** Whether a teacher has rules of their own, which every page then loads last. */
  static boolean isCustomized(Theme theme) {
    return theme.override("css/" + CUSTOM).isPresent();
  }

  /** The files with this ending that the page needs, in the order in which they load. */
  static List<String> of(Page page, String ending) {
    return Stream.of(values())
        .filter(extras -> !page.blocks(extras.kind).isEmpty())
        .flatMap(extras -> extras.files.stream())
        .filter(name -> name.endsWith(ending))
        .toList();
  }
}
