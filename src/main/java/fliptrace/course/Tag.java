package fliptrace.course;

import java.util.Locale;
import java.util.Optional;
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

  private static final Pattern COMMON =
      Pattern.compile(
          "(?is)<(b|i|em|strong|code|img|a(?=\\s)|p|div|center|table|details|summary)(\\s.*|/)?>");

  /** The name of a tag that its author is likely to have meant as markup, if it is not allowed. */
  static Optional<String> shownOnlyOnGitHub(Node node) {
    Matcher tag = COMMON.matcher(node instanceof HtmlInline html ? html.getLiteral() : "");
    return tag.matches() && of(node) == null ? Optional.of(tag.group(1)) : Optional.empty();
  }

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
