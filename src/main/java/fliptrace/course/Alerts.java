package fliptrace.course;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/** Finds GitHub's alerts. */
final class Alerts {
  private static final Pattern KIND =
      Pattern.compile("(?i)\\[!(note|tip|important|warning|caution)]\\s*");

  private Alerts() {}

  /** The alert that has taken the quotation's place, or else the quotation. */
  static Node replace(BlockQuote quote) {
    if (!(quote.getFirstChild() instanceof Paragraph first
        && first.getFirstChild() instanceof Text label)) {
      return quote;
    }
    Matcher kind = KIND.matcher(label.getLiteral());
    Node after = label.getNext();
    if (!kind.matches()
        || !(after == null || after instanceof SoftLineBreak || after instanceof HardLineBreak)) {
      return quote;
    }
    label.unlink();
    (after == null ? first : after).unlink();
    Node alert = new Markup.Alert(kind.group(1).toLowerCase(Locale.ROOT));
    quote.insertBefore(alert);
    Markdown.children(quote).forEach(alert::appendChild);
    quote.unlink();
    return alert;
  }
}
