package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Puzzle;
import fliptrace.text.BoardReader;
import fliptrace.text.Hints;
import fliptrace.text.Remedy;
import fliptrace.text.Remedy.Kind;
import fliptrace.text.Remedy.Setting;
import fliptrace.text.TextException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The other judges and puzzles whose input a refused text is. */
public final class Alternatives {
  /** Each alternative reads the text again, which a refusal should not wait long for. */
  private static final int LONGEST_TEXT = 1 << 20;

  private Alternatives() {}

  /** The refusal, with a remedy for each judge of this puzzle, or else each puzzle, that fits. */
  public static TextException offered(
      TextException refusal, CharSequence text, Puzzle puzzle, List<Puzzle> puzzles) {
    if (!refusal.fitsNoReading() || text.length() > LONGEST_TEXT) {
      return refusal;
    }
    List<Remedy> remedies = judges(text, puzzle, List.of());
    if (!remedies.isEmpty()) {
      return refusal.offering(remedies);
    }
    for (Puzzle other : puzzles) {
      if (other.id().equals(puzzle.id())) {
        continue;
      }
      // Any table of numbers is a system too, so only an equals sign suggests one.
      boolean system = other.notation().content() == Notation.Content.EQUATIONS;
      if (system && text.toString().indexOf('=') < 0) {
        continue;
      }
      List<Board> boards = BoardReader.readIfPlain(text, other.notation());
      if (boards.isEmpty()) {
        remedies.addAll(judges(text, other, List.of(new Setting(Kind.PUZZLE, other.id()))));
      } else if (cellsBeyond(boards, puzzle.rule().modulus()) != 1) {
        // One cell that is too large is more likely a slip than another puzzle.
        Message reading = Message.of("reader.as.input", Message.of(other.id() + ".name"));
        remedies.add(Remedy.of(reading, Kind.PUZZLE, other.id()));
      }
    }
    return refusal.offering(remedies);
  }

  private static List<Remedy> judges(CharSequence text, Puzzle puzzle, List<Setting> first) {
    List<Remedy> remedies = new ArrayList<>();
    // A network's judges read bare numbers, which say too little to suggest another puzzle.
    boolean network = puzzle.notation().content() == Notation.Content.SWITCHES;
    for (String id : network ? Judge.idsOn(puzzle) : Judge.idsFor(puzzle)) {
      Judge judge = Judge.named(id, puzzle.withModulus(Judge.modulus(id, puzzle)));
      if (network ? first.isEmpty() && reads(judge, text) : hasOwnShape(judge, text)) {
        List<Setting> settings = new ArrayList<>(first);
        settings.add(new Setting(Kind.JUDGE, id));
        remedies.add(new Remedy(Message.of("reader.as.input", id), settings));
      }
    }
    return remedies;
  }

  private static boolean reads(Judge judge, CharSequence text) {
    try {
      return !judge.read("", text, Hints.NONE, (shape, index) -> {}, repeat -> {}).isEmpty();
    } catch (RefusalException unfit) {
      return false;
    }
  }

  /**
   * Only a grid's judge with a shape of its own has an input that its puzzle cannot read anyway.
   */
  private static boolean hasOwnShape(Judge judge, CharSequence text) {
    Optional<Shape> shape = judge.notation().fixedShape();
    return shape.isPresent()
        && allHave(BoardReader.readIfPlain(text, judge.notation()), shape.get());
  }

  private static boolean allHave(List<Board> boards, Shape shape) {
    boolean all = !boards.isEmpty();
    for (Board board : boards) {
      all &= board.shape().equals(shape);
    }
    return all;
  }

  private static int cellsBeyond(List<Board> boards, int modulus) {
    int count = 0;
    for (Board board : boards) {
      for (int row = 0; row < board.rows(); row++) {
        for (int column = 0; column < board.columns(); column++) {
          count += board.get(row, column) >= modulus ? 1 : 0;
        }
      }
    }
    return count;
  }
}
