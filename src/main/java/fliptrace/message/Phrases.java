package fliptrace.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Puts messages into one language, from {@code fliptrace/messages/LANGUAGE/FILE.properties}.
 *
 * <p>A phrase may hold <code>{0}</code> for an argument, <code>{0|move|moves}</code> for the word
 * that agrees with it, and {@code [focus:words]} to colour words like the cells with that role.
 * Arguments are never read as phrases. {@code templates/js/phrases.js} does the same in the page.
 */
public final class Phrases {
  private static final Map<Language, Phrases> LOADED = new ConcurrentHashMap<>();

  private final Language language;
  private final Map<String, String> preferred;
  private final Map<String, SortedMap<String, String>> files = new ConcurrentHashMap<>();

  /** A run of text, with the role of the cells that it speaks of, or an empty role. */
  public record Span(String role, String text) {}

  private Phrases(Language language, Map<String, String> preferred) {
    this.language = language;
    this.preferred = preferred;
  }

  public static Phrases in(Language language) {
    return LOADED.computeIfAbsent(language, each -> new Phrases(each, Map.of()));
  }

  /** These phrases, but where one has a twin whose key is {@code prefix} and its own, the twin. */
  public Phrases preferring(String prefix) {
    Map<String, String> twins = new TreeMap<>();
    file(prefix.substring(0, prefix.indexOf('.')))
        .subMap(prefix, prefix + Character.MAX_VALUE)
        .forEach((key, pattern) -> twins.put(key.substring(prefix.length()), pattern));
    return new Phrases(language, twins);
  }

  public Language language() {
    return language;
  }

  public String text(String key, Object... arguments) {
    return text(Message.of(key, arguments));
  }

  public String text(Message message) {
    StringBuilder text = new StringBuilder();
    spans(message).forEach(span -> text.append(span.text()));
    return text.toString();
  }

  public List<Span> spans(Message message) {
    List<Span> spans = new ArrayList<>();
    expand(message, "", spans);
    return spans;
  }

  /** The phrase as written, with its placeholders. */
  public String pattern(String key) {
    String pattern = file(key.substring(0, Math.max(0, key.indexOf('.')))).get(key);
    if (pattern == null) {
      throw new IllegalArgumentException("No " + language.code() + " phrase has the key " + key);
    }
    return pattern;
  }

  /** Every phrase whose key starts with {@code name} and a dot. */
  public SortedMap<String, String> file(String name) {
    return files.computeIfAbsent(name, this::load);
  }

  private SortedMap<String, String> load(String name) {
    SortedMap<String, String> phrases = new TreeMap<>();
    String path = "/fliptrace/messages/" + language.code() + "/" + name + ".properties";
    try (InputStream in = Phrases.class.getResourceAsStream(path)) {
      if (in != null) {
        Properties properties = new Properties();
        properties.load(new InputStreamReader(in, UTF_8));
        properties.forEach((key, value) -> phrases.put(key.toString(), value.toString()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    phrases.replaceAll(preferred::getOrDefault);
    return Collections.unmodifiableSortedMap(phrases);
  }

  private void expand(Message message, String outerRole, List<Span> spans) {
    String pattern = pattern(message.key());
    String role = outerRole;
    boolean inTerm = false;
    int from = 0;
    int at = 0;
    while (at < pattern.length()) {
      char c = pattern.charAt(at);
      int end;
      if (c == '{' && at + 1 < pattern.length() && Character.isDigit(pattern.charAt(at + 1))) {
        end = pattern.indexOf('}', at);
        append(spans, role, pattern.substring(from, at));
        fill(pattern.substring(at + 1, end), message, role, spans);
      } else if (c == '[' && endOfRole(pattern, at) > 0) {
        end = endOfRole(pattern, at);
        append(spans, role, pattern.substring(from, at));
        role = pattern.substring(at + 1, end);
        inTerm = true;
      } else if (c == ']' && inTerm) {
        end = at;
        append(spans, role, pattern.substring(from, at));
        role = outerRole;
        inTerm = false;
      } else {
        at++;
        continue;
      }
      at = end + 1;
      from = at;
    }
    append(spans, role, pattern.substring(from));
  }

  /** Where the colon of {@code [role:} stands, or −1 if this bracket is plain text. */
  private static int endOfRole(String pattern, int bracket) {
    int at = bracket + 1;
    while (at < pattern.length() && pattern.charAt(at) >= 'a' && pattern.charAt(at) <= 'z') {
      at++;
    }
    return at > bracket + 1 && pattern.startsWith(":", at) ? at : -1;
  }

  private void fill(String placeholder, Message message, String role, List<Span> spans) {
    String[] parts = placeholder.split("\\|", -1);
    Object argument = message.arguments().get(Integer.parseInt(parts[0]));
    if (parts.length == 3) {
      append(spans, role, parts[argument.equals("1") ? 1 : 2]);
    } else if (argument instanceof Message inner) {
      expand(inner, role, spans);
    } else {
      append(spans, role, argument.toString());
    }
  }

  private static void append(List<Span> spans, String role, String text) {
    int last = spans.size() - 1;
    if (last >= 0 && spans.get(last).role().equals(role)) {
      spans.set(last, new Span(role, spans.get(last).text() + text));
    } else if (!text.isEmpty()) {
      spans.add(new Span(role, text));
    }
  }
}
