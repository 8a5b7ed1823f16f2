package fliptrace.text;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;

/** A refusal that points at a place in a text. Lines and columns count from 1. */
public final class TextException extends RefusalException {
  private static final long serialVersionUID = 1L;

  private final int line;
  private final int column;
  private final transient Message problem;

  TextException(String source, int line, int column, Message problem) {
    super("reader.at", source, line, column, problem);
    this.line = line;
    this.column = column;
    this.problem = problem;
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }

  /** The reason without its place, for a caller whose text is part of a larger file. */
  public Message problem() {
    return problem;
  }
}
