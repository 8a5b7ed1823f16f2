package fliptrace.puzzle.network;

import fliptrace.board.Move;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.board.Wiring;
import fliptrace.puzzle.Rule;
import java.util.Optional;

/** A button adds what its network says. */
record NetworkRule(Network network) implements Rule {
  @Override
  public int modulus() {
    return network.modulus();
  }

  @Override
  public Optional<Wiring> wiring() {
    return Optional.of(network);
  }

  @Override
  public Shape buttons(Shape shape) {
    return new Shape(1, network.buttons());
  }

  @Override
  public String name(Move move) {
    return network.names().get(button(move));
  }

  @Override
  public int goal(int row, int column) {
    return network.goal().get(row, column);
  }

  @Override
  public void effects(Shape shape, Move move, Effect effect) {
    int button = button(move);
    for (int light = 0; light < network.lights(); light++) {
      int amount = network.amounts().get(light, button);
      if (amount != 0) {
        effect.add(light / shape.columns(), light % shape.columns(), amount);
      }
    }
  }

  private static int button(Move move) {
    return move.cells().get(0).column();
  }
}
