package fliptrace.linear;

import fliptrace.algebra.Modular;
import fliptrace.algebra.RowOperation;
import fliptrace.algebra.Tableau;
import fliptrace.message.Message;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Sets out elimination's arithmetic. An equation is its coefficients, then its right-hand side. */
public record EliminationWorking(Modular mod, List<String> names) {
  /** Beyond this many, the known terms of an equation share lines. */
  private static final int MOST_TERM_LINES = 6;

  private static final int MOST_MULTIPLES = 10;

  /** What any operation would do to this matrix, which stays as it is. A swap has no arithmetic. */
  public Optional<Working.Builder> of(RowOperation operation, Tableau before) {
    if (operation instanceof RowOperation.Scale scale) {
      int[] after = scaled(before.row(scale.row()), scale.factor());
      return Optional.of(
          multiplication(scale.row(), before.row(scale.row()), scale.factor(), after));
    }
    if (operation instanceof RowOperation.Derive derive) {
      int[] source = before.row(derive.source());
      return Optional.of(
          multiplication(
              derive.source(), source, derive.factor(), scaled(source, derive.factor())));
    }
    if (operation instanceof RowOperation.Subtract subtract) {
      return Optional.of(
          subtraction(subtract, before.row(subtract.target()), before.row(subtract.source())));
    }
    return Optional.empty();
  }

  Working.Builder multiplication(int row, int[] before, int factor, int[] after) {
    Columns columns = columns(List.of(before));
    return columns
        .working(mod.modulus())
        .bar()
        .given(Message.of("elimination.line.equation", row + 1), columns.pick(before))
        .product(Message.of("elimination.line.new", row + 1), factor, columns.pick(after))
        .as(Role.FOCUS);
  }

  /** A negative multiple is written as an addition. */
  private Working.Builder subtraction(RowOperation.Subtract subtract, int[] target, int[] source) {
    Tableau pair = new Tableau(mod, names.size());
    pair.add(target.clone());
    pair.add(source);
    pair.apply(new RowOperation.Subtract(0, subtract.times(), 1));
    Columns columns = columns(List.of(target, source));
    Working.Builder working = columns.working(mod.modulus()).bar();
    working.plus(
        Message.of("elimination.line.equation", subtract.target() + 1), columns.pick(target));
    int times = Math.abs(subtract.times());
    int[] multiple = columns.pick(times, source);
    if (subtract.times() < 0) {
      working.plus(Message.of("elimination.line.plus", times, subtract.source() + 1), multiple);
    } else {
      working.minus(Message.of("elimination.line.minus", times, subtract.source() + 1), multiple);
    }
    return working
        .as(Role.SOURCE)
        .sum(Message.of("elimination.line.new", subtract.target() + 1), columns.pick(pair.row(0)))
        .as(Role.FOCUS);
  }

  /** The multiples of a value with no inverse, up to the first that is 0. None of them is 1. */
  Working.Builder multiples(int value) {
    int cycle = mod.modulus() / mod.gcd(value);
    int[] factors = new int[Math.min(cycle, MOST_MULTIPLES)];
    int[] products = new int[factors.length];
    for (int at = 0; at < factors.length; at++) {
      factors[at] = at == factors.length - 1 ? cycle : at + 1;
      products[at] = mod.multiply(factors[at], value);
    }
    return Working.columns(Collections.nCopies(factors.length, ""), mod.modulus())
        .given(Message.of("elimination.line.factor"), factors)
        .product(Message.of("elimination.line.product"), value, products);
  }

  /**
   * How an equation gives an unknown from the values in x to its right: the right-hand side less
   * their terms, which the unknown's own coefficient must make up.
   */
  public Working.Builder substitution(int[] equation, int unknown, int[] x) {
    Working.Builder working = Working.single(mod.modulus());
    working.plus(Message.of("elimination.line.right"), equation[x.length]).as(Role.SOURCE);
    List<Integer> known = terms(equation, unknown + 1);
    addTerms(working, true, equation, known, x);
    int pivot = equation[unknown];
    Message name = Message.of("common.text", names.get(unknown));
    if (pivot == 1) {
      return working.sum(name, x[unknown]).as(Role.FOCUS);
    }
    int rest = mod.multiply(pivot, x[unknown]);
    return working
        .sum(Message.of("common.text", Formulas.multiple(pivot, names.get(unknown))), rest)
        .given(Message.of("elimination.line.divided", names.get(unknown), rest, pivot), x[unknown])
        .as(Role.FOCUS);
  }

  /** The left-hand side with the values put in, above the right-hand side that it must equal. */
  Working.Builder check(int[] equation, int[] x) {
    Working.Builder working = Working.single(mod.modulus());
    addTerms(working, false, equation, terms(equation, 0), x);
    return working
        .sum(Message.of("system.line.left"), equation[x.length])
        .as(Role.FOCUS)
        .given(Message.of("elimination.line.right"), equation[x.length]);
  }

  /** The unknowns that an equation contains, from this one on. */
  static List<Integer> terms(int[] equation, int from) {
    List<Integer> terms = new ArrayList<>();
    for (int column = from; column < equation.length - 1; column++) {
      if (equation[column] != 0) {
        terms.add(column);
      }
    }
    return terms;
  }

  private void addTerms(
      Working.Builder working, boolean negated, int[] equation, List<Integer> all, int[] x) {
    String key = negated ? "elimination.line.term" : "system.line.term";
    // The last line gathers whatever has no line of its own.
    for (int from = 0; from < Math.min(all.size(), MOST_TERM_LINES); from++) {
      List<Integer> terms = all.subList(from, from == MOST_TERM_LINES - 1 ? all.size() : from + 1);
      int sum = 0;
      for (int term : terms) {
        sum += equation[term] * x[term];
      }
      sum = terms.size() == 1 ? sum : mod.reduce(sum);
      int first = terms.get(0);
      Message label =
          terms.size() == 1
              ? Message.of(key, names.get(first), equation[first], x[first])
              : Message.of(key + "s", names.get(first), names.get(terms.get(terms.size() - 1)));
      (negated ? working.minus(label, sum) : working.plus(label, sum)).as(Role.SOURCE);
    }
  }

  /** The row as a tableau scales it. */
  int[] scaled(int[] row, int factor) {
    Tableau single = new Tableau(mod, row.length - 1);
    single.add(row.clone());
    single.apply(new RowOperation.Scale(0, factor));
    return single.row(0);
  }

  Columns columns(List<int[]> equations) {
    return Columns.of(Formulas.headings(names, "≡"), equations);
  }
}
