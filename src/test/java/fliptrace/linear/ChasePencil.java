package fliptrace.linear;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Moment;
import fliptrace.Traces;
import fliptrace.board.Cell;
import fliptrace.linear.RandomRules.Sample;
import fliptrace.puzzle.Blackboard;
import fliptrace.trace.Look;
import fliptrace.trace.Playhead;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Redoes a step of a chase from what its panels show and from the sample's own equations. */
record ChasePencil(Sample sample, Moment moment) {
  void check() {
    switch (moment.step().kind()) {
      case "chase-cell", "chase-row" ->
          forced(shown("expressions") ? "expressions" : "coefficients");
      case "fill-row" -> forced("answer");
      case "left-over" -> leftOver(shown("expressions") ? "expressions" : "coefficients");
      default -> {}
    }
  }

  private void forced(String panel) {
    int light = light();
    int button = buttons(panel, Role.FOCUS).get(0);
    int[] found = expression(moment.after(), panel, button);
    assertThat(reduced(lack(panel, light))).as("%s", moment).containsOnly(0);
    termsAreShown(panel, light, button);
    assertThat(lines().get(lines().size() - 1).values()).as("%s", moment).isEqualTo(boxed(found));
    Question question = moment.step().question().orElse(null);
    if (question instanceof Question.Numbers numbers) {
      assertThat(boxed(found))
          .endsWith(numbers.fields().stream().map(Question.Field::answer).toArray(Integer[]::new));
      assertThat(hasInverse(sample.a()[light][button]))
          .as("one right answer in %s", moment)
          .isTrue();
      assertThat(reaching(light)).filteredOn(other -> isOpen(panel, other)).containsExactly(button);
    } else if (question instanceof Question.Pick pick) {
      List<List<Cell>> forced = new ArrayList<>();
      for (int any = 0; any < sample.a().length; any++) {
        List<Integer> open = reaching(any).stream().filter(other -> isOpen(panel, other)).toList();
        if (open.size() == 1 && hasInverse(sample.a()[any][open.get(0)])) {
          int columns = sample.board().columns();
          forced.add(List.of(new Cell(open.get(0) / columns, open.get(0) % columns)));
        }
      }
      assertThat(pick.answers()).as("%s", moment).hasSameElementsAs(forced);
    }
  }

  private void leftOver(String panel) {
    int light = light();
    int[] lack = lack(panel, light);
    termsAreShown(panel, light, -1);
    assertThat(lines().get(lines().size() - 1).values()).isEqualTo(boxed(reduced(lack)));
    lack[lack.length - 1] *= -1;
    int row =
        Blackboard.numbers(Traces.caption(moment.step()).replaceAll(".*is equation", "")).get(0)
            - 1;
    Playhead written = new Playhead(moment.trace());
    do {
      written.advance();
    } while (!written.step().kind().equals("equations"));
    String equation = Traces.show(moment.trace(), written, "matrix", ",").split("/", -1)[row];
    assertThat(numbers(equation.split(",", -1))).as("%s", moment).isEqualTo(reduced(lack));
  }

  /** The lit presses are those that reach the light, and each has its line unless they are many. */
  private void termsAreShown(String panel, int light, int last) {
    List<Integer> others = reaching(light).stream().filter(button -> button != last).toList();
    assertThat(buttons(panel, Role.SOURCE)).as("%s", moment).hasSameElementsAs(others);
    for (int button : others.size() > 8 ? List.<Integer>of() : others) {
      int amount = sample.a()[light][button] % modulus();
      int[] added =
          Arrays.stream(expression(moment.after(), panel, button)).map(x -> amount * x).toArray();
      assertThat(lines()).as("%s", moment).map(Working.Line::values).contains(boxed(added));
    }
  }

  /** What the light needs, less all that the presses in the panel add to it. */
  private int[] lack(String panel, int light) {
    int[] lack = new int[width()];
    lack[lack.length - 1] = sample.need()[light];
    for (int button : reaching(light)) {
      int[] press = expression(moment.after(), panel, button);
      Arrays.setAll(lack, at -> lack[at] - sample.a()[light][button] * press[at]);
    }
    return lack;
  }

  private int[] expression(List<String[][]> panels, String panel, int button) {
    String[] cells = cells(panels, panel, button);
    if (moment.trace().panels().get(moment.panel(panel)).look() != Look.TEXT) {
      return numbers(cells);
    }
    int[] expression = new int[width()];
    for (String term : cells[0].split("\\+", -1)) {
      int x = term.indexOf('x');
      int place = x < 0 ? expression.length - 1 : term.charAt(x + 1) - '₁';
      expression[place] = x == 0 ? 1 : Integer.parseInt(x < 0 ? term : term.substring(0, x));
    }
    return expression;
  }

  private String[] cells(List<String[][]> panels, String panel, int button) {
    String[][] values = panels.get(moment.panel(panel));
    return panel.equals("coefficients")
        ? values[rowOf(button)]
        : new String[] {values[button / values[0].length][button % values[0].length]};
  }

  /** The table has no line for a hole. */
  private int rowOf(int button) {
    return (int) IntStream.range(0, button).filter(at -> sample.pressable()[at]).count();
  }

  private List<Integer> buttons(String panel, Role role) {
    List<Cell> lit = new Blackboard(moment).lit(panel, role);
    int columns = moment.trace().panels().get(moment.panel(panel)).columns();
    return IntStream.range(0, sample.pressable().length)
        .filter(button -> sample.pressable()[button])
        .filter(
            button ->
                lit.contains(
                    panel.equals("coefficients")
                        ? new Cell(rowOf(button), 0)
                        : new Cell(button / columns, button % columns)))
        .boxed()
        .toList();
  }

  private int light() {
    Blackboard board = new Blackboard(moment);
    Cell cell = board.lit("board", Role.SOURCE).get(0);
    return cell.row() * sample.board().columns() + cell.column();
  }

  private List<Integer> reaching(int light) {
    int[] amounts = sample.a()[light];
    return IntStream.range(0, amounts.length)
        .filter(at -> amounts[at] % modulus() != 0)
        .boxed()
        .toList();
  }

  private boolean isOpen(String panel, int button) {
    return cells(moment.before(), panel, button)[0].isEmpty();
  }

  private boolean shown(String id) {
    return moment.visible().stream()
        .anyMatch(at -> moment.trace().panels().get(at).id().equals(id));
  }

  private boolean hasInverse(int amount) {
    return BigInteger.valueOf(amount).gcd(BigInteger.valueOf(modulus())).equals(BigInteger.ONE);
  }

  private List<Working.Line> lines() {
    return new Blackboard(moment).working().lines();
  }

  private int width() {
    return lines().get(0).values().size();
  }

  private int modulus() {
    return moment.trace().modulus();
  }

  private int[] reduced(int[] values) {
    return Arrays.stream(values).map(value -> Math.floorMod(value, modulus())).toArray();
  }

  private static int[] numbers(String[] cells) {
    return Arrays.stream(cells).mapToInt(Integer::parseInt).toArray();
  }

  private static List<Integer> boxed(int[] values) {
    return Arrays.stream(values).boxed().toList();
  }
}
