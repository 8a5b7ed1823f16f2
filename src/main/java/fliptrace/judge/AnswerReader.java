package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.message.Message;
import fliptrace.puzzle.Referee;
import fliptrace.text.Tokens;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a program's output case by case, in one pass: each move is played as it is read. */
final class AnswerReader {
  static final Moves NO_MOVES = Moves.listed(List.of());

  private final Judge judge;
  private final Form form;
  private final Referee referee;
  private final Tokens tokens;

  AnswerReader(Judge judge, Tokens tokens) {
    this.judge = judge;
    this.form = judge.form();
    this.referee = new Referee(judge.puzzle().rule());
    this.tokens = tokens;
  }

  Claim next(int number, Board board) {
    if (form == Form.NUMBERED_GRID && !(nextIs("PUZZLE") && nextIs("#" + number))) {
      return garbled(board, Message.of("reader.found.text", "PUZZLE #" + number));
    }
    if (nextIs(form.impossible()) && !form.impossible().isEmpty()) {
      return plain(Claim.IMPOSSIBLE, NO_MOVES, board);
    }
    if (form != Form.MOVES && form != Form.COUNT) {
      return grid(board);
    }
    long count = tokens.longNumber();
    boolean huge = tokens.number() == Integer.MAX_VALUE;
    if (count < 0 || (huge && count > judge.bound(board.shape()))) {
      return garbled(board, Message.of("judge.expected.count", form.impossible()));
    }
    return form == Form.COUNT ? plain(count, NO_MOVES, board) : new Listing(count, board).play();
  }

  /** What is wrong if the text goes on after the last case. */
  Optional<Message> surplus() {
    return tokens.next()
        ? Optional.of(tokens.unexpected(Message.of("judge.expected.end")))
        : Optional.empty();
  }

  private boolean nextIs(String word) {
    return tokens.next() && tokens.is(word);
  }

  private Claim grid(Board board) {
    Grid presses = new Grid(board.shape());
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        if (row + column > 0) {
          tokens.next();
        }
        int times = tokens.number();
        if (times < 0 || times > 1) {
          return garbled(board, Message.of("judge.expected.press", new Cell(row, column)));
        }
        presses.set(row, column, times);
      }
    }
    Moves moves = Moves.counted(presses.freeze());
    return plain(moves.count(), moves, referee.replay(board, moves));
  }

  private static Claim plain(long count, Moves moves, Board left) {
    return new Claim(
        count, moves.count(), moves, left, Optional.empty(), Optional.empty(), Optional.empty());
  }

  private Claim garbled(Board board, Message expected) {
    Optional<Message> why = Optional.of(tokens.unexpected(expected));
    return new Claim(0, 0, NO_MOVES, board, Optional.empty(), Optional.empty(), why);
  }

  /** The moves after a count, up to the first that is unreadable or illegal. It is walked once. */
  private final class Listing implements Moves {
    private final long count;
    private final Board board;
    private final long worthKeeping;
    private final List<Move> kept = new ArrayList<>();
    private long read;
    private long legal;
    private Tokens.Place place = tokens.place();
    private Optional<Move> illegal = Optional.empty();
    private Optional<Message> objection = Optional.empty();
    private Optional<Message> garbled = Optional.empty();

    Listing(long count, Board board) {
      this.count = count;
      this.board = board;
      worthKeeping = Replay.mostShown(judge, board.shape());
    }

    Claim play() {
      Board left = referee.replay(board, this);
      while (nextMove() != null) {
        // The moves after an illegal one are not played, but the next case lies beyond them.
      }
      return new Claim(count, legal, Moves.listed(kept), left, illegal, objection, garbled);
    }

    @Override
    public long count() {
      return count;
    }

    @Override
    public Iterator<Move> iterator() {
      return new Iterator<>() {
        private @Nullable Move ahead = nextLegalMove();

        @Override
        public boolean hasNext() {
          return ahead != null;
        }

        @Override
        public Move next() {
          Move move = ahead;
          if (move == null) {
            throw new NoSuchElementException();
          }
          ahead = nextLegalMove();
          return move;
        }
      };
    }

    private @Nullable Move nextLegalMove() {
      Move move = nextMove();
      if (move == null) {
        return null;
      }
      Optional<Message> why = referee.objection(board.shape(), move);
      if (why.isPresent()) {
        illegal = Optional.of(move);
        objection = Optional.of(tokens.at(place, objectionTo(move, why.get())));
        return null;
      }
      if (legal++ < worthKeeping) {
        kept.add(move);
      }
      return move;
    }

    private Message objectionTo(Move move, Message why) {
      Message problem = Message.of("judge.illegal", read, move, why);
      for (Cell cell : move.cells()) {
        if (cell.row() < 0 || cell.column() < 0) {
          return Message.of("common.sentences", problem, Message.of("judge.from-one"));
        }
      }
      return problem;
    }

    private @Nullable Move nextMove() {
      if (read == count || garbled.isPresent()) {
        return null;
      }
      read++;
      Cell[] cells = new Cell[referee.rule().cellsPerMove()];
      for (int index = 0; index < cells.length; index++) {
        int row = coordinate();
        if (index == 0) {
          place = tokens.place();
        }
        int column = row < 0 ? -1 : coordinate();
        if (column < 0) {
          Message expected = Message.of("judge.expected.move", read, count, 2 * cells.length);
          garbled = Optional.of(tokens.unexpected(expected));
          return null;
        }
        cells[index] = new Cell(row - 1, column - 1);
      }
      return new Move(List.of(cells));
    }

    private int coordinate() {
      tokens.next();
      int number = tokens.number();
      return number == Integer.MAX_VALUE ? -1 : number;
    }
  }
}
