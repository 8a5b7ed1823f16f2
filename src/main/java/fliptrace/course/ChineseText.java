package fliptrace.course;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/** Mends the two places where CommonMark takes for granted that spaces part words. */
final class ChineseText {
  private static final String PUNCTUATION = "[\\u3001-\\u303f\\uff01-\\uff65“”‘’…—]";
  private static final Pattern WIDE =
      Pattern.compile("\\p{IsHan}|[\\u3001-\\u303f\\uff01-\\uff65]");
  private static final Pattern BOLD =
      Pattern.compile(
          "\\*\\*(" + PUNCTUATION + "[^*]{0,200}|[^*\\s][^*]{0,200}" + PUNCTUATION + ")\\*\\*");

  private ChineseText() {}

  /** A line break between Chinese characters would show as a space. */
  static void joinLines(SoftLineBreak lineBreak) {
    String before = words(lineBreak.getPrevious());
    String after = words(lineBreak.getNext());
    if (!before.isEmpty()
        && !after.isEmpty()
        && WIDE.matcher(before.substring(before.length() - 1)).matches()
        && WIDE.matcher(after).lookingAt()) {
      lineBreak.unlink();
    }
  }

  /** CommonMark leaves {@code **定义：**正文} as it is, because no space follows the punctuation. */
  static void embolden(Text text) {
    String literal = text.getLiteral();
    if (!literal.contains("**")) {
      return;
    }
    Matcher bold = BOLD.matcher(literal);
    int done = 0;
    while (bold.find()) {
      StrongEmphasis strong = new StrongEmphasis("**");
      strong.appendChild(new Text(bold.group(1)));
      text.insertBefore(new Text(literal.substring(done, bold.start())));
      text.insertBefore(strong);
      done = bold.end();
    }
    text.setLiteral(literal.substring(done));
  }

  private static String words(@Nullable Node node) {
    if (node instanceof Text text) {
      return text.getLiteral();
    }
    return node == null ? "" : Markdown.plainText(node);
  }
}
