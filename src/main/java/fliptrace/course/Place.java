package fliptrace.course;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import java.util.function.Supplier;

/** A line of a course's file, counted from 1. */
public record Place(String file, int line) {
  Place down(int lines) {
    return new Place(file, line + lines);
  }

  Message says(String key, Object... arguments) {
    return Message.of("course.at", file, line, Message.of(key, arguments));
  }

  public RefusalException refusal(String key, Object... arguments) {
    return new MistakeException(this, says(key, arguments));
  }

  /** Runs work that knows nothing of courses, and names this line if it refuses. */
  public <T> T blame(Supplier<T> work) {
    try {
      return work.get();
    } catch (RefusalException refusal) {
      throw refusal("common.text", refusal.reason());
    }
  }
}
