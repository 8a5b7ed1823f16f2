package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Rule;
import fliptrace.text.Tokens;
import java.util.List;
import java.util.Optional;

/** Reads a program's output case by case, in one pass: each move is played as it is read. */
final class AnswerReader {
  static final Moves NO_MOVES = Moves.listed(List.of());

  private final Judge judge;
  private final Form form;
  private final Tokens tokens;

  AnswerReader(Judge judge, Tokens tokens) {
    this.judge = judge;
    this.form = judge.form();
    this.tokens = tokens;
  }

  Claim next(int number, Board board) {
    Judge wired = judge.on(board);
    if (form == Form.SORTED_NAMES) {
      return new Listing(wired, board, tokens, Listing.UNCOUNTED).play();
    }
    if (form == Form.NUMBERED_GRID && !(nextIs("PUZZLE") && nextIs("#" + number))) {
      return garbled(board, Message.of("reader.found.text", "PUZZLE #" + number));
    }
    String impossible = form.impossible();
    int space = impossible.indexOf(' ');
    if (nextIs(space < 0 ? impossible : impossible.substring(0, space)) && !impossible.isEmpty()) {
      return space < 0 || nextIs(impossible.substring(space + 1))
          ? plain(Claim.IMPOSSIBLE, "", NO_MOVES, board)
          : garbled(board, Message.of("reader.found.text", impossible));
    }
    if (form == Form.ANSWERS) {
      // Mod 2, no count has more digits than there are buttons.
      String digits = tokens.digits(Network.MOST);
      return digits.isEmpty()
          ? garbled(board, Message.of("judge.expected.answers", impossible))
          : plain(0, digits, NO_MOVES, board);
    }
    if (form != Form.MOVES && form != Form.NAMES && !form.isNumber()) {
      return counts(wired.puzzle().rule(), board);
    }
    long count = tokens.longNumber();
    boolean huge = tokens.number() == Integer.MAX_VALUE;
    if (count < 0 || (huge && count > wired.bound(board.shape()))) {
      return garbled(board, Message.of("judge.expected.count", impossible));
    }
    return form.isNumber()
        ? plain(count, "", NO_MOVES, board)
        : new Listing(wired, board, tokens, count).play();
  }

  /** What is wrong if the text goes on after the last case. */
  Optional<Message> surplus() {
    if (!tokens.next()) {
      return Optional.empty();
    }
    Message expected =
        form == Form.VALUES
            ? Message.of("judge.expected.no-value", judge.puzzle().rule().modulus() - 1)
            : Message.of(form.isNumber() ? "judge.expected.no-number" : "judge.expected.end");
    return Optional.of(tokens.unexpected(expected));
  }

  private boolean nextIs(String word) {
    return tokens.next() && tokens.is(word);
  }

  /** How often each button is pressed: a grid, or the values of the unknowns. */
  private Claim counts(Rule rule, Board board) {
    Shape buttons = rule.buttons(board.shape());
    Grid presses = new Grid(buttons);
    for (int row = 0; row < buttons.rows(); row++) {
      for (int column = 0; column < buttons.columns(); column++) {
        if (row + column > 0) {
          tokens.next();
        }
        int times = tokens.number();
        if (times < 0 || times >= rule.modulus()) {
          return garbled(
              board,
              form == Form.VALUES
                  ? Message.of(
                      "judge.expected.value", rule.name(Move.at(row, column)), rule.modulus() - 1)
                  : Message.of("judge.expected.press", new Cell(row, column)));
        }
        presses.set(row, column, times);
      }
    }
    Moves moves = Moves.counted(presses.freeze());
    return plain(moves.count(), "", moves, new Referee(rule).replay(board, moves));
  }

  private static Claim plain(long count, String answers, Moves moves, Board left) {
    return new Claim(
        count,
        answers,
        moves.count(),
        moves,
        left,
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  private Claim garbled(Board board, Message expected) {
    Optional<Message> why = Optional.of(tokens.unexpected(expected));
    return new Claim(0, "", 0, NO_MOVES, board, Optional.empty(), Optional.empty(), why);
  }
}
