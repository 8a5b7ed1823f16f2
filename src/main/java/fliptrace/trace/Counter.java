package fliptrace.trace;

/** Hears of the operations that a solver performs. Each solver's {@code Events} extends it. */
@FunctionalInterface
public interface Counter {
  Counter NONE = operations -> {};

  void count(int operations);

  /** Hears beforehand about how many there will be, from a solver that knows and may take long. */
  default void expect(long operations) {}

  /** Adds the operations up. */
  final class Total implements Counter {
    private long total;

    @Override
    public void count(int operations) {
      total += operations;
    }

    public long operations() {
      return total;
    }
  }
}
