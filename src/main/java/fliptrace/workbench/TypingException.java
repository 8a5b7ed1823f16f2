package fliptrace.workbench;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;

/** Typed text that is no operation, or none that is allowed, with the characters at fault. */
public final class TypingException extends RefusalException {
  private static final long serialVersionUID = 1L;

  private final int from;
  private final int to;

  TypingException(int from, int to, Message reason) {
    super(reason);
    this.from = from;
    this.to = to;
  }

  /** From 0. */
  public int from() {
    return from;
  }

  /** Exclusive; equal to {@link #from} where something is missing. */
  public int to() {
    return to;
  }
}
