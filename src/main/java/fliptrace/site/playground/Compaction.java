package fliptrace.site.playground;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes TeaVM's minified script compress better. TeaVM gives every field of the program a name of
 * its own; here each class that nothing extends calls its fields {@code $a}, {@code $b} and so on.
 * Inherited fields keep their names, so no object gets one name twice. A constructor in any other
 * form than the one read here is left alone.
 */
final class Compaction {
  private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
  private static final Pattern LINE_BREAK = Pattern.compile("(?<![\\w$+-])\\n|\\n(?![\\w$+-])");
  private static final Pattern CONSTRUCTOR =
      Pattern.compile(
          "function ([\\w$]+)\\(\\)\\{(?:let a=this;)?(?:[\\w$]+\\.call\\((?:a|this)\\);)?"
              + "((?:(?:a|this)\\.[\\w$]+=[\\w$.]+;)++)}");
  private static final Pattern FIELD = Pattern.compile("\\.([a-zA-Z][\\w$]*)=");

  /** The runtime's function that makes the constructor of a class without fields of its own. */
  private static final Pattern CLASS_MAKER = Pattern.compile("([\\w$]++)=superclass=>");

  private static final Pattern PROPERTY = Pattern.compile(STRING + "|(?<!\\.)\\.([a-zA-Z][\\w$]*)");

  /** JavaScript's own properties that are short enough to be a field's name by chance. */
  private static final Set<String> BUILT_IN = Set.of("at", "is", "of", "E", "PI");

  private static final int LETTERS = 26;

  private Compaction() {}

  static String of(String compiled) {
    String script = LINE_BREAK.matcher(compiled).replaceAll("");
    Map<String, String> names = sharedNames(script);
    return PROPERTY
        .matcher(script)
        .replaceAll(
            found -> Matcher.quoteReplacement(names.getOrDefault(found.group(1), found.group())));
  }

  private static Map<String, String> sharedNames(String script) {
    Set<String> extended = superclasses(script);
    Map<String, String> names = new HashMap<>();
    for (Matcher type = CONSTRUCTOR.matcher(script); type.find(); ) {
      if (!extended.contains(type.group(1))) {
        Matcher field = FIELD.matcher(type.group(2));
        for (int at = 0; at < LETTERS && field.find(); at++) {
          names.put(field.group(1), ".$" + (char) ('a' + at));
        }
      }
    }
    names.keySet().removeAll(BUILT_IN);
    return names;
  }

  /** A superclass is called by its subclass's constructor, or given to the class maker. */
  private static Set<String> superclasses(String script) {
    Matcher maker = CLASS_MAKER.matcher(script);
    if (!maker.find()) {
      throw new IllegalStateException("This version of TeaVM declares classes in another way");
    }
    String made = "=" + Pattern.quote(maker.group(1)) + "\\(([\\w$]++)\\)";
    return Pattern.compile("([\\w$]++)\\.call\\(|" + made)
        .matcher(script)
        .results()
        .map(found -> found.group(found.group(1) == null ? 2 : 1))
        .collect(Collectors.toSet());
  }
}
