package fliptrace.course;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Limit;
import fliptrace.puzzle.Puzzle;
import fliptrace.text.Audience;
import fliptrace.text.BoardReader;
import fliptrace.text.Hints;
import fliptrace.text.Layout;
import fliptrace.text.Note;
import fliptrace.text.TextException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The board in a block, whose faults are placed by the Markdown file's lines and columns. */
final class BoardText {
  /** The options that {@link #board} reads. */
  static final List<String> OPTIONS = List.of("layout", "symbols");

  private static final List<String> LAYOUTS =
      Arrays.stream(Layout.values()).map(Layout::id).toList();

  private final String text;
  private final Place fence;
  private final int indent;
  private final Report report;

  BoardText(String text, Place fence, int indent, Report report) {
    this.text = text;
    this.fence = fence;
    this.indent = indent;
    this.report = report;
  }

  /** A board within one line, as front matter and links hold it. */
  static Board inLine(String line, Puzzle puzzle, Place place) {
    try {
      return only(
          BoardReader.read(place.file(), line, puzzle.notation(), Hints.NONE.with(Layout.GRID)),
          place);
    } catch (TextException fault) {
      throw place.refusal("common.text", fault.problem());
    }
  }

  static void require(Limit limit, Shape shape, Place place) {
    if (!limit.allows(shape)) {
      throw place.refusal("course.board.too-large", limit.description(), shape);
    }
  }

  boolean isBlank() {
    return text.isBlank();
  }

  boolean isPacked() {
    return text.lines().noneMatch(line -> line.matches(".*[0-9][\\s,;|]+[0-9].*"));
  }

  Board board(Notation notation, Options options) {
    Optional<Layout> layout =
        options.oneOf("layout", LAYOUTS).map(id -> Layout.valueOf(id.toUpperCase(Locale.ROOT)));
    Hints hints = new Hints(layout, options.text("symbols").orElse(""));
    if (text.isBlank()) {
      throw fence.refusal("course.board.none");
    }
    List<Board> boards;
    try {
      boards =
          BoardReader.read(fence.file(), text, notation, hints, (shape, index) -> {}, this::tell);
    } catch (TextException fault) {
      throw new RefusalException(at(fault.line(), fault.column(), fault.problem(Audience.COURSE)));
    } catch (RefusalException unfitSymbols) {
      throw fence.refusal("common.text", unfitSymbols.reason());
    }
    return only(boards, fence);
  }

  private void tell(Note note) {
    report.note(
        fence.down(note.line()), at(note.line(), note.column(), note.words(Audience.COURSE)));
  }

  private Message at(int line, int column, Message words) {
    return Message.of("reader.at", fence.file(), fence.line() + line, indent + column, words);
  }

  private static Board only(List<Board> boards, Place place) {
    if (boards.size() > 1) {
      throw place.refusal("course.board.several", boards.size());
    }
    return boards.get(0);
  }
}
