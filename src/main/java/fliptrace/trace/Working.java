package fliptrace.trace;

import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A step's arithmetic, set out in columns as on a blackboard. Each column is a sum of its own, read
 * from the top. A narrator takes the results from the solver and never adds the terms up, so a
 * reader who does so checks the solver.
 *
 * @param headings one for each column; all empty if the columns need none
 * @param bar whether a bar stands before the last column, as before a constant
 * @param modulus what the results are reduced by, or 0 for ordinary sums
 */
public record Working(List<Message> headings, boolean bar, int modulus, List<Line> lines) {
  /** What a line is to the sum. */
  public enum Part {
    /**
     * Shown for reference, such as a row before it is multiplied. Under a sum, it starts afresh.
     */
    GIVEN("given"),
    PLUS("plus"),
    MINUS("minus"),
    /** Under a rule: the sum of the terms above it. It is the first term of any that follow. */
    SUM("sum"),
    /** The line above it times its factor. Later terms start a new sum. */
    PRODUCT("product");

    private final String id;

    Part(String id) {
      this.id = id;
    }

    public String id() {
      return id;
    }
  }

  /**
   * One line. A term's values are already multiplied out, though not reduced: "2 × equation 1".
   *
   * @param factor for a product; otherwise 1
   * @param role colours it like the cells that it comes from or goes to
   */
  public record Line(
      Part part, Message label, int factor, Optional<Role> role, List<Integer> values) {}

  /** Starts a working with one column that needs no heading. */
  public static Builder single(int modulus) {
    return columns(List.of(""), modulus);
  }

  /** Starts a working under headings, each text or a {@link Message}. */
  public static Builder columns(List<?> headings, int modulus) {
    return new Builder(headings, modulus);
  }

  /** Writes the lines from the top. */
  public static final class Builder {
    private final List<Message> headings = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final int modulus;
    private boolean bar;

    private Builder(List<?> headings, int modulus) {
      for (Object heading : headings) {
        this.headings.add(
            heading instanceof Message message ? message : Message.of("common.text", heading));
      }
      this.modulus = modulus;
    }

    public Builder bar() {
      bar = true;
      return this;
    }

    public Builder given(Message label, int... values) {
      return line(Part.GIVEN, label, 1, values);
    }

    public Builder plus(Message label, int... values) {
      return line(Part.PLUS, label, 1, values);
    }

    public Builder minus(Message label, int... values) {
      return line(Part.MINUS, label, 1, values);
    }

    public Builder sum(Message label, int... values) {
      return line(Part.SUM, label, 1, values);
    }

    public Builder product(Message label, int factor, int... values) {
      return line(Part.PRODUCT, label, factor, values);
    }

    /** Gives the last line a role. */
    public Builder as(Role role) {
      Line last = lines.remove(lines.size() - 1);
      lines.add(
          new Line(last.part(), last.label(), last.factor(), Optional.of(role), last.values()));
      return this;
    }

    public Working build() {
      return new Working(List.copyOf(headings), bar, modulus, List.copyOf(lines));
    }

    private Builder line(Part part, Message label, int factor, int[] values) {
      if (values.length != headings.size()) {
        throw new IllegalArgumentException(label.key() + " needs " + headings.size() + " values");
      }
      List<Integer> kept = new ArrayList<>(values.length);
      for (int value : values) {
        kept.add(value);
      }
      lines.add(new Line(part, label, factor, Optional.empty(), kept));
      return this;
    }
  }
}
