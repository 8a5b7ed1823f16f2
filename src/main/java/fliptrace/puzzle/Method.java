package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.trace.Counter;
import java.util.List;
import java.util.function.BiFunction;

/**
 * One way to solve a puzzle. The phrases {@code PUZZLE.method.ID} and {@code
 * PUZZLE.method.ID.about} name and describe it.
 *
 * @param solves the boards that it solves and counts
 * @param traces the boards that it traces; never more than it solves
 * @param solver runs it with nothing but a counter listening
 * @param narrator runs the same solver and tells the story up to the answer; {@link Finale} then
 *     plays the moves, unless the narrator has, or shows the proof
 * @param sources the files whose listings the page shows, such as {@code puzzle/refrigerator/Marks}
 */
public record Method(
    String id,
    Limit solves,
    Limit traces,
    BiFunction<Board, Counter, Outcome> solver,
    BiFunction<Board, Stage, Outcome> narrator,
    List<String> sources,
    Growth growth) {}
