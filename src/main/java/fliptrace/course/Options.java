package fliptrace.course;

import fliptrace.catalog.Catalog;
import fliptrace.message.Message;
import fliptrace.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words after a block's kind: a puzzle, {@code name=value}, {@code name="a b"} or a flag. */
final class Options {
  private static final Pattern WORD =
      Pattern.compile(
          "(?U)\\s*([^\\s=]+)(?:=(?:\"([^\"]*)\"|'([^']*)'|“([^”]*)”|([^\\s\"'“]\\S*)))?(?=\\s|$)");
  private static final int UNQUOTED = 5;

  private final String kind;
  private final Place place;
  private final Map<String, Optional<String>> unread = new LinkedHashMap<>();
  private final List<String> known = new ArrayList<>();

  /** The words that may be the rest of a title or caption without its quotes. */
  private final List<String> afterBareWords = new ArrayList<>();

  Options(String kind, String words, Place place) {
    this.kind = kind;
    this.place = place;
    Matcher word = WORD.matcher(words);
    boolean bare = false;
    for (int at = 0; at < words.length(); at = word.end()) {
      if (!word.region(at, words.length()).lookingAt()) {
        throw place.refusal("course.option.form", words.substring(at).strip());
      }
      Optional<String> value = Optional.empty();
      for (int group = 2; group <= word.groupCount(); group++) {
        value = word.group(group) == null ? value : Optional.of(word.group(group));
      }
      if (bare && value.isEmpty()) {
        afterBareWords.add(word.group(1));
      }
      bare = word.group(UNQUOTED) != null;
      if (unread.put(word.group(1), value) != null) {
        throw place.refusal("course.twice", word.group(1));
      }
    }
  }

  /** The puzzle that the first word names, with the modulus of {@code mod=}. */
  Puzzle puzzle() {
    String id = unread.keySet().stream().findFirst().orElse("");
    Optional<String> value = unread.remove(id);
    if (value == null || value.isPresent()) {
      List<String> ids = Catalog.puzzles().stream().map(Puzzle::id).toList();
      throw place.refusal("course.block.no-puzzle", kind, Message.list(ids));
    }
    Puzzle puzzle = place.blame(() -> Catalog.puzzle(id));
    return number("mod").map(mod -> place.blame(() -> puzzle.withModulus(mod))).orElse(puzzle);
  }

  Optional<String> text(String name) {
    known.add(name);
    Optional<String> value = unread.remove(name);
    if (value != null && value.isEmpty()) {
      throw place.refusal("course.option.needs-value", name);
    }
    return value == null ? Optional.empty() : value.filter(text -> !text.isBlank());
  }

  Optional<Integer> number(String name) {
    return text(name).map(text -> number(name, text, place));
  }

  static int number(String name, String text, Place place) {
    if (!text.matches("[0-9]{1,9}")) {
      throw place.refusal("course.not-number", name, text);
    }
    return Integer.parseInt(text);
  }

  Optional<String> oneOf(String name, List<String> choices) {
    Optional<String> value = text(name);
    if (value.isPresent() && !choices.contains(value.get())) {
      throw place.refusal("course.one-of", name, value.get(), Message.list(choices));
    }
    return value;
  }

  boolean flag(String name) {
    known.add(name);
    Optional<String> value = unread.remove(name);
    if (value != null && value.isPresent()) {
      throw place.refusal("course.option.no-value", name);
    }
    return value != null;
  }

  /** Refuses any word that nothing asked for. */
  void finish() {
    Optional<String> stray = unread.keySet().stream().findFirst();
    if (stray.isPresent()) {
      Message unknown = Message.of("course.option.unknown", kind, stray.get(), Message.list(known));
      throw afterBareWords.contains(stray.get())
          ? place.refusal("common.sentences", unknown, Message.of("course.option.quotes"))
          : place.refusal("common.text", unknown);
    }
  }
}
