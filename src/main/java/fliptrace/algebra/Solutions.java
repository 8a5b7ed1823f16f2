package fliptrace.algebra;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * All the solutions of some equations. Each is {@code first} plus a multiple of each null vector,
 * in exactly one way with every multiple below that vector's order. So there are none, or as many
 * as the product of the orders.
 *
 * @param first empty if the equations contradict each other
 * @param orders one for each null vector; mod a prime, each is that prime
 * @param nullVector makes the one with this index: values that make every left-hand side 0
 */
public record Solutions(
    Optional<int[]> first, List<Integer> orders, IntFunction<int[]> nullVector) {}
