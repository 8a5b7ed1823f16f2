package fliptrace.trace;

/** What a cell is to a step. The stylesheet gives each role its colour and outline. */
public enum Role {
  /** The step's subject. */
  FOCUS("focus"),
  /** Touched by the step. Focus and changed cells share one outline, so an L looks like an L. */
  CHANGED("changed"),
  /** Read to compute the subject. */
  SOURCE("source"),
  PIVOT("pivot"),
  /** Finished, and faded. */
  DONE("done"),
  /** Not reached yet, and faded. */
  PENDING("pending"),
  /** A contradiction or a mistake. */
  CLASH("clash");

  private final String id;

  Role(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }
}
