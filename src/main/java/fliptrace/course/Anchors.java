package fliptrace.course;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The ids of one page, each used once. */
final class Anchors {
  /** The layout's own ids start with this, so that no heading can take one. */
  private static final String RESERVED = "ft-";

  private final Set<String> taken = new LinkedHashSet<>();
  private final Map<String, Integer> repeats = new HashMap<>();

  /** An id that the author wrote. */
  String given(String id, Place place) {
    if (!id.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]*") || id.startsWith(RESERVED)) {
      throw place.refusal("course.id.form", id, RESERVED);
    }
    if (!taken.add(id)) {
      throw place.refusal("course.id.twice", id);
    }
    return id;
  }

  /** An id made from words, as GitHub makes a heading's. */
  String derived(String words) {
    String slug =
        words
            .strip()
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{N} _-]", "")
            .replace(' ', '-');
    String base = slug.isEmpty() || slug.startsWith(RESERVED) ? "section" + slug : slug;
    String id = base;
    while (!taken.add(id)) {
      id = base + "-" + repeats.merge(base, 1, Integer::sum);
    }
    return id;
  }

  Set<String> all() {
    return taken;
  }
}
