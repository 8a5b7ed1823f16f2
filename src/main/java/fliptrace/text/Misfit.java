package fliptrace.text;

import fliptrace.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where and why one way of reading a text breaks down. Another way may still fit. */
final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int offset;
  private final transient @Nullable Message fault;
  private final transient List<Remedy> remedies;

  private Misfit(int offset, @Nullable Message fault, List<Remedy> remedies) {
    this.offset = offset;
    this.fault = fault;
    this.remedies = remedies;
  }

  Misfit(int offset, String key, Object... arguments) {
    this(offset, Message.of(key, arguments), List.of());
  }

  static Misfit unexpected(int offset, Message found, Message expected) {
    return new Misfit(offset, "reader.unexpected", found, expected);
  }

  static Misfit ambiguity(int offset, List<Remedy> readings) {
    return new Misfit(offset, null, readings);
  }

  Misfit offering(List<Remedy> remedies) {
    return new Misfit(offset, fault, remedies);
  }

  int offset() {
    return offset;
  }

  @Nullable Message fault() {
    return fault;
  }

  List<Remedy> remedies() {
    return remedies;
  }
}
