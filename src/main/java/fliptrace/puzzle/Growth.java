package fliptrace.puzzle;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * What theory says of a method's operations on an n×n board, up to a constant factor.
 *
 * @param formula for people, such as {@code n³}
 * @param exponential whether a fitted exponent of n would mean nothing
 * @param sizes the values of n that charts count it at; all of them together must be quick
 */
public record Growth(
    String formula, IntToDoubleFunction curve, boolean exponential, List<Integer> sizes) {

  public static Growth power(int exponent, List<Integer> sizes) {
    return new Growth(
        "n" + "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(exponent), n -> Math.pow(n, exponent), false, sizes);
  }
}
