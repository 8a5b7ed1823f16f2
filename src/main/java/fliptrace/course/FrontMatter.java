package fliptrace.course;

import fliptrace.board.Board;
import fliptrace.catalog.Catalog;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Limit;
import fliptrace.puzzle.Puzzle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * The fields between two {@code ---} at the top of a page.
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

  static FrontMatter read(Source page, Report report) {
    Fields fields = Fields.read(page, report);
    return new FrontMatter(
        fields.length(),
        setting(fields, "order", report, FrontMatter::order).orElse(Integer.MAX_VALUE),
        setting(fields, "group", report, Group::named).orElse(Group.LESSONS),
        words(fields, "title"),
        words(fields, "nav"),
        words(fields, "summary"),
        picture(fields, report));
  }

  private static Optional<String> words(Fields fields, String name) {
    return fields
        .get(name)
        .map(field -> Comments.without(field.text()).replace('\n', ' '))
        .filter(words -> !words.isEmpty());
  }

  private static <T> Optional<T> setting(
      Fields fields, String name, Report report, BiFunction<String, Place, T> reader) {
    return fields
        .get(name)
        .filter(field -> !field.yaml().isEmpty())
        .flatMap(
            field ->
                report.attempt(field.place(), () -> reader.apply(field.yaml(), field.place())));
  }

  private static int order(String value, Place place) {
    if (!value.matches("-?[0-9]{1,9}")) {
      throw place.refusal("course.not-number", "order", value);
    }
    return Integer.parseInt(value);
  }

  private static Optional<Example> picture(Fields fields, Report report) {
    Optional<Fields.Field> named = fields.get("puzzle").filter(field -> !field.yaml().isEmpty());
    Optional<Fields.Field> drawn = fields.get("board");
    if (named.isPresent() != drawn.isPresent()) {
      report.mistake(named.or(() -> drawn).orElseThrow().place(), "course.front.picture");
    }
    return setting(fields, "puzzle", report, (id, place) -> place.blame(() -> Catalog.puzzle(id)))
        .flatMap(puzzle -> withModulus(puzzle, fields, report))
        .flatMap(
            puzzle ->
                drawn.flatMap(
                    field -> report.attempt(field.place(), () -> example(puzzle, field))));
  }

  private static Optional<Puzzle> withModulus(Puzzle puzzle, Fields fields, Report report) {
    BiFunction<String, Place, Puzzle> reader =
        (text, place) -> {
          int modulus = Options.number("mod", text, place);
          return place.blame(() -> puzzle.withModulus(modulus));
        };
    return fields.get("mod").filter(field -> !field.yaml().isEmpty()).isPresent()
        ? setting(fields, "mod", report, reader)
        : Optional.of(puzzle);
  }

  private static Example example(Puzzle puzzle, Fields.Field field) {
    Board board;
    try {
      board = BoardText.inLine(field.text(), puzzle, field.place());
    } catch (RefusalException asWritten) {
      // A # may be a cell, so it starts a comment only if it cannot be one.
      if (field.yaml().isEmpty()) {
        throw asWritten;
      }
      board = BoardText.inLine(field.yaml(), puzzle, field.place());
    }
    Example example = Example.of(puzzle, board);
    BoardText.require(PICTURE, example.pictured(), field.place());
    return example;
  }
}
