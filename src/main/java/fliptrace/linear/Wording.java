package fliptrace.linear;

import fliptrace.board.Move;
import fliptrace.board.Network;
import fliptrace.message.Message;
import fliptrace.puzzle.Rule;
import java.util.List;
import java.util.Optional;

/** What a system's parts are called: a grid's cells, a network's lights and buttons, or algebra. */
public final class Wording {
  /** A longer name would stretch its column of the matrix. */
  private static final int LONGEST_BUTTON_AS_UNKNOWN = 3;

  private final Rule rule;
  private final LinearSystem system;
  private final Optional<Network> network;

  public Wording(Rule rule, LinearSystem system) {
    this.rule = rule;
    this.system = system;
    network = networkOf(rule);
  }

  static Optional<Network> networkOf(Rule rule) {
    return rule.wiring().orElse(null) instanceof Network found
        ? Optional.of(found)
        : Optional.empty();
  }

  public boolean isGrid() {
    return network.isEmpty();
  }

  /** Whether these are bare equations, with no board to speak of. */
  public boolean isAlgebra() {
    return network.isPresent() && network.get().kind() == Network.Kind.EQUATIONS;
  }

  /** A phrase that elimination.properties has for puzzles, and system.properties for algebra. */
  public Message say(String name, Object... arguments) {
    return Message.of((isAlgebra() ? "system." : "elimination.") + name, arguments);
  }

  /** "cell (1, 2)", "light 3" or "equation 3". */
  public Message light(int light) {
    return isGrid()
        ? Message.of("stage.light.grid", system.lights().cell(light))
        : Message.of(isAlgebra() ? "stage.light.system" : "stage.light.network", light + 1);
  }

  /** "cell (1, 2)" or "button A". */
  public Message button(int button) {
    return isGrid()
        ? Message.of("stage.light.grid", system.buttons().cell(button))
        : Message.of("stage.button.network", rule.name(Move.at(0, button)));
  }

  /** An unknown for each button: its own name where that reads well in a formula, or else x₁… */
  public List<String> unknowns() {
    return network
        .map(Network::names)
        .filter(names -> isAlgebra() || names.stream().allMatch(Wording::readsAsUnknown))
        .orElseGet(() -> Formulas.unknowns(system.unknowns()));
  }

  private static boolean readsAsUnknown(String name) {
    return name.length() <= LONGEST_BUTTON_AS_UNKNOWN
        && Character.isLetter(name.charAt(0))
        && name.chars().allMatch(Character::isLetterOrDigit);
  }
}
