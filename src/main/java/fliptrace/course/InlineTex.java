package fliptrace.course;

import java.util.Set;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Text;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;

/** TeX within a paragraph, written as on GitHub: {@code $x$}, {@code $`x`$} or {@code $$x$$}. */
final class InlineTex extends CustomNode {
  private final String opening;
  private final String source;

  private InlineTex(String opening, String source) {
    this.opening = opening;
    this.source = source;
  }

  String source() {
    return isQuoted() ? source : source.replace(Comments.EMPTY, "").strip();
  }

  boolean isQuoted() {
    return opening.equals("$`");
  }

  Block.Formula formula() {
    return new Block.Formula(source(), true, opening.equals("$$"));
  }

  /** Any other dollar sign is text. */
  static final class Syntax implements InlineContentParserFactory {
    @Override
    public Set<Character> getTriggerCharacters() {
      return Set.of('$');
    }

    @Override
    public InlineContentParser create() {
      return Syntax::parse;
    }

    private static ParsedInline parse(InlineParserState state) {
      Scanner scanner = state.scanner();
      Position start = scanner.position();
      InlineTex tex = quoted(scanner);
      if (tex != null) {
        return ParsedInline.of(tex, scanner.position());
      }
      scanner.setPosition(start);
      boolean endsWord = isWordPart(scanner.peekPreviousCodePoint());
      String dollars = "$".repeat(scanner.matchMultiple('$'));
      Position afterDollars = scanner.position();
      if (dollars.length() == 2) {
        tex = displayed(scanner);
      } else if (dollars.length() == 1 && !endsWord) {
        tex = bare(scanner);
      }
      if (tex != null) {
        return ParsedInline.of(tex, scanner.position());
      }
      // The whole run, or its last sign could open a formula; but $` may always do so.
      scanner.setPosition(afterDollars);
      return scanner.peek() == '`'
          ? ParsedInline.none()
          : ParsedInline.of(new Text(dollars), afterDollars);
    }

    private static @Nullable InlineTex quoted(Scanner scanner) {
      if (!scanner.next("$`")) {
        return null;
      }
      Position start = scanner.position();
      if (scanner.find('`') <= 0) {
        return null;
      }
      String source = scanner.getSource(start, scanner.position()).getContent();
      return scanner.next("`$") ? new InlineTex("$`", source) : null;
    }

    private static @Nullable InlineTex displayed(Scanner scanner) {
      String source = upTo("$$", scanner);
      return source.isBlank() || scanner.peek() == '$' || isWordPart(scanner.peek())
          ? null
          : new InlineTex("$$", source);
    }

    /** Prices and variables have a space before the second sign, or a word after it. */
    private static @Nullable InlineTex bare(Scanner scanner) {
      String source = upTo("$", scanner);
      return source.isEmpty() || !source.equals(source.strip()) || isScript(source, scanner)
          ? null
          : new InlineTex("$", source);
    }

    /** As in {@code $a.$b}, {@code $a$!b}, <code>${a}${b}</code>, {@code $(a)$(b)} or "$1" "$@". */
    private static boolean isScript(String source, Scanner scanner) {
      Position end = scanner.position();
      boolean bracketed = scanner.peek() == '(' && source.startsWith("(");
      scanner.next('!');
      boolean named = isWordPart(scanner.peek()) || scanner.peek() == '{';
      scanner.setPosition(end);
      return named || bracketed || (source.contains("\"") && !source.contains("\\"));
    }

    /** Reads past the closing signs. Empty if there are none, or if code starts first. */
    private static String upTo(String closing, Scanner scanner) {
      Position start = scanner.position();
      while (scanner.hasNext() && scanner.peek() != '`') {
        Position end = scanner.position();
        if (scanner.next(closing)) {
          return scanner.getSource(start, end).getContent();
        }
        scanner.next('\\');
        if (scanner.hasNext()) {
          scanner.next();
        }
      }
      return "";
    }

    /** Only ASCII, for Chinese puts no spaces around a formula. */
    private static boolean isWordPart(int c) {
      return c < 128 && Character.isLetterOrDigit(c);
    }
  }
}
