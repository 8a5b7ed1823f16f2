package fliptrace.puzzle.network;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Moves;
import fliptrace.board.Network;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The fewest presses mod 2, where the answers are too many to search. Answers times reachable
 * positions make 2ⁿ for n buttons, so the positions are then few, and are searched instead.
 */
final class Positions {
  /** The most positions times buttons. With 35 buttons, one of the two searches always fits. */
  private static final int MOST_WORK = 1 << 22;

  interface Events extends Counter {
    default void begun(int rank) {}

    default void reached(int presses, int positions) {}
  }

  /** What each button flips, a bit for each light. */
  private final List<BigInteger> flips = new ArrayList<>();

  private final Events events;

  Positions(Network network, Events events) {
    this.events = events;
    for (int button = 0; button < network.buttons(); button++) {
      byte[] bits = new byte[network.lights() / Byte.SIZE + 1];
      for (int light = 0; light < network.lights(); light++) {
        bits[light / Byte.SIZE] |=
            (byte) (network.amounts().get(light, button) << light % Byte.SIZE);
      }
      flips.add(new BigInteger(1, bits));
    }
  }

  /** The given answer, unproven, if the positions are too many as well. */
  Outcome.Solved shorten(Board answer) {
    int rank = rank();
    boolean few = Math.pow(2, rank) * flips.size() <= MOST_WORK;
    if (few) {
      events.begun(rank);
    }
    int nullity = flips.size() - rank;
    return new Outcome.Solved(
        Moves.counted(few ? search(answer) : answer),
        few,
        OptionalInt.of(nullity),
        Optional.of(BigInteger.ONE.shiftLeft(nullity)));
  }

  /** An XOR basis, kept by each member's highest bit. */
  private int rank() {
    Map<Integer, BigInteger> basis = new HashMap<>();
    for (BigInteger flip : flips) {
      BigInteger rest = flip;
      for (BigInteger member; (member = basis.get(rest.bitLength())) != null; ) {
        rest = rest.xor(member);
        events.count(1);
      }
      if (rest.signum() != 0) {
        basis.put(rest.bitLength(), rest);
      }
    }
    return basis.size();
  }

  // begin listing
  // A position is the set of lights flipped so far. Breadth-first search
  // meets each position first by a shortest way.
  private Board search(Board answer) {
    BigInteger wanted = BigInteger.ZERO; // step: positions-start
    for (int button = 0; button < flips.size(); button++) {
      wanted = answer.get(0, button) == 1 ? wanted.xor(flips.get(button)) : wanted;
    }
    Map<BigInteger, Integer> lastPress = new HashMap<>();
    lastPress.put(BigInteger.ZERO, -1);
    List<BigInteger> layer = List.of(BigInteger.ZERO);
    for (int presses = 1; !lastPress.containsKey(wanted); presses++) {
      List<BigInteger> further = new ArrayList<>();
      for (BigInteger position : layer) {
        for (int button = 0; button < flips.size(); button++) {
          BigInteger next = position.xor(flips.get(button));
          if (lastPress.putIfAbsent(next, button) == null) {
            further.add(next); // step: positions-layer
          }
        }
        events.count(flips.size());
      }
      layer = further;
      events.reached(presses, layer.size());
    }
    Grid shortest = new Grid(answer.shape());
    while (wanted.signum() != 0) {
      int button = Objects.requireNonNull(lastPress.get(wanted));
      shortest.set(0, button, 1); // step: positions-back
      wanted = wanted.xor(flips.get(button));
    }
    return shortest.freeze();
  }
  // end listing
}
