package fliptrace.linear;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Traces;
import fliptrace.board.Cell;
import fliptrace.trace.Panel;
import fliptrace.trace.Playhead;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import fliptrace.trace.Working;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads an elimination from its panels, and holds each working and question to brute force. */
final class EliminationStory {
  private final Trace trace;
  private final Playhead playhead;
  private final int m;
  private final int panel;
  private final List<String> names;
  private final int n;
  private final int[] x;
  private List<int[]> before = List.of();
  private List<int[]> after = List.of();
  private List<int[]> solutions = List.of();
  private boolean written;
  private int rank;
  private int column;

  private EliminationStory(Trace trace) {
    this.trace = trace;
    playhead = new Playhead(trace);
    m = trace.modulus();
    panel = Traces.panel(trace, "matrix");
    names = trace.panels().get(panel).columnLabels();
    n = names.size() - 1;
    x = new int[n];
  }

  /** Returns the solutions of the matrix as it was first written. */
  static List<int[]> check(Trace trace) {
    EliminationStory story = new EliminationStory(trace);
    while (story.playhead.advance()) {
      story.before = story.after;
      story.after = story.rows();
      try {
        story.checkStep(story.playhead.step());
      } catch (AssertionError e) {
        throw new AssertionError(Traces.caption(story.playhead.step()), e);
      }
    }
    return story.solutions;
  }

  private void checkStep(Step step) {
    if (step.kind().equals("equations")) {
      written = true;
      solutions = solve(after);
    } else if (written && step.changes().stream().anyMatch(change -> change.panel() == panel)) {
      List<int[]> now = solve(after);
      assertThat(Arrays.deepEquals(now.toArray(), solutions.toArray())).as("kept").isTrue();
    }
    switch (step.kind()) {
      case "choose-pivot" -> checkChoice();
      case "scale" -> checkScale();
      case "subtract", "xor" -> checkSubtraction();
      case "derive" -> checkDerived();
      case "pivot" -> {
        assertThat(after.subList(++rank, after.size())).allMatch(row -> row[column] == 0);
        column++;
      }
      case "free" -> {
        assertThat(after.subList(rank, after.size())).allMatch(row -> row[column] == 0);
        column++;
      }
      case "contradiction" -> assertThat(solutions).isEmpty();
      case "back-substitute" -> checkValue(after.get(--rank));
      case "count" -> assertThat(Traces.caption(step)).endsWith(" " + solutions.size() + ".");
      case "all-solutions" -> checkFormulas();
      default -> {}
    }
    if (List.of("pack", "xor", "swap").contains(step.kind()) && trace.method().equals("bits")) {
      assertWords(trace, playhead);
    }
  }

  /** The best pivots are those with the most different multiples. */
  private void checkChoice() {
    long most =
        after.stream().skip(rank).mapToLong(row -> multiples(row[column])).max().orElseThrow();
    List<List<Cell>> best =
        IntStream.range(rank, after.size())
            .filter(row -> multiples(after.get(row)[column]) == most)
            .mapToObj(row -> List.of(new Cell(row, column)))
            .toList();
    assertThat(rowWith(Role.PIVOT)).isEqualTo(best.get(0).get(0).row());
    if (playhead.step().question().orElse(null) instanceof Question.Pick pick) {
      assertThat(pick.answers()).isEqualTo(best);
    }
  }

  private long multiples(int value) {
    return IntStream.range(0, m).map(k -> k * value % m).distinct().count();
  }

  private void checkScale() {
    expectLines(before.get(rank), after.get(rank));
    int pivot = before.get(rank)[column];
    int least = IntStream.range(1, m).map(k -> k * pivot % m).filter(v -> v > 0).min().orElse(0);
    assertThat(after.get(rank)[column]).isEqualTo(least);
    expectRight(least == 1 ? k -> k * pivot % m == 1 : k -> k == least);
  }

  private void checkSubtraction() {
    int target = rowWith(Role.CHANGED);
    int pivot = before.get(rank)[column];
    int entry = before.get(target)[column];
    int[] multiple = Arrays.stream(before.get(rank)).map(v -> v * (entry / pivot)).toArray();
    expectLines(before.get(target), multiple, after.get(target));
    if (playhead.step().kind().equals("subtract")) {
      expectRight(entry % pivot == 0 ? k -> k * pivot % m == entry : k -> k == entry % pivot);
    } else if (playhead.step().question().orElse(null) instanceof Question.Numbers bits) {
      assertThat(bits.fields())
          .allMatch(
              field -> {
                int at = column + bits.fields().indexOf(field);
                return field.answer() == (before.get(target)[at] ^ before.get(rank)[at]);
              });
    }
  }

  private void checkDerived() {
    assertThat(after).hasSize(before.size() + 1);
    expectLines(before.get(rank), after.get(before.size()));
    int pivot = before.get(rank)[column];
    int least = IntStream.range(1, m).filter(k -> k * pivot % m == 0).min().orElseThrow();
    expectRight(k -> k == least);
  }

  /** A value is right if some solution has it, together with the later values. */
  private void checkValue(int[] row) {
    int unknown = IntStream.range(0, n).filter(at -> row[at] != 0).findFirst().orElseThrow();
    List<Working.Line> lines = playhead.step().working().orElseThrow().lines();
    assertThat(lines.get(0).values()).containsExactly(row[n]);
    x[unknown] = lines.get(lines.size() - 1).values().get(0);
    assertThat(playhead.step().changes()).map(Step.Change::value).containsExactly("" + x[unknown]);
    IntPredicate fits =
        k ->
            solutions.stream()
                .anyMatch(
                    s -> s[unknown] == k && Arrays.equals(s, unknown + 1, n, x, unknown + 1, n));
    assertThat(fits.test(x[unknown])).isTrue();
    expectRight(fits);
  }

  /** Runs each letter through the range that the caption gives it. */
  private void checkFormulas() {
    List<String[]> ranges = new ArrayList<>();
    Pattern.compile("(\\w+) from 0 to (\\d+)")
        .matcher(Traces.caption(playhead.step()))
        .results()
        .forEach(found -> ranges.add(new String[] {found.group(1), found.group(2)}));
    int total =
        ranges.stream().mapToInt(r -> Integer.parseInt(r[1]) + 1).reduce(1, (a, b) -> a * b);
    Set<String> reached = new HashSet<>();
    for (int number = 0; number < total; number++) {
      int[] values = new int[n];
      for (int unknown = 0; unknown < n; unknown++) {
        String formula = playhead.value(Traces.panel(trace, "general"), unknown, 0);
        values[unknown] = evaluate(formula, ranges, number);
      }
      reached.add(Arrays.toString(values));
    }
    assertThat(total).isEqualTo(solutions.size());
    assertThat(reached).isEqualTo(new HashSet<>(solutions.stream().map(Arrays::toString).toList()));
  }

  private int evaluate(String formula, List<String[]> ranges, int number) {
    int rest = number;
    String numbers = formula;
    for (String[] range : ranges) {
      int size = Integer.parseInt(range[1]) + 1;
      numbers = numbers.replace(range[0], "*" + rest % size);
      rest /= size;
    }
    return Arrays.stream(numbers.split("\\+", -1))
            .mapToInt(
                term ->
                    Arrays.stream(term.split("\\*", -1))
                        .mapToInt(factor -> factor.isEmpty() ? 1 : Integer.parseInt(factor))
                        .reduce(1, (a, b) -> a * b))
            .sum()
        % m;
  }

  /** Each row's words, put together, are the matrix's row read in binary. */
  static void assertWords(Trace trace, Playhead playhead) {
    int words = Traces.panel(trace, "words");
    int matrix = Traces.panel(trace, "matrix");
    Panel shown = trace.panels().get(words);
    for (int row = 0; row < shown.rows(); row++) {
      BigInteger number = BigInteger.ZERO;
      for (int word = 0; word < shown.columns(); word++) {
        String text = playhead.value(words, row, word);
        boolean hex = text.startsWith("0x");
        number = number.shiftLeft(64).add(new BigInteger(text.replace("0x", ""), hex ? 16 : 10));
      }
      StringBuilder bits = new StringBuilder();
      for (int at = 0; at < trace.panels().get(matrix).columns(); at++) {
        bits.append(playhead.value(matrix, row, at));
      }
      assertThat(number).isEqualTo(new BigInteger(bits.toString(), 2));
    }
  }

  /** The working's lines are these rows, in the columns that it keeps. */
  private void expectLines(int[]... rows) {
    Working working = playhead.step().working().orElseThrow();
    List<Integer> kept =
        working.headings().stream().map(name -> names.indexOf(name.arguments().get(0))).toList();
    assertThat(working.lines())
        .map(Working.Line::values)
        .isEqualTo(
            Arrays.stream(rows).map(row -> kept.stream().map(at -> row[at]).toList()).toList());
  }

  /** The question, if there is one, takes exactly these of the numbers below the modulus. */
  private void expectRight(IntPredicate right) {
    if (playhead.step().question().orElse(null) instanceof Question.Numbers asked) {
      int answer = asked.fields().get(0).answer();
      assertThat(IntStream.range(0, m).filter(k -> (k - answer) % asked.modulus() == 0).toArray())
          .isEqualTo(IntStream.range(0, m).filter(right).toArray());
    }
  }

  private int rowWith(Role role) {
    return playhead.step().highlights().stream()
        .filter(area -> area.panel() == panel && area.role() == role)
        .findFirst()
        .orElseThrow()
        .row();
  }

  private List<int[]> rows() {
    return IntStream.range(0, trace.panels().get(panel).rows())
        .filter(row -> !playhead.value(panel, row, n).isEmpty())
        .mapToObj(
            row ->
                IntStream.rangeClosed(0, n)
                    .map(at -> Integer.parseInt(playhead.value(panel, row, at)))
                    .toArray())
        .toList();
  }

  private List<int[]> solve(List<int[]> rows) {
    List<int[]> found = new ArrayList<>();
    for (int number = 0; number < Math.pow(m, n); number++) {
      int[] values = new int[n];
      for (int at = 0, rest = number; at < n; at++, rest /= m) {
        values[at] = rest % m;
      }
      if (rows.stream().allMatch(row -> holds(row, values))) {
        found.add(values);
      }
    }
    return found;
  }

  private boolean holds(int[] row, int[] values) {
    int sum = 0;
    for (int at = 0; at < n; at++) {
      sum += row[at] * values[at];
    }
    return sum % m == row[n];
  }
}
