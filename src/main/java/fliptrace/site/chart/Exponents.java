package fliptrace.site.chart;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a formula's exponents: Unicode's own are too small to tell n³ from n⁵ on a projector. */
public final class Exponents {
  private static final Pattern EXPONENT = Pattern.compile("\\^\\(([^)]*)\\)|[⁰¹²³⁴-⁹ⁿ]+");

  /** Text on the line, and the exponent after it, which may be empty. */
  public record Part(String base, String exponent) {}

  private Exponents() {}

  /** Reads both {@code n³} and {@code 2^(n²)}. */
  static List<Part> in(String text) {
    List<Part> parts = new ArrayList<>();
    Matcher found = EXPONENT.matcher(text);
    int done = 0;
    while (found.find()) {
      String exponent =
          found.group(1) != null
              ? found.group(1)
              : Normalizer.normalize(found.group(), Normalizer.Form.NFKC);
      parts.add(new Part(text.substring(done, found.start()), exponent));
      done = found.end();
    }
    parts.add(new Part(text.substring(done), ""));
    return parts;
  }
}
