package fliptrace.board;

/**
 * Seeded random numbers that are the same on the JVM and in the browser, where {@code Random}
 * differs. Worksheet seeds depend on this exact sequence: never change it.
 */
public final class SplitMix64 {
  private long state;

  public SplitMix64(long seed) {
    state = seed;
  }

  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  /** A number from 0 to {@code bound} − 1. */
  public int nextInt(int bound) {
    return (int) (((nextLong() >>> 32) * bound) >>> 32);
  }

  /** A board of independent values from 0 to {@code modulus} − 1, solvable or not. */
  public Board nextBoard(Shape shape, int modulus) {
    Grid grid = new Grid(shape);
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column++) {
        grid.set(row, column, nextInt(modulus));
      }
    }
    return grid.freeze();
  }
}
