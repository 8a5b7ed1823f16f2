package fliptrace.puzzle;

import fliptrace.board.Board;
import fliptrace.board.Outcome;
import fliptrace.message.Message;
import fliptrace.trace.Counter;
import java.util.function.BiFunction;

/**
 * A puzzle's own way to shorten a grid of moves, where it has too many answers to search.
 *
 * @param solver runs it with nothing but a counter listening
 * @param narrator runs it and tells the story
 * @param source the file whose listing the page shows
 * @param whyUnproven what to say when its outcome is not proven shortest
 */
public record Shortener(
    BiFunction<Board, Counter, Outcome> solver,
    BiFunction<Board, Stage, Outcome> narrator,
    String source,
    Message whyUnproven) {}
