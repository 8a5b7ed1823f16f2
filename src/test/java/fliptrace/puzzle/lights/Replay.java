package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.puzzle.Puzzle;
import fliptrace.trace.Panel;
import fliptrace.trace.Playhead;
import fliptrace.trace.Question;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a trace as a student would: the panels' values, and the words of the captions. */
final class Replay {
  private static final Pattern TERM = Pattern.compile("(\\d*)(?:x([₀-₉]+))?");

  final Puzzle puzzle;
  final Board board;
  final int n;
  final int m;
  final int p;
  private final Trace trace;
  private final Playhead playhead;

  Replay(Puzzle puzzle, Board board, Trace trace) {
    this.puzzle = puzzle;
    this.board = board;
    this.trace = trace;
    n = board.rows();
    m = board.columns();
    p = puzzle.rule().modulus();
    playhead = new Playhead(trace);
  }

  boolean advance() {
    return playhead.advance();
  }

  Step step() {
    return playhead.step();
  }

  boolean shows(String panel) {
    return Traces.latestPanels(trace, playhead.index()).contains(Traces.panel(trace, panel));
  }

  String text(String panel, int row, int column) {
    return playhead.value(Traces.panel(trace, panel), row, column);
  }

  /** A panel's numbers, with −1 for an empty cell. */
  int[][] numbers(String id) {
    Panel panel = trace.panels().get(Traces.panel(trace, id));
    int[][] numbers = new int[panel.rows()][panel.columns()];
    for (int row = 0; row < numbers.length; row++) {
      for (int column = 0; column < panel.columns(); column++) {
        String value = text(id, row, column);
        numbers[row][column] = value.isEmpty() ? -1 : Integer.parseInt(value);
      }
    }
    return numbers;
  }

  Cell origin(String panel, int row) {
    return playhead.origin(Traces.panel(trace, panel), row).orElseThrow();
  }

  /** The numbers that the pattern's groups find in the caption, which must match it. */
  int[] said(String pattern) {
    Matcher found = find(pattern);
    int[] numbers = new int[found.groupCount()];
    Arrays.setAll(numbers, group -> number(found.group(group + 1)));
    return numbers;
  }

  Matcher find(String pattern) {
    Matcher found = Pattern.compile(pattern).matcher(Traces.caption(step()));
    assertThat(found.find()).as("/%s/ in “%s”", pattern, Traces.caption(step())).isTrue();
    return found;
  }

  /** The step's question, if it has one, must take exactly these numbers. */
  void expectAnswers(int... answers) {
    if (step().question().isPresent()) {
      Question.Numbers numbers = (Question.Numbers) step().question().get();
      assertThat(numbers.modulus()).isEqualTo(p);
      assertThat(numbers.fields().stream().mapToInt(Question.Field::answer).toArray())
          .containsExactly(answers);
    }
  }

  /** The step's question, if it has one, must take exactly these sets of a panel's cells. */
  void expectPicks(String panel, List<List<Cell>> answers) {
    if (step().question().isPresent()) {
      Question.Pick pick = (Question.Pick) step().question().get();
      assertThat(pick.panel()).isEqualTo(Traces.panel(trace, panel));
      assertThat(pick.answers()).hasSameSizeAs(answers);
      for (int index = 0; index < answers.size(); index++) {
        assertThat(pick.answers().get(index)).hasSameElementsAs(answers.get(index));
      }
    }
  }

  /** The coefficients and then the constant of a sum such as {@code 1 + 2·(x₁+2) + x₂}, mod p. */
  int[] parse(String sum, int unknowns) {
    int[] values = new int[unknowns + 1];
    for (String part : sum.split(" \\+ ", -1)) {
      String[] factors = part.split("·", -1);
      int times = factors.length == 2 ? Integer.parseInt(factors[0]) : 1;
      for (String text : factors[factors.length - 1].replaceAll("[()]", "").split("\\+", -1)) {
        Matcher term = TERM.matcher(text);
        assertThat(!text.isEmpty() && term.matches()).as("a term of %s", sum).isTrue();
        int place = term.group(2) == null ? unknowns : number(term.group(2)) - 1;
        int coefficient = term.group(1).isEmpty() ? 1 : Integer.parseInt(term.group(1));
        values[place] = (values[place] + times * coefficient) % p;
      }
    }
    return values;
  }

  /** {@code row + times · other}, mod p. */
  int[] plus(int[] row, int times, int[] other) {
    int[] sum = new int[row.length];
    Arrays.setAll(sum, j -> Math.floorMod(row[j] + times * other[j], p));
    return sum;
  }

  private static int number(String digits) {
    return digits.chars().reduce(0, (sum, digit) -> 10 * sum + digit - (digit > '9' ? '₀' : '0'));
  }
}
