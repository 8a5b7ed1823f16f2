package fliptrace.site.pages;

import fliptrace.course.Markup;
import fliptrace.message.Phrases;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlWriter;

/** Writes alerts, footnotes and the allowed HTML elements, in the page's language. */
final class MarkupRenderer implements NodeRenderer {
  private final HtmlNodeRendererContext context;
  private final HtmlWriter html;
  private final Phrases phrases;

  MarkupRenderer(HtmlNodeRendererContext context, Phrases phrases) {
    this.context = context;
    this.phrases = phrases;
    html = context.getWriter();
  }

  @Override
  public Set<Class<? extends Node>> getNodeTypes() {
    return Set.of(
        Markup.Span.class,
        Markup.Box.class,
        Markup.Alert.class,
        Markup.Notes.class,
        Markup.Note.class,
        Markup.NoteMark.class);
  }

  @Override
  public void render(Node node) {
    if (node instanceof Markup.Element element) {
      element(element, node);
    } else if (node instanceof Markup.Alert alert) {
      open("div", "class", "alert alert-" + alert.kind(), "role", "note");
      leaf("p", phrases.text("course.alert." + alert.kind()), "class", "alert-name");
      finish("div", alert);
    } else if (node instanceof Markup.NoteMark mark) {
      mark(mark);
    } else if (node instanceof Markup.Note note) {
      note(note);
    } else {
      open("ol", "class", "footnotes", "aria-label", phrases.text("course.footnotes"));
      finish("ol", node);
    }
  }

  private void element(Markup.Element element, Node node) {
    if (element.name().equals("details")) {
      html.raw(element.isOpen() ? "<details class=\"fold\" open>" : "<details class=\"fold\">");
      if (!hasSummary(node)) {
        leaf("summary", phrases.text("course.details"));
      }
    } else {
      open(element.name());
    }
    finish(element.name(), node);
  }

  private static boolean hasSummary(Node details) {
    for (Node child = details.getFirstChild(); child != null; child = child.getNext()) {
      if (child instanceof Markup.Element element && element.name().equals("summary")) {
        return true;
      }
    }
    return false;
  }

  private void mark(Markup.NoteMark mark) {
    int number = mark.number();
    if (mark.isFirst()) {
      open("sup", "class", "footnote-mark", "id", "ft-mark-" + number);
    } else {
      open("sup", "class", "footnote-mark");
    }
    String label = phrases.text("course.footnote", number);
    leaf("a", String.valueOf(number), "href", "#ft-note-" + number, "aria-label", label);
    html.tag("/sup");
  }

  /** Its number is the way back to the text. */
  private void note(Markup.Note note) {
    int number = note.number();
    open("li", "id", "ft-note-" + number);
    String label = phrases.text("course.footnote.back", number);
    leaf("a", number + " ↑", "href", "#ft-mark-" + number, "aria-label", label);
    open("div");
    finish("div", note);
    html.tag("/li");
  }

  /** {@code attributes} are names and values by turns. */
  private void open(String tag, String... attributes) {
    Map<String, String> byName = new TreeMap<>();
    for (int at = 0; at < attributes.length; at += 2) {
      byName.put(attributes[at], attributes[at + 1]);
    }
    html.tag(tag, byName);
  }

  private void leaf(String tag, String text, String... attributes) {
    open(tag, attributes);
    html.text(text);
    html.tag("/" + tag);
  }

  private void finish(String tag, Node parent) {
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      context.render(child);
    }
    html.tag("/" + tag);
  }
}
