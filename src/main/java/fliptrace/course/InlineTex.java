package fliptrace.course;

import java.util.Set;
import org.commonmark.node.CustomNode;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;

/** TeX in a line, written as on GitHub: code between two dollar signs. */
final class InlineTex extends CustomNode {
  private final String source;

  private InlineTex(String source) {
    this.source = source;
  }

  String source() {
    return source;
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
      if (!scanner.next("$`")) {
        return ParsedInline.none();
      }
      Position start = scanner.position();
      if (scanner.find('`') <= 0) {
        return ParsedInline.none();
      }
      String source = scanner.getSource(start, scanner.position()).getContent();
      return scanner.next("`$")
          ? ParsedInline.of(new InlineTex(source), scanner.position())
          : ParsedInline.none();
    }
  }
}
