package fliptrace.course;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.autolink.AutolinkType;
import org.commonmark.ext.footnotes.FootnoteReference;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.task.list.items.TaskListItemsExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** The dialect of courses: GitHub's, but with hardly any HTML. */
final class Markdown {
  /** Deeper nesting stays text, so that no page can overflow the stack. */
  static final int DEEPEST = 40;

  /** The parser tries them in this order, which decides what {@code ---} and {@code * * *} are. */
  private static final List<Class<? extends org.commonmark.node.Block>> BLOCKS =
      List.of(
          BlockQuote.class,
          Heading.class,
          FencedCodeBlock.class,
          ThematicBreak.class,
          ListBlock.class,
          IndentedCodeBlock.class);

  private Markdown() {}

  static Node parse(String text) {
    return commonMark()
        .postProcessor(ChineseText::endAddresses)
        .extensions(
            List.of(
                FootnotesExtension.create(),
                TaskListItemsExtension.create(),
                // One tilde marks a range in Chinese: 1~3 或 5~7.
                StrikethroughExtension.builder().requireTwoTildes(true).build(),
                AutolinkExtension.builder().linkTypes(AutolinkType.values()).build()))
        .linkProcessor(Footnotes::reference)
        .customBlockParserFactory(new DisplayTex.Syntax(text))
        .customBlockParserFactory(TagLine::tryStart)
        .build()
        .parse(text);
  }

  /** Finds the headings and blocks that version 1.0 found. */
  static Node parsePlainly(String text) {
    return commonMark().build().parse(text);
  }

  private static Parser.Builder commonMark() {
    return Parser.builder()
        .extensions(List.of(TablesExtension.create()))
        .enabledBlockTypes(new LinkedHashSet<>(BLOCKS))
        .customInlineContentParserFactory(new InlineTex.Syntax())
        .customInlineContentParserFactory(new ChineseText.Bold())
        .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
        .maxOpenBlockParsers(DEEPEST)
        .maxInlineNesting(DEEPEST);
  }

  /** A copy, so that they may be moved or replaced on the way. */
  static List<Node> children(Node parent) {
    List<Node> children = new ArrayList<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      children.add(node);
    }
    return children;
  }

  /** Puts a node's children in its place. */
  static void unwrap(Node node) {
    children(node).forEach(node::insertBefore);
    node.unlink();
  }

  static String plainText(Node parent) {
    StringBuilder words = new StringBuilder();
    for (Node node : children(parent)) {
      if (node instanceof Text text) {
        words.append(text.getLiteral());
      } else if (node instanceof Code code) {
        words.append(code.getLiteral());
      } else if (node instanceof HtmlInline html) {
        words.append(html.getLiteral());
      } else if (node instanceof InlineTex tex) {
        words.append(tex.source());
      } else if (node instanceof BlockNode held && held.block() instanceof Block.Formula formula) {
        words.append(formula.tex());
      } else if (node instanceof FootnoteReference reference) {
        words.append(Footnotes.asWritten(reference));
      } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
        words.append(' ');
      } else {
        words.append(plainText(node));
      }
    }
    return words.toString();
  }
}
