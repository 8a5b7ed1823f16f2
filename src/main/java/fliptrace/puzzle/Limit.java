package fliptrace.puzzle;

import fliptrace.board.Shape;
import fliptrace.message.Message;
import java.util.function.Predicate;

/**
 * The boards that a method takes, known before anything is allocated.
 *
 * @param description completes "it takes boards with …"
 */
public record Limit(Message description, Predicate<Shape> test) {
  public static Limit cells(int most) {
    return new Limit(
        Message.of("limit.cells", Message.grouped(most)), shape -> shape.cells() <= most);
  }

  public static Limit columns(int most) {
    return new Limit(
        Message.of("limit.columns", Message.grouped(most)), shape -> shape.columns() <= most);
  }

  public static Limit sides(int most) {
    return new Limit(
        Message.of("limit.sides", Message.grouped(most)),
        shape -> shape.rows() <= most && shape.columns() <= most);
  }

  public Limit and(Limit other) {
    return new Limit(
        Message.of("limit.and", description, other.description),
        shape -> allows(shape) && other.allows(shape));
  }

  public boolean allows(Shape shape) {
    return test.test(shape);
  }
}
