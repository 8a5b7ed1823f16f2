package fliptrace.course;

import fliptrace.message.Language;
import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Reads one Markdown file: its title, headings, links and blocks. */
final class PageReader {
  private static final Pattern GIVEN_ID = Pattern.compile("\\{#([^{}\\s]+)}$");

  private final LinkReader links;
  private final Place top;
  private final List<Message> notes;
  private final Anchors anchors = new Anchors();
  private final BlockReader blockReader = new BlockReader(anchors, this::markdown);
  private final List<Block> blocks = new ArrayList<>();
  private final Map<Node, Page.Section> sections = new LinkedHashMap<>();
  private final Map<Node, Target> targets = new LinkedHashMap<>();

  PageReader(LinkReader links, Place top, List<Message> notes) {
    this.links = links;
    this.top = top;
    this.notes = notes;
  }

  Page read(String name, Language language, String text) {
    List<String> lines = text.lines().toList();
    FrontMatter front = FrontMatter.read(lines, top, notes);
    String source = String.join("\n", lines.subList(front.lines(), lines.size()));
    Node body = markdown(source, top.down(front.lines()));
    // Only now, so that an id which the author wrote further down keeps its claim.
    sections.replaceAll(
        (heading, section) ->
            section.id().isEmpty()
                ? new Page.Section(
                    section.level(), anchors.derived(section.title()), section.title())
                : section);
    Optional<Page.Section> title = takeTitle(body);
    return new Page(
        name,
        language,
        title.map(Page.Section::title).or(front::title).orElse(name),
        title.map(Page.Section::id).orElse("ft-title"),
        front,
        body,
        List.copyOf(blocks),
        sections,
        anchors.all(),
        targets);
  }

  private Optional<Page.Section> takeTitle(Node body) {
    for (Node node = body.getFirstChild(); node != null; node = node.getNext()) {
      Page.Section section = sections.get(node);
      if (section != null && section.level() == 1 && !section.title().isEmpty()) {
        sections.remove(node);
        node.unlink();
        return Optional.of(section);
      }
    }
    return Optional.empty();
  }

  private Node markdown(String text, Place start) {
    Node document = Markdown.parse(text);
    visitChildren(document, start);
    return document;
  }

  private void visitChildren(Node parent, Place start) {
    Node node = parent.getFirstChild();
    while (node != null) {
      Node next = node.getNext();
      visit(node, start);
      node = next;
    }
  }

  private void visit(Node node, Place start) {
    Place place = start.down(Markdown.lineOf(node));
    if (node instanceof FencedCodeBlock fence) {
      blockReader.read(fence, place).ifPresent(block -> replace(fence, block, place));
    } else if (node instanceof InlineTex tex) {
      replace(tex, new Block.Formula(tex.source(), true), place);
    } else if (node instanceof Heading heading) {
      heading(heading, place);
    } else if (node instanceof SoftLineBreak lineBreak) {
      ChineseText.joinLines(lineBreak);
    } else if (node instanceof StrongEmphasis bold) {
      ChineseText.closeGapAfter(bold);
    } else if (node instanceof Link link) {
      if (LinkReader.staysText(link.getDestination())) {
        spellOut(link, "[", link.getDestination());
        return;
      }
      links.link(link.getDestination(), place).ifPresent(target -> targets.put(link, target));
    } else if (node instanceof Image image) {
      if (LinkReader.isEmbeddedImage(image.getDestination())) {
        return;
      }
      if (LinkReader.staysText(image.getDestination())) {
        spellOut(image, "![", image.getDestination());
      } else {
        targets.put(image, links.image(image.getDestination(), place));
      }
      return;
    }
    visitChildren(node, start);
  }

  private void replace(Node node, Block block, Place place) {
    if (block instanceof Block.Formula formula && !hasPairedBraces(formula.tex())) {
      notes.add(place.says("course.tex-braces"));
    }
    blocks.add(block);
    node.insertBefore(new BlockNode(block, place));
    node.unlink();
  }

  /** KaTeX runs only in the browser, so a build can see just this commonest of slips. */
  private static boolean hasPairedBraces(String tex) {
    String bare = tex.replaceAll("\\\\.|%.*", "");
    return bare.replace("{", "").length() == bare.replace("}", "").length();
  }

  private static void spellOut(Node link, String opening, String destination) {
    link.insertBefore(new Text(opening + Markdown.plainText(link) + "](" + destination + ")"));
    link.unlink();
  }

  private void heading(Heading heading, Place place) {
    String id = "";
    if (heading.getLastChild() instanceof Text last) {
      Matcher given = GIVEN_ID.matcher(last.getLiteral());
      if (given.find()) {
        id = anchors.given(given.group(1), place);
        last.setLiteral(last.getLiteral().substring(0, given.start()).stripTrailing());
      }
    }
    sections.put(
        heading, new Page.Section(heading.getLevel(), id, Markdown.plainText(heading).strip()));
  }
}
