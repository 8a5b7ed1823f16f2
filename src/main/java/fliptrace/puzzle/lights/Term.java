package fliptrace.puzzle.lights;

import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;

/** One of the lines of a working whose number depends on the board. The label has no sign. */
record Term(Message label, List<Integer> values) {
  static Term of(Message label, int... values) {
    List<Integer> kept = new ArrayList<>();
    for (int value : values) {
      kept.add(value);
    }
    return new Term(label, kept);
  }

  /** The terms in at most {@code room} lines: those that do not fit are added up in the last. */
  static List<Term> fitted(List<Term> terms, int room, int modulus) {
    if (terms.size() <= room) {
      return terms;
    }
    List<Term> others = terms.subList(room - 1, terms.size());
    int[] sum = new int[terms.get(0).values.size()];
    for (Term term : others) {
      for (int column = 0; column < sum.length; column++) {
        sum[column] = (sum[column] + term.values.get(column)) % modulus;
      }
    }
    List<Term> fitted = new ArrayList<>(terms.subList(0, room - 1));
    fitted.add(of(Message.of("lights.line.others", others.size()), sum));
    return fitted;
  }

  Message negated() {
    return Message.of("lights.line.minus", label);
  }

  int[] numbers() {
    int[] numbers = new int[values.size()];
    for (int column = 0; column < numbers.length; column++) {
      numbers[column] = values.get(column);
    }
    return numbers;
  }
}
