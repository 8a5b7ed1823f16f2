package fliptrace.figure;

import java.util.List;

/**
 * A run of steps through which nothing in the figure moves.
 *
 * @param from its first step
 * @param places from the left
 */
public record Act(int from, List<Place> places) {}
