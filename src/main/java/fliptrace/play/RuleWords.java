package fliptrace.play;

import fliptrace.board.Board;
import fliptrace.board.Network;
import fliptrace.message.Message;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Variant;
import java.util.Optional;

/** A rule in a few sentences, to stand beside a board that is edited or played. */
public final class RuleWords {
  private RuleWords() {}

  public static Message of(Puzzle puzzle, Board board) {
    int modulus = puzzle.rule().modulus();
    if (BoardData.rule(puzzle, board).isEmpty()) {
      return puzzle.phrase("rule", modulus, modulus - 1);
    }
    Optional<Network> network = BoardData.network(board);
    return network.isPresent() ? of(network.get()) : grid(puzzle.variant(), board, modulus);
  }

  private static Message of(Network network) {
    if (network.kind() == Network.Kind.EQUATIONS) {
      return Message.of("play.rule.equations", network.modulus());
    }
    Message press = Message.of("play.rule.buttons");
    if (NetworkPicture.isDrawnAsGraph(network)) {
      press =
          Message.of(
              NetworkPicture.hasOneWayEdge(network) ? "play.rule.arrows" : "play.rule.graph");
    }
    return then(then(press, round(network.modulus())), goal(network.goal(), "corner"));
  }

  private static Message grid(Variant variant, Board board, int modulus) {
    Message words = Message.of(variant.press().isPresent() ? "play.rule.press" : "play.rule.cross");
    words = then(words, round(modulus));
    if (variant.wrap() != Variant.Wrap.NONE) {
      words = then(words, Message.of("play.rule.wrap." + variant.wrap().id()));
    }
    if (board.wiring().isPresent()) {
      words = then(words, Message.of("play.rule.holes"));
    }
    return then(words, goal(variant.goal().orElse(Board.of(new int[1])), "picture"));
  }

  private static Message round(int modulus) {
    return Message.of("play.rule.round", modulus, modulus - 1);
  }

  private static Message goal(Board goal, String shown) {
    if (goal.isClear()) {
      return Message.of("play.rule.goal.off");
    }
    return BoardData.isEven(goal)
        ? Message.of("play.rule.goal.value", goal.get(0, 0))
        : Message.of("play.rule.goal." + shown);
  }

  private static Message then(Message first, Message second) {
    return Message.of("common.sentences", first, second);
  }
}
