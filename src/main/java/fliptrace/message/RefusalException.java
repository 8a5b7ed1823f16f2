package fliptrace.message;

/** Bad input or a request beyond a limit. The reason is for the user, in any language. */
public class RefusalException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;

  public RefusalException(Message reason) {
    this.reason = reason;
  }

  public RefusalException(String key, Object... arguments) {
    this(Message.of(key, arguments));
  }

  /** Made on demand, so that the browser's engine needs no code to print lists. */
  @Override
  public String getMessage() {
    return reason.key() + " " + reason.arguments();
  }

  public Message reason() {
    return reason;
  }
}
