package fliptrace.judge;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Network;
import fliptrace.board.Notation;
import fliptrace.board.Shape;
import fliptrace.message.RefusalException;
import fliptrace.text.BoardReader;
import fliptrace.text.Hints;
import java.util.ArrayList;
import java.util.List;

/** The input of The Clocks: nine dials, A to I, which nine fixed moves turn. */
final class Clocks {
  static final Shape SHAPE = new Shape(3, 3);

  private static final List<String> MOVES =
      List.of("ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI");

  private Clocks() {}

  /** One case only, since its answer has no count to say where it ends. */
  static Board read(String source, CharSequence text, Notation notation, Hints hints) {
    Board given = BoardReader.read(source, text, notation, hints, Clocks::admit).get(0);
    Grid dials = new Grid(SHAPE);
    Grid amounts = new Grid(new Shape(MOVES.size(), MOVES.size()));
    List<String> names = new ArrayList<>();
    for (int index = 0; index < MOVES.size(); index++) {
      int value = given.get(index / given.columns(), index % given.columns());
      dials.set(index / SHAPE.columns(), index % SHAPE.columns(), value);
      names.add(String.valueOf(index + 1));
      for (char dial : MOVES.get(index).toCharArray()) {
        amounts.set(dial - 'A', index, 1);
      }
    }
    Board noon = new Grid(SHAPE).freeze();
    Network.Kind kind = Network.Kind.BUTTONS;
    return dials
        .freeze()
        .wired(new Network(kind, notation.modulus(), names, amounts.freeze(), noon));
  }

  private static void admit(Shape shape, int index) {
    if (index > 0 || shape.cells() != SHAPE.cells()) {
      throw new RefusalException("judge.nine-dials");
    }
  }
}
