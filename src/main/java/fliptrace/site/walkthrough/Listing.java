package fliptrace.site.walkthrough;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The lines of a solver's real source between {@code // begin listing} and {@code // end listing},
 * without its reports to {@code events}. A line that ends in {@code // step: label} can be lit.
 *
 * @param source as a method names it, such as {@code puzzle/refrigerator/Marks}
 */
public record Listing(String source, List<Line> lines) {
  private static final Map<String, Listing> CUT = new ConcurrentHashMap<>();
  private static final Pattern REGION =
      Pattern.compile("(?s)// begin listing\\n(.*?)\\n\\s*// end listing");
  private static final Pattern REPORT = Pattern.compile("(?m)^ *events\\.[^;]*;\\n");
  private static final Pattern LISTENER =
      Pattern.compile(",\\s*(?:(?:\\w+\\.)?Events events|events(?:::count)?)(?=\\))");
  private static final Pattern LABEL = Pattern.compile(" *// step: ([\\w-]+)$");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>//.*|/\\*.*|^ *\\*.*)|\\b(?:static|private|final|void|int|long|byte|boolean"
              + "|new|for|while|do|if|else|return|continue|break|true|false)\\b");

  /** A line with its step label, or an empty one. */
  public record Line(String label, List<Token> tokens) {}

  /** A run of source text that is a {@code comment}, a {@code keyword}, or of the empty kind. */
  public record Token(String kind, String text) {}

  public static Listing of(String source) {
    return CUT.computeIfAbsent(source, name -> cut(name, read(name)));
  }

  public String fileName() {
    return source.substring(source.lastIndexOf('/') + 1) + ".java";
  }

  public List<String> labels() {
    return lines.stream().map(Line::label).filter(label -> !label.isEmpty()).toList();
  }

  static Listing cut(String source, String java) {
    List<String> regions = REGION.matcher(java).results().map(found -> found.group(1)).toList();
    if (regions.isEmpty()) {
      throw new IllegalStateException(source + ".java marks no listing");
    }
    String shown = REPORT.matcher(String.join("\n\n", regions) + "\n").replaceAll("");
    List<Line> lines = new ArrayList<>();
    for (String line :
        LISTENER.matcher(shown).replaceAll("").stripTrailing().stripIndent().split("\n", -1)) {
      Matcher label = LABEL.matcher(line);
      lines.add(
          label.find()
              ? new Line(label.group(1), tokens(line.substring(0, label.start())))
              : new Line("", tokens(line)));
    }
    return new Listing(source, lines);
  }

  private static List<Token> tokens(String line) {
    List<Token> tokens = new ArrayList<>();
    int from = 0;
    for (Matcher token = TOKEN.matcher(line); token.find(); from = token.end()) {
      tokens.add(new Token("", line.substring(from, token.start())));
      tokens.add(new Token(token.group("comment") == null ? "keyword" : "comment", token.group()));
    }
    tokens.add(new Token("", line.substring(from)));
    return tokens;
  }

  private static String read(String source) {
    try (InputStream in =
        Listing.class.getResourceAsStream("/fliptrace/sources/" + source + ".java")) {
      if (in == null) {
        throw new IllegalStateException("The jar holds no source for " + source);
      }
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
