package fliptrace.course;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;

/**
 * Empties HTML comments before the Markdown is read, so that nothing in one can reach a page, nor
 * end it early, whatever blocks it holds or crosses.
 */
final class Comments {
  /** What is left of a comment. It still parts two lists, as on GitHub. */
  static final String EMPTY = "<!---->";

  private static final String OPEN = "<!--";
  private static final String CLOSE = "-->";
  private static final Pattern WHOLE = Pattern.compile("(?s)\\s?<!(?=--).*?-->");
  private static final Pattern BLANK_LINE = Pattern.compile("\\n\\s*\\n");

  private final Source source;
  private final String text;
  private final StringBuilder kept = new StringBuilder();
  private final List<Place> places = new ArrayList<>();
  private int read;
  private int line;

  private Comments(Source source) {
    this.source = source;
    text = source.text();
  }

  /** For a value that is not Markdown, such as a caption. */
  static String without(String words) {
    return words.contains(CLOSE) ? WHOLE.matcher(words).replaceAll("").strip() : words;
  }

  static Source emptied(Source source, Report report) {
    return source.text().contains(OPEN) ? new Comments(source).empty(report) : source;
  }

  private Source empty(Report report) {
    places.add(source.places().get(0));
    char[] masked = text.toCharArray();
    BitSet code = codeIn(text);
    for (int open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, read)) {
      advance(open, true);
      if (code.get(open) || isEscaped(open)) {
        advance(open + OPEN.length(), true);
        continue;
      }
      int close = text.indexOf(CLOSE, open + 2);
      if (close < 0) {
        report.note(source.places().get(line), "course.comment.open");
        break;
      }
      if (BLANK_LINE.matcher(text).region(open, close).find() && followsWords(open)) {
        report.note(source.places().get(line), "course.comment.long");
      }
      kept.append(EMPTY);
      advance(close + CLOSE.length(), false);
      Arrays.fill(masked, Math.min(open + OPEN.length(), close), close, ' ');
      if (code.get(close)) {
        // A fence or backtick within the comment misled the parser about all that follows.
        code = codeIn(new String(masked));
      }
    }
    advance(text.length(), true);
    return new Source(List.of(kept.toString().split("\n", -1)), places);
  }

  private void advance(int to, boolean keep) {
    if (keep) {
      kept.append(text, read, to);
    }
    for (; read < to; read++) {
      if (text.charAt(read) == '\n') {
        line++;
        if (keep) {
          places.add(source.places().get(line));
        }
      }
    }
  }

  private boolean isEscaped(int at) {
    int start = at;
    while (start > 0 && text.charAt(start - 1) == '\\') {
      start--;
    }
    return (at - start) % 2 == 1;
  }

  private boolean followsWords(int at) {
    return text.substring(text.lastIndexOf('\n', at) + 1, at).chars().anyMatch(Character::isLetter);
  }

  /** The characters that are shown as they are written. */
  private static BitSet codeIn(String text) {
    BitSet code = new BitSet();
    markCode(Markdown.parse(text), code);
    return code;
  }

  private static void markCode(Node node, BitSet code) {
    if (node instanceof Code
        || node instanceof FencedCodeBlock
        || node instanceof IndentedCodeBlock
        || (node instanceof InlineTex tex && tex.isQuoted())) {
      for (SourceSpan span : node.getSourceSpans()) {
        code.set(span.getInputIndex(), span.getInputIndex() + span.getLength());
      }
    }
    Markdown.children(node).forEach(child -> markCode(child, code));
  }
}
