package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.message.Message;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Rule;
import fliptrace.text.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The moves of an output, up to the first that is unreadable or illegal. It is walked once. */
final class Listing implements Moves {
  /** The count of a list that runs to the end of the text. */
  static final long UNCOUNTED = Long.MAX_VALUE;

  private final Tokens tokens;
  private final Referee referee;
  private final Board board;
  private final long worthKeeping;
  private final Map<String, Move> buttons = new HashMap<>();
  private final List<Move> kept = new ArrayList<>();
  private long count;
  private long read;
  private long legal;
  private Optional<Move> illegal = Optional.empty();
  private Optional<Message> objection = Optional.empty();
  private Optional<Message> garbled = Optional.empty();

  /** The judge must be {@link Judge#on on} the board. */
  Listing(Judge judge, Board board, Tokens tokens, long count) {
    Rule rule = judge.puzzle().rule();
    this.tokens = tokens;
    this.referee = new Referee(rule);
    this.board = board;
    this.count = count;
    worthKeeping = Replay.mostShown(judge, board.shape());
    if (judge.form() != Form.MOVES) {
      rule.forEachMove(board.shape(), move -> buttons.put(rule.name(move), move));
    }
  }

  Claim play() {
    Board left = referee.replay(board, this);
    while (hasMore()) {
      // The moves after an illegal one are not played, but the next case lies beyond them.
      nextMove();
    }
    return new Claim(count, "", legal, Moves.listed(kept), left, illegal, objection, garbled);
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public Iterator<Move> iterator() {
    return new Iterator<>() {
      private @Nullable Move ahead = nextMove();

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
        if (legal++ < worthKeeping) {
          kept.add(move);
        }
        ahead = nextMove();
        return move;
      }
    };
  }

  private boolean hasMore() {
    return read < count && garbled.isEmpty();
  }

  /** None at the end, and none for a move that is unreadable or illegal. */
  private @Nullable Move nextMove() {
    if (!hasMore()) {
      return null;
    }
    read++;
    return buttons.isEmpty() ? nextCells() : nextName();
  }

  private @Nullable Move nextName() {
    if (!tokens.next() && count == UNCOUNTED) {
      count = --read;
      return null;
    }
    String name = tokens.word();
    Move move = buttons.get(name);
    if (name.isEmpty()) {
      garbled = Optional.of(tokens.unexpected(Message.of("judge.expected.name", read, count)));
    } else if (move == null && objection.isEmpty()) {
      objection = Optional.of(tokens.unexpected(Message.of("judge.expected.button", read)));
    }
    return move;
  }

  private @Nullable Move nextCells() {
    Cell[] cells = new Cell[referee.rule().cellsPerMove()];
    int row = coordinate();
    Tokens.Place place = tokens.place();
    for (int index = 0; index < cells.length; index++) {
      row = index == 0 ? row : coordinate();
      int column = row < 0 ? -1 : coordinate();
      if (column < 0) {
        Message expected = Message.of("judge.expected.move", read, count, 2 * cells.length);
        garbled = Optional.of(tokens.unexpected(expected));
        return null;
      }
      cells[index] = new Cell(row - 1, column - 1);
    }
    Move move = new Move(List.of(cells));
    Optional<Message> why = referee.objection(board.shape(), move);
    if (why.isPresent() && objection.isEmpty()) {
      illegal = Optional.of(move);
      objection = Optional.of(tokens.at(place, objectionTo(move, why.get())));
    }
    return why.isPresent() ? null : move;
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

  private int coordinate() {
    tokens.next();
    int number = tokens.number();
    return number == Integer.MAX_VALUE ? -1 : number;
  }
}
