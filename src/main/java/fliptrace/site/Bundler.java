package fliptrace.site;

import fliptrace.message.RefusalException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins a theme's stylesheets and its JavaScript modules, because a page opened from a folder may
 * not import modules and generating a site must not need Node.
 *
 * <p>It reads only the forms that the theme uses: {@code @import "a.css";}, <code>
 * import { a } from './b.js';</code>, and {@code export} before a function, class or constant.
 */
public final class Bundler {
  private static final Pattern COMMENT_OR_IMPORT =
      Pattern.compile("(?s)/\\*.*?\\*/|@import \"([\\w-]+\\.css)\";\\n?");
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import (\\{[^}]*}) from '\\./([\\w-]+\\.js)';");
  private static final Pattern EXPORT =
      Pattern.compile("(?m)^export ((?:async )?(?:function|class|const) (\\w+))");
  private static final Pattern UNREAD = Pattern.compile("(?m)^(import|export) .*");

  private final Theme theme;

  public Bundler(Theme theme) {
    this.theme = theme;
  }

  /** A file of {@code css/} with its imports in place. */
  public String stylesheet(String name) {
    return stylesheet(name, new HashSet<>());
  }

  private String stylesheet(String name, Set<String> importers) {
    if (!importers.add(name)) {
      throw new RefusalException("theme.import-cycle", name);
    }
    String whole =
        COMMENT_OR_IMPORT
            .matcher(theme.text("css/" + name))
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        found.group(1) == null
                            ? found.group()
                            : stylesheet(found.group(1), importers)));
    importers.remove(name);
    return whole;
  }

  /** A module of {@code js/} with all that it imports, less what the page has already loaded. */
  public String script(String entry, String... loadedEntries) {
    Set<String> seen = new HashSet<>();
    for (String loaded : loadedEntries) {
      append(loaded, seen, new StringBuilder());
    }
    StringBuilder script = new StringBuilder("'use strict';\nself.fliptraceModules ??= {};\n");
    append(entry, seen, script);
    return script.toString();
  }

  private void append(String name, Set<String> seen, StringBuilder script) {
    if (!seen.add(name)) {
      return;
    }
    String source = theme.text("js/" + name);
    IMPORT.matcher(source).results().forEach(found -> append(found.group(2), seen, script));
    List<String> exports = new ArrayList<>();
    EXPORT.matcher(source).results().forEach(found -> exports.add(found.group(2)));
    String body = IMPORT.matcher(source).replaceAll("const $1 = fliptraceModules['$2'];");
    body = EXPORT.matcher(body).replaceAll("$1");
    Matcher unread = UNREAD.matcher(body);
    if (unread.find()) {
      throw new RefusalException("theme.module-form", name, unread.group());
    }
    script.append("fliptraceModules['").append(name).append("'] = (() => {\n").append(body);
    script.append("\nreturn {").append(String.join(", ", exports)).append("};\n})();\n");
  }
}
