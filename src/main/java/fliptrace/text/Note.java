package fliptrace.text;

import fliptrace.message.Message;
import java.util.List;

/**
 * Tells how a text was read where another reading is possible but unlikely.
 *
 * @param line counts from 1, as does the column
 * @param remedies the other readings that a setting would choose
 */
public record Note(String source, int line, int column, Message fact, List<Remedy> remedies) {
  public Message placed(Audience audience) {
    return Message.of("reader.at", source, line, column, words(audience));
  }

  /** Without its place, for a caller whose text is part of a larger file. */
  public Message words(Audience audience) {
    return remedies.isEmpty() ? fact : Message.of("reader.also", fact, audience.offer(remedies));
  }
}
