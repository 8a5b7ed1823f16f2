package fliptrace.judge;

import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.Referee;
import fliptrace.text.Tokens;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;

/** Reads a program's output case by case. Listed moves stay in the text until they are played. */
final class AnswerReader {
  static final Moves NO_MOVES = Moves.listed(List.of());

  private final Form form;
  private final Referee referee;
  private final Tokens tokens;

  AnswerReader(Judge judge, Tokens tokens) {
    this.form = judge.form();
    this.referee = new Referee(judge.puzzle().rule());
    this.tokens = tokens;
  }

  Claim next(int number, Shape shape) {
    if (form == Form.NUMBERED_GRID && !(nextIs("PUZZLE") && nextIs("#" + number))) {
      return garbled(Message.of("reader.found.text", "PUZZLE #" + number));
    }
    if (tokens.next() && tokens.is(form.impossible())) {
      return plain(Claim.IMPOSSIBLE, NO_MOVES);
    }
    if (form != Form.MOVES && form != Form.COUNT) {
      return grid(shape);
    }
    int count = tokens.number();
    if (count < 0 || count == Integer.MAX_VALUE) {
      return garbled(Message.of("judge.expected.count", form.impossible()));
    }
    return form == Form.COUNT ? plain(count, NO_MOVES) : list(count, shape);
  }

  /** What is wrong if the text goes on after the last case. */
  Optional<Message> surplus() {
    return tokens.next()
        ? Optional.of(unexpected(Message.of("judge.expected.end")))
        : Optional.empty();
  }

  private boolean nextIs(String word) {
    return tokens.next() && tokens.is(word);
  }

  private Claim grid(Shape shape) {
    Grid presses = new Grid(shape);
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column++) {
        if (row + column > 0) {
          tokens.next();
        }
        int times = tokens.number();
        if (times < 0 || times > 1) {
          return garbled(Message.of("judge.expected.press", new Cell(row, column)));
        }
        presses.set(row, column, times);
      }
    }
    Moves moves = Moves.counted(presses.freeze());
    return plain(moves.count(), moves);
  }

  private Claim list(int count, Shape shape) {
    int start = tokens.offset();
    int legal = 0;
    Optional<Move> illegal = Optional.empty();
    Optional<Message> objection = Optional.empty();
    Optional<Message> garbled = Optional.empty();
    for (int index = 0; index < count && garbled.isEmpty(); index++) {
      int before = tokens.offset();
      Optional<Move> move = move(tokens);
      if (move.isEmpty()) {
        int numbers = 2 * referee.rule().cellsPerMove();
        garbled =
            Optional.of(unexpected(Message.of("judge.expected.move", index + 1, count, numbers)));
      } else if (illegal.isEmpty()) {
        Optional<Message> why = referee.objection(shape, move.get());
        if (why.isEmpty()) {
          legal++;
        } else {
          illegal = move;
          objection = Optional.of(objection(before, index + 1, move.get(), why.get()));
        }
      }
    }
    return new Claim(count, new Listed(start, legal), illegal, objection, garbled);
  }

  private Message objection(int wordBefore, int number, Move move, Message why) {
    Tokens again = tokens.from(wordBefore);
    again.next();
    again.next();
    Message problem = Message.of("judge.illegal", number, move, why);
    for (Cell cell : move.cells()) {
      if (cell.row() < 0 || cell.column() < 0) {
        problem = Message.of("common.sentences", problem, Message.of("judge.from-one"));
        break;
      }
    }
    return tokens.refusal(again.offset(), problem).reason();
  }

  private Optional<Move> move(Tokens words) {
    List<Cell> cells = new ArrayList<>();
    while (cells.size() < referee.rule().cellsPerMove()) {
      int row = coordinate(words);
      int column = row < 0 ? -1 : coordinate(words);
      if (column < 0) {
        return Optional.empty();
      }
      cells.add(new Cell(row - 1, column - 1));
    }
    return Optional.of(new Move(cells));
  }

  private static int coordinate(Tokens words) {
    words.next();
    int number = words.number();
    return number == Integer.MAX_VALUE ? -1 : number;
  }

  private static Claim plain(long count, Moves moves) {
    return new Claim(count, moves, Optional.empty(), Optional.empty(), Optional.empty());
  }

  private Claim garbled(Message expected) {
    return new Claim(
        0, NO_MOVES, Optional.empty(), Optional.empty(), Optional.of(unexpected(expected)));
  }

  private Message unexpected(Message expected) {
    return tokens.refusal(tokens.offset(), tokens.unexpected(expected)).reason();
  }

  /** The moves that follow the count at {@code start}. */
  private final class Listed implements Moves {
    private final int start;
    private final int count;

    Listed(int start, int count) {
      this.start = start;
      this.count = count;
    }

    @Override
    public long count() {
      return count;
    }

    @Override
    public Iterator<Move> iterator() {
      Tokens words = tokens.from(start);
      words.next();
      return new Iterator<>() {
        private int done;

        @Override
        public boolean hasNext() {
          return done < count;
        }

        @Override
        public Move next() {
          if (done++ >= count) {
            throw new NoSuchElementException();
          }
          return move(words).orElseThrow();
        }
      };
    }
  }
}
