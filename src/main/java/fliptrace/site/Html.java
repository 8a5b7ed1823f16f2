package fliptrace.site;

/** Markup that a template or a library made safe. Templates escape every other value. */
public record Html(String markup) {
  public static final Html EMPTY = new Html("");

  public static Html escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      switch (c) {
        case '&' -> escaped.append("&amp;");
        case '<' -> escaped.append("&lt;");
        case '>' -> escaped.append("&gt;");
        case '"' -> escaped.append("&quot;");
        case '\'' -> escaped.append("&#39;");
        default -> escaped.append(c);
      }
    }
    return new Html(escaped.toString());
  }

  /** Maps, lists, strings and numbers as JSON that cannot end the script element around it. */
  public static Html json(Object tree) {
    return new Html(Json.write(tree).replace("<", "\\u003c"));
  }

  @Override
  public String toString() {
    return markup;
  }
}
