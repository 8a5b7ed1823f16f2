package fliptrace.course;

import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Finds a page's front matter and its fields. Each goes to the YAML parser alone, because courses
 * hold lines that YAML would refuse or cut short, such as {@code title: Part 1: Problem #3}.
 */
final class Fields {
  private static final List<String> NAMES =
      List.of("order", "group", "title", "nav", "summary", "puzzle", "mod", "board");
  private static final Pattern PLAIN_FIELD = Pattern.compile("(?s)[\\w-]+\\s*[:：].*");
  private static final Pattern FIELD =
      Pattern.compile("(?s)([\"']?)([\\w-]+|[\\p{L}\\p{N}_][\\p{L}\\p{N}_. -]*?)\\1\\s*[:：](.*)");
  private static final Pattern SURELY_YAML = Pattern.compile("[a-z][\\w-]*:(\\s.*)?|[\\s-].*");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"|'[^']*'");
  private static final Pattern QUOTED_AS_YAML = Pattern.compile("([\"']).*\\1(\\s+#\\s.*)?");

  /**
   * One field.
   *
   * @param text its value as words, in which {@code #} is a character like any other
   * @param yaml its value as YAML reads it, or else its text
   */
  record Field(Place place, String text, String yaml) {}

  private final Map<String, Field> fields = new HashMap<>();
  private final Report report;
  private int length;

  private Fields(Report report) {
    this.report = report;
  }

  static Fields read(Source page, Report report) {
    Fields fields = new Fields(report);
    fields.find(page);
    return fields;
  }

  /** How many lines of the file the front matter takes. */
  int length() {
    return length;
  }

  Optional<Field> get(String name) {
    return Optional.ofNullable(fields.get(name)).filter(field -> !field.text().isEmpty());
  }

  static boolean isRule(String line) {
    return line.stripTrailing().equals("---");
  }

  private void find(Source page) {
    List<String> lines = page.lines();
    int open = (int) lines.stream().takeWhile(String::isBlank).count();
    if (open + 1 >= lines.size() || !isRule(lines.get(open))) {
      return;
    }
    List<String> inner = lines.stream().skip(open + 1).takeWhile(line -> !isRule(line)).toList();
    int close = open + 1 + inner.size();
    boolean certain = open == 0 && (inner.isEmpty() || PLAIN_FIELD.matcher(inner.get(0)).matches());
    if (close == lines.size()) {
      if (certain) {
        report.mistake(page.places().get(0), "course.front.open");
      }
      return;
    }
    inner = unindented(inner);
    if (certain || looksLikeFields(inner)) {
      length = close + 1;
      List<Place> places = page.places().subList(open + 1, close);
      if (!certain) {
        places.forEach(report::forgive);
      }
      split(new Source(inner, places));
    }
  }

  private static List<String> unindented(List<String> lines) {
    int indent =
        lines.stream()
            .filter(line -> !isComment(line))
            .mapToInt(line -> line.length() - line.stripLeading().length())
            .min()
            .orElse(0);
    return lines.stream().map(line -> isComment(line) ? line : line.substring(indent)).toList();
  }

  /** Otherwise they are the page's text, between two rules across it. */
  private static boolean looksLikeFields(List<String> lines) {
    List<String> content = lines.stream().filter(line -> !isComment(line.strip())).toList();
    return !content.isEmpty()
        && FIELD.matcher(content.get(0)).matches()
        && (content.stream().allMatch(SURELY_YAML.asMatchPredicate())
            || content.stream()
                .map(FIELD::matcher)
                .anyMatch(field -> field.matches() && NAMES.contains(field.group(2))));
  }

  private static boolean isComment(String line) {
    return line.isBlank() || line.startsWith("#");
  }

  private void split(Source front) {
    List<String> lines = front.lines();
    int end;
    for (int at = 0; at < lines.size(); at = end) {
      end = at + 1;
      while (end < lines.size() && !FIELD.matcher(lines.get(end)).matches()) {
        end++;
      }
      Matcher field = FIELD.matcher(lines.get(at));
      if (field.matches()) {
        add(field.group(2), field.group(3).strip(), front.before(end).from(at));
      }
    }
  }

  private void add(String name, String written, Source entry) {
    Place place = entry.places().get(0);
    if (!NAMES.contains(name)) {
      // Files kept for another site generator hold its fields too.
      report.note(place, "course.front.unknown", name, Message.list(NAMES));
      return;
    }
    Source below = entry.from(1);
    int next = (int) below.lines().stream().takeWhile(Fields::isComment).count();
    boolean continued = next < below.lines().size();
    Optional<String> yaml = scalar(written + "\n" + below.text());
    String text = written;
    if (continued && yaml.isEmpty()) {
      report.mistake(
          below.places().get(next), "course.front.line", below.lines().get(next).strip());
      text = written.matches("[>|][-+]?") ? "" : written;
    } else if (!continued && QUOTED.matcher(written).matches()) {
      text = written.substring(1, written.length() - 1);
    } else if (continued || QUOTED_AS_YAML.matcher(written).matches()) {
      text = yaml.orElse(written);
    }
    if (fields.putIfAbsent(name, new Field(place, text, yaml.orElse(text))) != null) {
      report.mistake(place, "course.twice", name);
    }
  }

  /** Always as text, so that 010 is not ten. Nothing for a list, or for what is not YAML. */
  private static Optional<String> scalar(String value) {
    List<String> scalars = new ArrayList<>();
    int collections = 0;
    try {
      for (Event event : new Parse(LoadSettings.builder().build()).parseString("name: " + value)) {
        if (event instanceof ScalarEvent scalar) {
          scalars.add(scalar.getValue());
        } else if (event instanceof CollectionStartEvent && ++collections > 1) {
          return Optional.empty();
        }
      }
    } catch (YamlEngineException | IllegalArgumentException notYaml) {
      return Optional.empty();
    }
    return scalars.size() == 2 ? Optional.of(scalars.get(1).strip()) : Optional.empty();
  }
}
