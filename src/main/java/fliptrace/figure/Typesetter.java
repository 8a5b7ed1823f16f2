package fliptrace.figure;

import fliptrace.message.Phrases;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sets the mathematics in a text, as {@code templates/js/typeset.js} does in the page. */
public final class Typesetter {
  private static final Pattern SCRIPT = Pattern.compile("(x?)([₀-₉]+)|[⁰¹²³⁴-⁹]+");
  private static final Pattern FORMULA =
      Pattern.compile(
          "\\(\\d+, \\d+\\)|\\(?mod \\d+|[\\w₀-₉⁰¹²³⁴-⁹()·+−]+(?: [-+−×·=≡] [\\w₀-₉⁰¹²³⁴-⁹()·+−]+)+");
  private static final int LONGEST_UNBROKEN = 26;
  private static final int COLOURS = 5;

  /**
   * Plain text, or a raised or lowered number.
   *
   * @param tag {@code sub}, {@code sup}, or empty for plain text
   * @param unknown the class that colours the x whose subscript this is, or empty
   */
  public record Piece(String tag, String unknown, String text) {}

  /** Small digits become real scripts, as fonts draw their own too small to read. */
  public List<Piece> pieces(String text) {
    List<Piece> pieces = new ArrayList<>();
    Matcher script = SCRIPT.matcher(text);
    int from = 0;
    while (script.find()) {
      pieces.add(new Piece("", "", text.substring(from, script.start())));
      boolean lowered = script.group(2) != null;
      String digits = Normalizer.normalize(script.group(lowered ? 2 : 0), Normalizer.Form.NFKC);
      int colour = (digits.charAt(digits.length() - 1) - '0') % COLOURS;
      String unknown = "x".equals(script.group(1)) ? "u" + colour : "";
      pieces.add(new Piece(lowered ? "sub" : "sup", unknown, digits));
      from = script.end();
    }
    pieces.add(new Piece("", "", text.substring(from)));
    return pieces;
  }

  /** The same spans, with no break left inside a short formula or a cell's coordinates. */
  public List<Phrases.Span> unbroken(List<Phrases.Span> spans) {
    StringBuilder whole = new StringBuilder();
    spans.forEach(span -> whole.append(span.text()));
    String glued =
        FORMULA
            .matcher(whole)
            .replaceAll(
                found ->
                    found.group().length() > LONGEST_UNBROKEN
                        ? found.group()
                        : found.group().replace(' ', '\u00A0'));
    List<Phrases.Span> result = new ArrayList<>();
    int from = 0;
    for (Phrases.Span span : spans) {
      result.add(new Phrases.Span(span.role(), glued.substring(from, from + span.text().length())));
      from += span.text().length();
    }
    return result;
  }
}
