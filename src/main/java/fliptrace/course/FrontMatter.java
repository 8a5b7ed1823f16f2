package fliptrace.course;

import fliptrace.catalog.Catalog;
import fliptrace.message.Message;
import fliptrace.puzzle.Limit;
import fliptrace.puzzle.Puzzle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code name: value} lines between two {@code ---} at the top of a page.
 *
 * @param lines how many lines of the file it takes
 */
public record FrontMatter(
    int lines,
    int order,
    Group group,
    Optional<String> title,
    Optional<String> nav,
    Optional<String> summary,
    Optional<Example> picture) {
  static final Limit PICTURE = Limit.sides(8);

  private static final List<String> NAMES =
      List.of("order", "group", "title", "nav", "summary", "puzzle", "board");
  private static final Pattern FIELD = Pattern.compile("([\\w-]+)\\s*[:：](.*)", Pattern.DOTALL);

  /** Where a page is listed. */
  public enum Group {
    LESSONS,
    MORE;

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }

    static Group named(String id, Place place) {
      for (Group group : values()) {
        if (group.id().equals(id)) {
          return group;
        }
      }
      throw place.refusal("course.one-of", "group", id, Message.list(List.of("lessons", "more")));
    }
  }

  private record Field(String value, Place place) {}

  static FrontMatter read(List<String> lines, Place top, List<Message> notes) {
    int length = length(lines, top);
    Map<String, Field> fields = new HashMap<>();
    boolean inForeignField = false;
    for (int at = 1; at < length - 1; at++) {
      String line = lines.get(at);
      Matcher field = FIELD.matcher(line);
      Place place = top.down(at);
      if (!field.matches()) {
        if (!inForeignField && !line.isBlank() && !line.startsWith("#")) {
          throw place.refusal("course.front.line", line.strip());
        }
        continue;
      }
      // Files kept for another site generator hold its fields too.
      String name = field.group(1);
      inForeignField = !NAMES.contains(name);
      if (inForeignField) {
        notes.add(place.says("course.front.unknown", name, Message.list(NAMES)));
      } else if (fields.put(name, new Field(unquoted(field.group(2).strip()), place)) != null) {
        throw place.refusal("course.twice", name);
      }
    }
    fields.values().removeIf(field -> field.value().isEmpty());
    return new FrontMatter(
        length,
        field(fields, "order").map(FrontMatter::order).orElse(Integer.MAX_VALUE),
        field(fields, "group").map(f -> Group.named(f.value(), f.place())).orElse(Group.LESSONS),
        field(fields, "title").map(Field::value),
        field(fields, "nav").map(Field::value),
        field(fields, "summary").map(Field::value),
        picture(field(fields, "puzzle"), field(fields, "board")));
  }

  /** A {@code ---} that no field follows is a rule across the page. */
  private static int length(List<String> lines, Place top) {
    if (lines.size() < 2
        || !isRule(lines.get(0))
        || !(isRule(lines.get(1)) || FIELD.matcher(lines.get(1)).matches())) {
      return 0;
    }
    for (int at = 1; at < lines.size(); at++) {
      if (isRule(lines.get(at))) {
        return at + 1;
      }
    }
    throw top.refusal("course.front.open");
  }

  static boolean isRule(String line) {
    return line.stripTrailing().equals("---");
  }

  private static Optional<Field> field(Map<String, Field> fields, String name) {
    return Optional.ofNullable(fields.get(name));
  }

  private static String unquoted(String value) {
    boolean quoted = value.matches("\"[^\"]*\"|'[^']*'");
    return quoted ? value.substring(1, value.length() - 1) : value;
  }

  private static int order(Field field) {
    if (!field.value().matches("-?[0-9]{1,9}")) {
      throw field.place().refusal("course.not-number", "order", field.value());
    }
    return Integer.parseInt(field.value());
  }

  private static Optional<Example> picture(Optional<Field> named, Optional<Field> drawn) {
    if (named.isEmpty() || drawn.isEmpty()) {
      Optional<Field> lone = named.or(() -> drawn);
      if (lone.isPresent()) {
        throw lone.get().place().refusal("course.front.picture");
      }
      return Optional.empty();
    }
    Puzzle puzzle = named.get().place().blame(() -> Catalog.puzzle(named.get().value()));
    Place place = drawn.get().place();
    Example example = Example.of(puzzle, BoardText.inLine(drawn.get().value(), puzzle, place));
    BoardText.require(PICTURE, example.board().shape(), place);
    return Optional.of(example);
  }
}
