package fliptrace.text;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A refusal that points at a place in a text. Lines and columns count from 1. Its {@link #reason}
 * names the command line's flags; other callers word it for their own {@link Audience}.
 */
public final class TextException extends RefusalException {
  private static final long serialVersionUID = 1L;

  private final String source;
  private final int line;
  private final int column;
  private final transient @Nullable Message fault;
  private final transient List<Remedy> remedies;
  private final boolean unreadable;

  TextException(String source, int line, int column, Message fault) {
    this(source, line, column, fault, List.of(), false);
  }

  /** There is no fault where the text has several good readings. */
  private TextException(
      String source,
      int line,
      int column,
      @Nullable Message fault,
      List<Remedy> remedies,
      boolean unreadable) {
    super("reader.at", source, line, column, worded(fault, remedies, Audience.COMMAND_LINE));
    this.source = source;
    this.line = line;
    this.column = column;
    this.fault = fault;
    this.remedies = remedies;
    this.unreadable = unreadable;
  }

  TextException(String source, int line, int column, Misfit misfit) {
    this(source, line, column, misfit.fault(), misfit.remedies(), true);
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }

  public List<Remedy> remedies() {
    return remedies;
  }

  /** Whether no reading fits the text: not where several do, or a board is beyond a limit. */
  public boolean fitsNoReading() {
    return unreadable && fault != null;
  }

  /** The same refusal with further remedies. */
  public TextException offering(List<Remedy> more) {
    List<Remedy> all = new ArrayList<>(remedies);
    all.addAll(more);
    return new TextException(source, line, column, fault, all, unreadable);
  }

  public Message reason(Audience audience) {
    return Message.of("reader.at", source, line, column, problem(audience));
  }

  /** The reason without its place, for a caller whose text is part of a larger file. */
  public Message problem(Audience audience) {
    return worded(fault, remedies, audience);
  }

  /** The same, for a caller who has no controls to offer. */
  public Message problem() {
    return fault == null ? problem(Audience.COMMAND_LINE) : fault;
  }

  private static Message worded(@Nullable Message fault, List<Remedy> remedies, Audience audience) {
    if (fault == null) {
      return Message.of("reader.ambiguous", audience.offer(remedies));
    }
    return remedies.isEmpty()
        ? fault
        : Message.of("reader.otherwise", fault, audience.offer(remedies));
  }
}
