package fliptrace.course;

import java.util.regex.Pattern;
import org.commonmark.node.CustomBlock;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.SourceLines;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/**
 * Text that starts with a tag of a fold, or is only a comment. Unlike a paragraph it ends the list
 * or table above it, and unlike CommonMark's HTML block it leaves the Markdown below it alone.
 */
final class TagLine extends CustomBlock {
  private static final Pattern FOLD = Pattern.compile("(?i)</?(details( open[^>]*)?|summary)>");

  static @Nullable BlockStart tryStart(ParserState state, MatchedBlockParser unused) {
    int start = state.getNextNonSpaceIndex();
    CharSequence line = state.getLine().getContent();
    if (state.getIndent() >= 4 || line.charAt(start) != '<') {
      return BlockStart.none();
    }
    String rest = line.subSequence(start, line.length()).toString().replace(Comments.EMPTY, "");
    return rest.isBlank() || FOLD.matcher(rest.strip()).lookingAt()
        ? BlockStart.of(new Lines(rest.isBlank())).atIndex(start)
        : BlockStart.none();
  }

  private static final class Lines extends AbstractBlockParser {
    private final TagLine block = new TagLine();
    private final SourceLines lines = SourceLines.empty();
    private final boolean comment;
    private boolean inSentence;

    Lines(boolean comment) {
      this.comment = comment;
    }

    @Override
    public TagLine getBlock() {
      return block;
    }

    /** What is indented under a tag is not meant as code. */
    @Override
    public @Nullable BlockContinue tryContinue(ParserState state) {
      return !comment && !state.isBlank() && state.getIndent() >= 4
          ? BlockContinue.atIndex(state.getNextNonSpaceIndex())
          : BlockContinue.none();
    }

    @Override
    public boolean canHaveLazyContinuationLines() {
      return inSentence;
    }

    @Override
    public void addLine(SourceLine line) {
      lines.addLine(line);
      inSentence = !line.getContent().toString().strip().endsWith(">");
    }

    @Override
    public void parseInlines(InlineParser parser) {
      parser.parse(lines, block);
    }
  }
}
