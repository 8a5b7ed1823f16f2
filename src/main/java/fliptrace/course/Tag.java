package fliptrace.course;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/** An HTML tag that a course may use. Only {@code <details open>} has an attribute. */
record Tag(String name, boolean closes, boolean unfolded) {
  static final String DETAILS = "details";
  static final String SUMMARY = "summary";

  private static final Pattern ALLOWED =
      Pattern.compile(
          "<(/?)(br|sub|sup|kbd|summary|details)((?<=<details)\\s+open(?:=\"(?:open)?\")?)?"
              + "\\s*(?:(?<=br|br )/)?>");

  static @Nullable Tag of(@Nullable Node node) {
    if (node instanceof HtmlInline html) {
      Matcher tag = ALLOWED.matcher(html.getLiteral().toLowerCase(Locale.ROOT));
      if (tag.matches()) {
        return new Tag(tag.group(2), !tag.group(1).isEmpty(), tag.group(3) != null);
      }
    }
    return null;
  }

  /** Whether it is part of a fold, which no paragraph can hold. */
  boolean folds() {
    return name.equals(DETAILS) || name.equals(SUMMARY);
  }

  boolean opens(String element) {
    return !closes && name.equals(element);
  }
}
