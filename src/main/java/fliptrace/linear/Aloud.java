package fliptrace.linear;

import fliptrace.message.Message;
import fliptrace.trace.Question;
import fliptrace.trace.Step;
import java.util.List;
import java.util.function.Supplier;

/** Questions without a checked answer that point at what they name. */
public final class Aloud {
  private Aloud() {}

  public static Supplier<Question> ask(Message prompt, Step.Highlight... pointers) {
    return () -> new Question.Open(prompt, List.of(pointers));
  }
}
