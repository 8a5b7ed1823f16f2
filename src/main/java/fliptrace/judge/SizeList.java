package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.text.BoardReader;
import fliptrace.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** An input with no cells: a count, then that many sizes. */
final class SizeList {
  private SizeList() {}

  /** A clear board of each size. */
  static List<Board> read(String source, CharSequence text, ObjIntConsumer<Shape> admission) {
    Tokens tokens = new Tokens(source, text);
    int count = number(tokens, "reader.expected.count");
    if (count > BoardReader.MAX_BOARDS) {
      throw beyond(tokens, "reader.too-many-boards", BoardReader.MAX_BOARDS);
    }
    List<Board> boards = new ArrayList<>();
    long cells = 0;
    for (int index = 0; index < count; index++) {
      Shape shape =
          new Shape(number(tokens, "reader.expected.size"), number(tokens, "reader.expected.size"));
      cells += shape.cells();
      if (cells > Shape.MAX_CELLS) {
        throw beyond(tokens, "reader.too-many-cells", Shape.MAX_CELLS);
      }
      try {
        admission.accept(shape, index);
      } catch (RefusalException refusal) {
        throw new RefusalException(tokens.at(tokens.place(), refusal.reason()));
      }
      boards.add(new Grid(shape).freeze());
    }
    if (tokens.next()) {
      throw new RefusalException(tokens.unexpected(Message.of("reader.expected.end", count)));
    }
    return boards;
  }

  private static int number(Tokens tokens, String expectedKey) {
    tokens.next();
    if (tokens.number() < 1) {
      throw new RefusalException(tokens.unexpected(Message.of(expectedKey)));
    }
    return tokens.number();
  }

  private static RefusalException beyond(Tokens tokens, String key, int limit) {
    return new RefusalException(tokens.at(tokens.place(), Message.of(key, Message.grouped(limit))));
  }
}
