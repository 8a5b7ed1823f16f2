package fliptrace.course;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/**
 * Turns pairs of allowed tags into elements of the tree. No tag is ever copied to a page, so none
 * can unbalance it: one without a partner stays text, like all other HTML.
 */
final class Tags {
  private record Opening(Node node, Tag tag) {}

  private final Source source;
  private final Report report;

  private Tags(Source source, Report report) {
    this.source = source;
    this.report = report;
  }

  static void pairIn(Node document, Source source, Report report) {
    dropComments(document);
    new Tags(source, report).visit(document, 0);
  }

  private static void dropComments(Node parent) {
    for (Node node : Markdown.children(parent)) {
      if (node instanceof HtmlInline html && html.getLiteral().equals(Comments.EMPTY)) {
        node.unlink();
      } else {
        dropComments(node);
      }
    }
  }

  private void visit(Node parent, int depth) {
    for (Node node : Markdown.children(parent)) {
      if (node instanceof TagLine || (node instanceof Paragraph && holdsFold(node))) {
        splitAtFolds(node);
      }
    }
    pair(parent, depth);
    for (Node node : Markdown.children(parent)) {
      Tag stray = Tag.of(node);
      if (stray != null && stray.opens(Tag.DETAILS)) {
        report.note(source.placeOf(node), "course.details.text");
      } else {
        Tag.shownOnlyOnGitHub(node)
            .ifPresent(name -> report.note(source.placeOf(node), "course.html.text", name));
      }
      if (stray != null && holdsBlocks(parent)) {
        Paragraph text = new Paragraph();
        node.insertBefore(text);
        text.appendChild(node);
      } else {
        visit(node, depth + 1);
      }
    }
    if (parent instanceof Markup.Box box && box.name().equals(Tag.SUMMARY)) {
      Markdown.children(box).stream().filter(Paragraph.class::isInstance).forEach(Markdown::unwrap);
    }
  }

  private static boolean holdsBlocks(Node node) {
    return node instanceof org.commonmark.node.Block
        && !(node instanceof Paragraph || node instanceof Heading);
  }

  /** An opening tag in mid sentence is only being mentioned. */
  private static boolean holdsFold(Node paragraph) {
    for (Node node : Markdown.children(paragraph)) {
      Tag tag = Tag.of(node);
      if (tag != null && tag.folds() && (tag.closes() || isSpace(node.getNext()))) {
        return true;
      }
    }
    return false;
  }

  /** Lifts the tags of folds out, to stand between paragraphs of the words around them. */
  private static void splitAtFolds(Node text) {
    Paragraph words = null;
    for (Node node : Markdown.children(text)) {
      Tag tag = Tag.of(node);
      if (tag != null && tag.folds()) {
        text.insertBefore(node);
        words = null;
      } else if (words != null) {
        words.appendChild(node);
      } else if (!isSpace(node)) {
        words = new Paragraph();
        words.setSourceSpans(text.getSourceSpans());
        text.insertBefore(words);
        words.appendChild(node);
      }
    }
    text.unlink();
  }

  private static boolean isSpace(@Nullable Node node) {
    return node == null
        || node instanceof SoftLineBreak
        || node instanceof HardLineBreak
        || (node instanceof Text text && text.getLiteral().isBlank());
  }

  private void pair(Node parent, int depth) {
    boolean mayFold = holdsBlocks(parent) || parent instanceof TableCell;
    Deque<Opening> open = new ArrayDeque<>();
    for (Node node : Markdown.children(parent)) {
      Tag tag = Tag.of(node);
      if (tag == null || (tag.folds() && !mayFold)) {
        continue;
      }
      if (tag.name().equals("br")) {
        node.insertBefore(new HardLineBreak());
        node.unlink();
      } else if (tag.closes()) {
        close(tag, node, open);
      } else if (depth + open.size() < Markdown.DEEPEST
          && (!tag.opens(Tag.SUMMARY) || isOpen(Tag.DETAILS, open))) {
        open.push(new Opening(node, tag));
      }
    }
    // A fold is likely to hold an answer, so it folds all that it may, as in a browser.
    for (Opening unclosed : open) {
      if (unclosed.tag().opens(Tag.DETAILS)) {
        report.note(source.placeOf(unclosed.node()), "course.details.open");
        wrap(unclosed, null);
      }
    }
  }

  private static boolean isOpen(String name, Deque<Opening> open) {
    return open.stream().anyMatch(opening -> opening.tag().opens(name));
  }

  private static void close(Tag tag, Node node, Deque<Opening> open) {
    if (isOpen(tag.name(), open)) {
      Opening opening = open.pop();
      while (!opening.tag().opens(tag.name())) {
        opening = open.pop();
      }
      wrap(opening, node);
      node.unlink();
    }
  }

  private static void wrap(Opening opening, @Nullable Node end) {
    Node start = opening.node();
    Node element =
        holdsBlocks(start.getParent())
            ? new Markup.Box(opening.tag())
            : new Markup.Span(opening.tag());
    start.insertBefore(element);
    while (!Objects.equals(start.getNext(), end)) {
      element.appendChild(start.getNext());
    }
    start.unlink();
  }
}
