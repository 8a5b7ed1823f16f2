package fliptrace.course;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;

/** A refusal that knows its place, so that a {@link Report} can put it in order. */
final class MistakeException extends RefusalException {
  private static final long serialVersionUID = 1L;

  private final transient Place place;

  MistakeException(Place place, Message located) {
    super(located);
    this.place = place;
  }

  Place place() {
    return place;
  }
}
