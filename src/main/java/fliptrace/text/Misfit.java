package fliptrace.text;

import fliptrace.message.Message;

/** Where and why one way of reading a text breaks down. Another way may still fit. */
final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int offset;
  private final transient Message problem;

  Misfit(int offset, String key, Object... arguments) {
    this.offset = offset;
    this.problem = Message.of(key, arguments);
  }

  static Misfit unexpected(int offset, Message found, Message expected) {
    return new Misfit(offset, "reader.unexpected", found, expected);
  }

  int offset() {
    return offset;
  }

  Message problem() {
    return problem;
  }
}
