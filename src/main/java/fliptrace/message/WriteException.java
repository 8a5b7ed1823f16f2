package fliptrace.message;

/** A file or stream could not be written. */
public final class WriteException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;

  public WriteException(Message reason, Throwable cause) {
    super(reason.key() + " " + reason.arguments(), cause);
    this.reason = reason;
  }

  public Message reason() {
    return reason;
  }
}
