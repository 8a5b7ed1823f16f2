package fliptrace.puzzle.network;

import fliptrace.board.Board;
import fliptrace.board.Network;
import fliptrace.board.Notation;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.linear.LinearMethods;
import fliptrace.linear.Moduli;
import fliptrace.linear.RulePuzzle;
import fliptrace.linear.SystemFinale;
import fliptrace.message.RefusalException;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Rule;
import fliptrace.puzzle.Shortener;
import fliptrace.puzzle.Stage;
import fliptrace.puzzle.Variant;
import fliptrace.trace.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The puzzles whose whole rule comes with each board: switches, and systems of equations. */
public final class NetworkPuzzle implements RulePuzzle {
  private final NetworkRule rule;

  private NetworkPuzzle(Network network) {
    rule = new NetworkRule(network);
  }

  public static NetworkPuzzle switches() {
    return awaiting(Network.Kind.BUTTONS, 2);
  }

  public static NetworkPuzzle system() {
    return awaiting(Network.Kind.EQUATIONS, 2);
  }

  /** Until {@link #on} gives it a board, it has one light and one button. */
  private static NetworkPuzzle awaiting(Network.Kind kind, int modulus) {
    Board one = Board.of(new int[] {1});
    return new NetworkPuzzle(new Network(kind, modulus, List.of("x"), one, Board.of(new int[1])));
  }

  @Override
  public String id() {
    return isSystem() ? "system" : "switches";
  }

  @Override
  public Rule rule() {
    return rule;
  }

  @Override
  public Notation notation() {
    boolean equations = rule.network().kind() == Network.Kind.EQUATIONS;
    return Notation.usual(
        rule.modulus(), equations ? Notation.Content.EQUATIONS : Notation.Content.SWITCHES);
  }

  @Override
  public Look look() {
    return isSystem() ? Look.COUNTS : Look.LAMPS;
  }

  /** Mod 2, bit sets come first once the matrix is too large for {@code full} to show. */
  @Override
  public List<Method> methods() {
    Method full = LinearMethods.full(rule, Network.MOST);
    List<Method> methods = new ArrayList<>(List.of(full));
    if (!isSystem()) {
      methods.add(LinearMethods.chase(rule));
    }
    if (rule.modulus() == 2) {
      boolean small = full.traces().allows(rule.network().goal().shape());
      methods.add(small ? methods.size() : 0, LinearMethods.bits(rule));
    }
    return methods;
  }

  @Override
  public Optional<Shortener> shortener() {
    return isSystem() || rule.modulus() != 2
        ? Optional.empty()
        : Optional.of(PositionsNarrator.shortener(rule.network()));
  }

  @Override
  public void conclude(Stage stage, Board board, Outcome outcome) {
    if (isSystem()) {
      SystemFinale.tell(stage, board, outcome);
    } else {
      RulePuzzle.super.conclude(stage, board, outcome);
    }
  }

  private boolean isSystem() {
    return rule.network().kind() == Network.Kind.EQUATIONS;
  }

  @Override
  public Puzzle on(Board board) {
    if (!(board.wiring().orElse(null) instanceof Network network)) {
      throw new RefusalException("linear.no-network", id());
    }
    NetworkPuzzle wired = new NetworkPuzzle(network);
    if (!wired.id().equals(id()) || network.modulus() != rule.modulus()) {
      throw new RefusalException(
          "linear.other-network", wired.id(), network.modulus(), id(), rule.modulus());
    }
    return wired;
  }

  /** For random systems: equations × unknowns. */
  @Override
  public List<Shape> paperShapes() {
    return List.of(new Shape(3, 3));
  }

  @Override
  public Puzzle withVariant(Variant variant) {
    if (!variant.isNone()) {
      throw new RefusalException("linear.rule-in-text." + id());
    }
    return this;
  }

  @Override
  public List<Integer> moduli() {
    return Moduli.all();
  }

  @Override
  public Puzzle withModulus(int modulus) {
    return awaiting(rule.network().kind(), Moduli.require(modulus));
  }
}
