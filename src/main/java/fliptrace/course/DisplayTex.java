package fliptrace.course;

import java.util.regex.Pattern;
import org.commonmark.node.CustomBlock;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockParserFactory;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/** Lines of TeX between two {@code $$}, which would otherwise pass for headings and lists. */
final class DisplayTex extends CustomBlock {
  static final String SIGNS = "$$";

  private final StringBuilder source = new StringBuilder();

  Block.Formula formula() {
    return new Block.Formula(source.toString().replace(Comments.EMPTY, "").strip(), false, true);
  }

  /** Looks ahead in {@code text}, so that signs which nothing closes swallow nothing. */
  record Syntax(String text) implements BlockParserFactory {
    private static final Pattern FENCE = Pattern.compile("\\n[ \\t>]*(```|~~~)");
    private static final Pattern BLANK_LINE = Pattern.compile("\\n[ \\t>]*\\n");
    private static final Pattern LINE_END =
        Pattern.compile("[ \\t]*(" + Comments.EMPTY + "[ \\t]*)?(\\n|\\z)");

    @Override
    public @Nullable BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
      int column = state.getNextNonSpaceIndex();
      int start = state.getLine().getSourceSpan().getInputIndex() + column;
      return state.getIndent() < 4
              && text.startsWith(SIGNS, start)
              && isClosed(start + SIGNS.length())
              && !closesEarlierSigns(state, matched)
          ? BlockStart.of(new Lines()).atIndex(column + SIGNS.length())
          : BlockStart.none();
    }

    private boolean isClosed(int start) {
      int end = text.indexOf(SIGNS, start);
      if (end < 0 || !endsLine(end + SIGNS.length())) {
        return false;
      }
      String between = text.substring(start, end);
      return between.contains("\n")
          && !between.startsWith("$")
          && !FENCE.matcher(between).find()
          && (endsLine(start) || !BLANK_LINE.matcher(between).find());
    }

    private boolean endsLine(int at) {
      return LINE_END.matcher(text).region(at, text.length()).lookingAt();
    }

    private static boolean closesEarlierSigns(ParserState state, MatchedBlockParser matched) {
      String paragraph = matched.getParagraphLines().getContent().replaceAll("`[^`]*`", "");
      return paragraph.split(Pattern.quote(SIGNS), -1).length % 2 == 0
          || (state.getActiveBlockParser() instanceof Lines lines && !lines.closed);
    }
  }

  private static final class Lines extends AbstractBlockParser {
    private final DisplayTex block = new DisplayTex();
    private boolean closed;

    @Override
    public DisplayTex getBlock() {
      return block;
    }

    @Override
    public @Nullable BlockContinue tryContinue(ParserState state) {
      return closed ? BlockContinue.none() : BlockContinue.atIndex(state.getIndex());
    }

    @Override
    public boolean canHaveLazyContinuationLines() {
      return !closed;
    }

    @Override
    public void addLine(SourceLine line) {
      String text = line.getContent().toString();
      int end = text.indexOf(SIGNS);
      closed = end >= 0;
      block.source.append(closed ? text.substring(0, end) : text).append('\n');
    }
  }
}
