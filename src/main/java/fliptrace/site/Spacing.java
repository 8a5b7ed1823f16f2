package fliptrace.site;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Drops the spaces and comments that a browser does not need. It renames nothing, and keeps every
 * line break that could end a statement.
 */
final class Spacing {
  private static final String STRING = "'(?:[^'\\\\\\n]++|\\\\.)*+'|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
  private static final String SUBSTITUTION = "\\$\\{(?:[^{}`]++|`[^`]*+`|\\{[^{}]*+})*+}";
  private static final String TEMPLATE = "`(?:[^`\\\\$]++|\\\\.|" + SUBSTITUTION + "|\\$)*+`";

  /** A slash divides unless it stands where a value must start. */
  private static final String REGEX =
      "(?<=[(\\[,=:!&|?>]\\s?|return )/(?![*/])(?:[^/\\\\\\[\\n]++|\\\\.|\\[(?:[^\\]\\\\]|\\\\.)*+])++/";

  private static final String GAP = "((?:\\s++|/\\*[\\s\\S]*?\\*/|//.*+)++)";
  private static final Pattern SCRIPT =
      Pattern.compile(String.join("|", STRING, TEMPLATE, REGEX, GAP));
  private static final Pattern STYLE =
      Pattern.compile(
          "(" + STRING + "|/\\*[\\s\\S]*?\\*/)|;?\\s*+(})\\s*+|\\s*+([{;,>])\\s*+|(:)\\s++");

  private Spacing() {}

  static String trimStyle(String css) {
    return STYLE.matcher(css).replaceAll("$1$2$3$4");
  }

  static String trimScript(String script) {
    return SCRIPT
        .matcher(script)
        .replaceAll(
            found ->
                found.group(1) == null
                    ? Matcher.quoteReplacement(found.group())
                    : needed(script, found));
  }

  private static String needed(String script, MatchResult gap) {
    if (gap.start() == 0 || gap.end() == script.length()) {
      return "";
    }
    char before = script.charAt(gap.start() - 1);
    char after = script.charAt(gap.end());
    if (gap.group().contains("\n")) {
      return "{([,;".indexOf(before) >= 0 || "})]".indexOf(after) >= 0 ? "" : "\n";
    }
    boolean wouldJoin =
        ((isInWord(before) || before == '/') && isInWord(after))
            || (before == after && "+-/".indexOf(before) >= 0);
    return wouldJoin ? " " : "";
  }

  private static boolean isInWord(char c) {
    return Character.isJavaIdentifierPart(c) || c == '#';
  }
}
