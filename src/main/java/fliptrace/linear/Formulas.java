package fliptrace.linear;

import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;

/** Mathematics as text, which is the same in every language. */
public final class Formulas {
  private static final int MOST_ITEMS = 5;

  private Formulas() {}

  /** {@code x₁} for the unknown number 0. */
  public static String unknown(int index) {
    return indexed("x", index + 1);
  }

  public static String indexed(String letter, int index) {
    return letter + inDigits("₀₁₂₃₄₅₆₇₈₉", index);
  }

  /** The headings of a matrix: its unknowns, then {@code last}. */
  public static List<String> headings(int unknowns, String last) {
    return headings(unknowns(unknowns), last);
  }

  public static List<String> headings(List<String> names, String last) {
    List<String> headings = new ArrayList<>(names);
    headings.add(last);
    return headings;
  }

  public static List<String> unknowns(int count) {
    List<String> names = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      names.add(unknown(index));
    }
    return names;
  }

  /** {@code x₁…x₉}, or all of them where that is no longer. */
  public static String range(int count) {
    return range(unknowns(count));
  }

  public static String range(List<String> names) {
    int count = names.size();
    return count <= 3 ? String.join(", ", names) : names.get(0) + "…" + names.get(count - 1);
  }

  /** {@code x₁+2x₂+1} for the coefficients 1 and 2 and the constant 1. */
  public static String expression(int[] values) {
    return expression(values, unknowns(values.length - 1));
  }

  public static String expression(int[] values, List<String> names) {
    List<String> terms = terms(values, names);
    int constant = values[values.length - 1];
    if (constant != 0 || terms.isEmpty()) {
      terms.add(Integer.toString(constant));
    }
    return String.join("+", terms);
  }

  /** {@code x₁+2x₂ ≡ 1} for the coefficients 1 and 2 and the right-hand side 1. */
  public static String equation(int[] row, List<String> names) {
    List<String> terms = abridged(terms(row, names));
    return (terms.isEmpty() ? "0" : String.join("+", terms)) + " ≡ " + row[row.length - 1];
  }

  /** {@code 2x}, or {@code x} alone for 1. */
  public static String multiple(int times, String name) {
    return times == 1 ? name : times + name;
  }

  /** The power's value, or {@code 3²⁰} where that has too many digits to take in. */
  public static String power(int base, int exponent) {
    double value = Math.pow(base, exponent);
    return value < 1e9 ? Message.grouped(Math.round(value)) : raised(base, exponent);
  }

  /** {@code 3²}, or {@code 3} alone for the exponent 1. */
  static String raised(int base, int exponent) {
    return base + (exponent == 1 ? "" : inDigits("⁰¹²³⁴⁵⁶⁷⁸⁹", exponent));
  }

  /** All of a few items; of many, the first two, "…" and the last. */
  public static List<String> abridged(List<String> items) {
    return items.size() <= MOST_ITEMS
        ? items
        : List.of(items.get(0), items.get(1), "…", items.get(items.size() - 1));
  }

  /** The numbers of a board's rows, and in brackets that of the imaginary row under them. */
  public static List<String> rowsAndImaginary(int rows) {
    List<String> labels = new ArrayList<>();
    for (int row = 1; row <= rows; row++) {
      labels.add(Integer.toString(row));
    }
    labels.add("(" + (rows + 1) + ")");
    return labels;
  }

  private static List<String> terms(int[] values, List<String> names) {
    List<String> terms = new ArrayList<>();
    for (int index = 0; index < values.length - 1; index++) {
      if (values[index] != 0) {
        terms.add(multiple(values[index], names.get(index)));
      }
    }
    return terms;
  }

  private static String inDigits(String digits, int number) {
    String last = digits.substring(number % 10, number % 10 + 1);
    return number < 10 ? last : inDigits(digits, number / 10) + last;
  }
}
