package fliptrace.site.walkthrough;

import fliptrace.board.Board;
import fliptrace.message.Message;
import java.util.List;
import java.util.Optional;

/**
 * What an {@link ExplainPage} shows above its walkthrough, besides the puzzle's name and rule.
 *
 * @param goal the colour that a 0 has where the cells are black and white pieces, or else empty
 * @param pictures boards of such pieces, in which 1 is black
 */
public record Preface(
    Optional<Ruling> ruling, String goal, List<Picture> pictures, List<Message> paragraphs) {
  public static final Preface NONE = new Preface(Optional.empty(), "", List.of(), List.of());

  /** The verdict on the answer that the page replays. */
  public record Ruling(boolean correct, Message headline, Message reason, Message source) {}

  /** {@code chosen} marks the goal that the walkthrough makes for. */
  public record Picture(Board board, Message title, Message caption, boolean chosen) {}
}
