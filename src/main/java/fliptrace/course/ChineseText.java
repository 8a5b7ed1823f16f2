package fliptrace.course;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;

/** Mends the places where CommonMark takes for granted that spaces part words. */
final class ChineseText {
  private static final String PUNCTUATION = "[\\u3001-\\u303f\\uff01-\\uff65“”‘’…—]";
  private static final Pattern WIDE =
      Pattern.compile("\\p{IsHan}|[\\u3001-\\u303f\\uff01-\\uff65]");

  /** Words without other Markdown than formulas that start or end with Chinese punctuation. */
  private static final Pattern MISSED_BOLD =
      Pattern.compile("(?=" + PUNCTUATION + "|\\S.*" + PUNCTUATION + "$)[^`\\[\\\\&_<\\n]+");

  private static final Pattern FORMULA = Pattern.compile("\\$[^$`\\n]+\\$");
  private static final Pattern ADDRESS =
      Pattern.compile("(?:://|www\\.|@)[^\\s" + PUNCTUATION + "]{1,2000}+(?=" + PUNCTUATION + ")");

  private ChineseText() {}

  /** Parts the text after a bare web address, which would otherwise run on to the next space. */
  static Node endAddresses(Node parent) {
    for (Node node : Markdown.children(parent)) {
      if (node instanceof Text text) {
        String words = text.getLiteral();
        int from = 0;
        for (Matcher address = ADDRESS.matcher(words); address.find(); from = address.end()) {
          Text part = new Text(words.substring(from, address.end()));
          part.setSourceSpans(text.getSourceSpans());
          text.insertBefore(part);
        }
        text.setLiteral(words.substring(from));
      }
      endAddresses(node);
    }
    return parent;
  }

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

  /** Authors put a space after {@code **定义：**} for other programs' sake, and it would show. */
  static void closeGapAfter(StrongEmphasis bold) {
    if (bold.getNext() instanceof Text after
        && after.getLiteral().startsWith(" ")
        && words(bold).matches(".*[。：！？，；]")) {
      after.setLiteral(after.getLiteral().substring(1));
    }
  }

  /** CommonMark leaves {@code **定义：**正文} as it is, because no space follows the punctuation. */
  static final class Bold implements InlineContentParserFactory {
    @Override
    public Set<Character> getTriggerCharacters() {
      return Set.of('*');
    }

    @Override
    public InlineContentParser create() {
      return new BoldParser();
    }
  }

  /** Takes the bold text that CommonMark would miss, and leaves it all the rest. */
  private static final class BoldParser implements InlineContentParser {
    private boolean withinOtherBold;

    @Override
    public @Nullable ParsedInline tryParse(InlineParserState state) {
      Scanner scanner = state.scanner();
      int stars = scanner.matchMultiple('*');
      if (stars < 2) {
        return ParsedInline.none();
      }
      Position start = scanner.position();
      if (stars == 2 && !withinOtherBold && scanner.find('*') > 0) {
        String words = scanner.getSource(start, scanner.position()).getContent();
        if (scanner.matchMultiple('*') == 2
            && MISSED_BOLD.matcher(FORMULA.matcher(words).replaceAll("x")).matches()) {
          StrongEmphasis strong = new StrongEmphasis("**");
          inlines(words).forEach(strong::appendChild);
          return ParsedInline.of(strong, scanner.position());
        }
      }
      withinOtherBold = !withinOtherBold;
      return ParsedInline.none();
    }
  }

  private static List<Node> inlines(String words) {
    if (!words.contains("$")) {
      return List.of(new Text(words));
    }
    // As a heading, so that they cannot be taken for a list or a quotation.
    List<Node> nodes = Markdown.children(Markdown.parsePlainly("# " + words).getFirstChild());
    nodes.forEach(node -> node.setSourceSpans(List.of()));
    return nodes;
  }

  private static String words(@Nullable Node node) {
    if (node instanceof Text text) {
      return text.getLiteral();
    }
    return node == null ? "" : Markdown.plainText(node);
  }
}
