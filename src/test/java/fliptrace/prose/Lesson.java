package fliptrace.prose;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A built-in page in both languages. Tests take their boards from it, compute a value, and assert
 * that the sentence carrying that value stands on the page, so a change to either side fails.
 */
record Lesson(String name, String english, String chinese) {
  static final Path FOLDER = Path.of("src/lessons");
  private static final Pattern BLOCK =
      Pattern.compile("(?m)^```((?:walkthrough|play|board) .*)\n(.*)\n");

  static Lesson named(String name) {
    return new Lesson(name, read("en", name), read("zh", name));
  }

  private static String read(String language, String name) {
    try {
      return Files.readString(FOLDER.resolve(language).resolve(name + ".md"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Both fragments stand in the prose, with {0}, {1}, … filled in and emphasis and links ignored.
   */
  void says(String inEnglish, String inChinese, Object... values) {
    holds("en", english, inEnglish, ", ", values);
    holds("zh", chinese, inChinese, "、", values);
  }

  /** A table row that is the same in both languages. */
  void tabulates(Object... cells) {
    String row = "| " + join(List.of(cells), " | ") + " |";
    says(row, row);
  }

  private void holds(String language, String page, String fragment, String comma, Object[] values) {
    String expected = fragment;
    for (int i = 0; i < values.length; i++) {
      expected = expected.replace("{" + i + "}", write(values[i], comma));
    }
    String prose = page.replaceAll("\\[([^]]*)]\\([^)]*\\)", "$1").replaceAll("[*`]", "");
    // "6 turns" must not pass for "16 turns".
    Pattern whole = Pattern.compile("(?<![0-9])" + Pattern.quote(expected) + "(?![0-9])");
    assertThat(whole.matcher(prose).find())
        .as("%s/%s.md says “%s”", language, name, expected)
        .isTrue();
  }

  private static String write(Object value, String comma) {
    if (value instanceof List<?> list) {
      return join(list, comma);
    }
    boolean whole = value instanceof Integer || value instanceof Long;
    return whole
        ? String.format(Locale.ROOT, "%,d", ((Number) value).longValue())
        : value.toString();
  }

  private static String join(List<?> values, String between) {
    return values.stream().map(value -> write(value, between)).collect(Collectors.joining(between));
  }

  Board playable() {
    return block("play ", 0).board();
  }

  /** The still picture whose English caption starts so. */
  Board picture(String caption) {
    return pictures(caption).get(0);
  }

  List<Board> pictures(String caption) {
    return blocks(english, "caption=\"" + caption).stream().map(Block::board).toList();
  }

  /** The pictures in an exercise's question and answer; exercises count from 1. */
  List<Board> exercise(int number) {
    String text = english.split("(?m)^`+exercise$", -1)[number];
    return blocks(text, "board ").stream().map(Block::board).toList();
  }

  Block walkthrough(String id) {
    return block(" id=" + id + " ", 0);
  }

  private Block block(String part, int index) {
    return blocks(english, part).get(index);
  }

  private List<Block> blocks(String text, String part) {
    List<Block> found =
        BLOCK
            .matcher(text)
            .results()
            .filter(match -> match.group(1).contains(part))
            .map(match -> new Block(match.group(1), Boards.of(match.group(2))))
            .toList();
    assertThat(found).as("blocks of %s.md with %s", name, part).isNotEmpty();
    return found;
  }

  /** A fenced block: its info string and its board. */
  record Block(String info, Board board) {
    Solver solver() {
      Puzzle puzzle = Catalog.puzzle(info.split(" ", -1)[1]);
      Solver plain =
          Solver.of(option("mod").map(Integer::valueOf).map(puzzle::withModulus).orElse(puzzle));
      Solver solver = option("method").map(plain::using).orElse(plain);
      return info.contains(" minimal ") ? solver.minimal() : solver;
    }

    Trace trace() {
      return solver().trace(board);
    }

    /** The moves that the walkthrough plays. */
    int moves() {
      return trace().lastStep().moves();
    }

    List<String> kinds() {
      return trace().steps().stream().map(step -> step.kind()).toList();
    }

    private Optional<String> option(String option) {
      return Pattern.compile(" " + option + "=(\\S+)")
          .matcher(info)
          .results()
          .map(match -> match.group(1))
          .findFirst();
    }
  }
}
