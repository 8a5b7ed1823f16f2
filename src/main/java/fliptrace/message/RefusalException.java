package fliptrace.message;

/** Bad input or a request beyond a limit. The reason is for the user, in any language. */
public class RefusalException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;

  public RefusalException(Message reason) {
    super(reason.key() + " " + reason.arguments());
    this.reason = reason;
  }

  public RefusalException(String key, Object... arguments) {
    this(Message.of(key, arguments));
  }

  public Message reason() {
    return reason;
  }
}
