package fliptrace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The browser's page as Chromium prints it to PDF. */
public record Printout(String pdf) {
  private static final Pattern PAGE_SIZE = Pattern.compile("/MediaBox \\[0 0 ([\\d.]+) ([\\d.]+)]");

  /** Upright paper, in inches. */
  public enum Paper {
    A4(8.27, 11.69),
    LETTER(8.5, 11);

    private final double width;
    private final double height;

    Paper(double width, double height) {
      this.width = width;
      this.height = height;
    }
  }

  public static Printout of(Browser browser, Paper paper) {
    Map<String, Object> settings =
        Map.of("paperWidth", paper.width, "paperHeight", paper.height, "preferCSSPageSize", true);
    String data =
        (String) browser.driver().executeCdpCommand("Page.printToPDF", settings).get("data");
    return new Printout(new String(Base64.getDecoder().decode(data), ISO_8859_1));
  }

  /** For each page, {@code portrait} or {@code landscape}. */
  public List<String> pages() {
    return PAGE_SIZE
        .matcher(pdf)
        .results()
        .map(size -> Double.parseDouble(size.group(1)) > Double.parseDouble(size.group(2)))
        .map(wide -> wide ? "landscape" : "portrait")
        .toList();
  }
}
