package fliptrace.worksheet;

import fliptrace.message.Message;
import java.util.List;

/**
 * One printed side of a student's sheet or of its key, in no language yet.
 *
 * @param board the board on one line, as links carry it
 * @param paragraphs the rule and the instructions, or in a key what else is right
 * @param cellSize the height of a grid's cell, in millimetres
 */
public record PaperPage(
    int number,
    String board,
    Message title,
    Message subtitle,
    List<Message> paragraphs,
    int cellSize,
    List<PaperGrid> grids) {}
