package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Holds questions to the panels before their steps, and to trying every answer. The picks and the
 * multipliers are tried in {@code QuestionsTest} and {@link NarrationTest}.
 */
class QuestionPicturesTest {
  /** Their answer is a cell, or a line, that they point at while it is still empty. */
  private static final List<String> FILL_IN =
      List.of(
          "lights.ask.cell",
          "lights.ask.fill-row",
          "polynomial.ask.next",
          "polynomial.ask.next.reduced",
          "polynomial.ask.name-row",
          "polynomial.ask.divide");

  @Test
  void whatAPromptNamesIsThereAndPointedAtAndItsAnswerIsNot() {
    Scene.forEach(
        scene -> scene.step().question().ifPresent(question -> checkPicture(scene, question)));
  }

  private static void checkPicture(Scene scene, Question question) {
    Set<String> named = new HashSet<>();
    Phrases.in(Language.EN).spans(question.prompt()).forEach(span -> named.add(span.role()));
    named.remove("");
    Set<String> pointed = new HashSet<>();
    boolean fillIn = FILL_IN.contains(prompt(question).key());
    for (Step.Highlight area : question.pointers()) {
      pointed.add(area.role().id());
      assertThat(scene.before().shows(scene.id(area.panel()))).isTrue();
      assertThat(cells(scene, area))
          .allMatch(cell -> cell.isEmpty() == (fillIn && area.role() == Role.FOCUS));
    }
    // On a large matrix, the close-up is brought to the column that the prompt names.
    if (!prompt(question).key().equals("elimination.ask.pivot")) {
      assertThat(pointed).isEqualTo(named);
    }
    if (prompt(question).key().equals("elimination.ask.value")) {
      Step.Change value = scene.step().changes().get(0);
      assertThat(scene.before().text(scene.id(value.panel()), value.row(), value.column()))
          .isEmpty();
    }
  }

  @Test
  void onlyTheAcceptedExpressionClearsTheCell() {
    asked(
        "lights.ask.cell",
        (scene, question) -> {
          int m = scene.board().columns();
          Step.Highlight cell = question.pointers().get(0);
          int[] sum = new int[m + 1];
          sum[m] = Integer.parseInt(cells(scene, cell).get(0));
          for (Step.Highlight press :
              question.pointers().subList(1, question.pointers().size() - 1)) {
            int times =
                Presses.effect(
                    scene.puzzle(), press.row(), press.column(), cell.row(), cell.column());
            sum =
                scene
                    .before()
                    .plus(sum, times, scene.before().parse(cells(scene, press).get(0), m));
          }
          expectCancelling(scene, question, sum);
        });
  }

  @Test
  void onlyTheAcceptedConstantCancelsThoseThatThePromptGives() {
    asked(
        "lights.ask.constant",
        (scene, question) -> {
          Step.Highlight cell = question.pointers().get(0);
          int sum = scene.board().get(cell.row(), cell.column());
          Matcher given =
              Pattern.compile("(?:(\\d) × )?(\\d+) from").matcher(Scene.text(question.prompt()));
          while (given.find()) {
            sum +=
                Integer.parseInt(given.group(2))
                    * (given.group(1) == null ? 1 : Integer.parseInt(given.group(1)));
          }
          expectCancelling(scene, question, sum);
        });
  }

  @Test
  void onlyTheAcceptedPressesClearTheCellsAboveThem() {
    asked(
        "lights.ask.fill-row",
        (scene, question) -> {
          Step.Highlight row = question.pointers().get(0);
          int[] sums = cells(scene, row).stream().mapToInt(Integer::parseInt).toArray();
          for (Step.Highlight area :
              question.pointers().subList(1, question.pointers().size() - 1)) {
            List<String> presses = cells(scene, area);
            for (int press = 0; press < presses.size(); press++) {
              for (int at = 0; at < sums.length; at++) {
                sums[at] +=
                    Integer.parseInt(presses.get(press))
                        * Presses.effect(scene.puzzle(), area.row(), press, row.row(), at);
              }
            }
          }
          expectCancelling(scene, question, sums);
        });
  }

  @Test
  void onlyTheAcceptedNumberMakesTheEquationTrue() {
    asked(
        "lights.ask.right-side",
        (scene, question) -> {
          List<String> shown = cells(scene, question.pointers().get(0));
          int m = scene.board().columns();
          expectCancelling(
              scene, question, scene.before().parse(shown.get(shown.size() - 1), m)[m]);
        });
    asked(
        "elimination.ask.value",
        (scene, question) -> {
          List<Integer> row =
              cells(scene, question.pointers().get(0)).stream().map(Integer::valueOf).toList();
          int[] coefficients =
              row.subList(1, row.size() - 1).stream()
                  .mapToInt(value -> value)
                  .filter(value -> value != 0)
                  .toArray();
          int sum = -row.get(row.size() - 1);
          for (int known = 0; known < coefficients.length; known++) {
            sum +=
                coefficients[known]
                    * Integer.parseInt(cells(scene, question.pointers().get(2 + known)).get(0));
          }
          assertThat(row.get(0)).isOne();
          expectCancelling(scene, question, sum);
        });
  }

  @Test
  void onlyTheAcceptedPolynomialNamesTheRow() {
    asked(
        "polynomial.ask.name-row",
        (scene, question) -> {
          int[] row =
              cells(scene, question.pointers().get(0)).stream()
                  .mapToInt(Integer::parseInt)
                  .toArray();
          expectOnly(scene, question, tried -> Arrays.equals(rowOf(scene, tried), row));
        });
  }

  @Test
  void onlyTheAcceptedPolynomialFollowsTheRecurrence() {
    for (String key : List.of("polynomial.ask.next", "polynomial.ask.next.reduced")) {
      asked(
          key,
          (scene, question) -> {
            Matcher formula =
                Pattern.compile("= (?:t|−\\(t \\+ (\\d)\\))·(.[₀-₉]+)(?: − (.[₀-₉]+))?")
                    .matcher(Scene.text(question.prompt()));
            assertThat(formula.find()).isTrue();
            int[] factor =
                formula.group(1) == null
                    ? new int[] {0, 1}
                    : new int[] {-Integer.parseInt(formula.group(1)), -1};
            int[] before = formula.group(3) == null ? new int[1] : line(scene, formula.group(3));
            int[] exact =
                timesPlus(
                    scene,
                    new int[] {-1},
                    before,
                    timesPlus(scene, factor, line(scene, formula.group(2)), new int[1]));
            int[] u = key.endsWith("reduced") ? line(scene, "U") : new int[1];
            expectRemainder(scene, question, exact, u, 1);
          });
    }
  }

  @Test
  void onlyTheAcceptedRemainderIsLeftBySomeQuotient() {
    asked(
        "polynomial.ask.divide",
        (scene, question) -> {
          List<Object> names = prompt(question).arguments();
          int[] dividend = line(scene, (String) names.get(0));
          int[] divisor = line(scene, (String) names.get(1));
          if (divisor.length == 1) {
            assertThat(question.fields()).map(Question.Field::answer).containsExactly(0);
          } else {
            expectRemainder(
                scene,
                question,
                dividend,
                divisor,
                Math.max(1, dividend.length - divisor.length + 1));
          }
        });
  }

  private static void expectRemainder(
      Scene scene, Question.Numbers question, int[] dividend, int[] divisor, int quotientLength) {
    if (Math.pow(scene.p(), quotientLength) <= 1000) {
      Set<List<Integer>> rests = new HashSet<>();
      all(scene.p(), quotientLength)
          .forEach(q -> rests.add(trimmed(timesPlus(scene, q, divisor, dividend))));
      expectOnly(scene, question, tried -> rests.contains(trimmed(tried)));
    }
  }

  /** Tries every polynomial that fits the fields, where they are few enough and all asked for. */
  private static void expectOnly(Scene scene, Question.Numbers question, Predicate<int[]> right) {
    int size = question.fields().size();
    if (Math.pow(scene.p(), size) <= 1000 && question.prompt().equals(prompt(question))) {
      int[] accepted =
          IntStream.rangeClosed(1, size)
              .map(at -> question.fields().get(size - at).answer())
              .toArray();
      assertThat(all(scene.p(), size).stream().filter(right)).containsExactly(accepted);
    }
  }

  private static void expectCancelling(Scene scene, Question.Numbers question, int... sums) {
    assertThat(question.fields()).hasSize(sums.length);
    for (int field = 0; field < sums.length; field++) {
      int sum = sums[field];
      assertThat(IntStream.range(0, scene.p()).filter(tried -> (sum + tried) % scene.p() == 0))
          .containsExactly(question.fields().get(field).answer());
    }
  }

  /** What a polynomial in "spread" makes of the row 1 0 0 …. */
  private static int[] rowOf(Scene scene, int[] polynomial) {
    int m = scene.board().columns();
    int[] row = new int[m];
    for (int power = polynomial.length - 1; power >= 0; power--) {
      int[] old = row;
      int constant = polynomial[power];
      row =
          IntStream.range(0, m)
              .map(
                  at ->
                      ((at > 0 ? old[at - 1] : constant) + (at + 1 < m ? old[at + 1] : 0))
                          % scene.p())
              .toArray();
    }
    return row;
  }

  private static int[] timesPlus(Scene scene, int[] a, int[] b, int[] c) {
    int[] sum = Arrays.copyOf(c, Math.max(c.length, a.length + b.length));
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < b.length; j++) {
        sum[i + j] = Math.floorMod(sum[i + j] + a[i] * b[j], scene.p());
      }
    }
    return sum;
  }

  private static List<Integer> trimmed(int[] polynomial) {
    int length = polynomial.length;
    while (length > 0 && polynomial[length - 1] == 0) {
      length--;
    }
    return Arrays.stream(polynomial, 0, length).boxed().toList();
  }

  private static List<int[]> all(int p, int length) {
    return IntStream.range(0, (int) Math.pow(p, length))
        .mapToObj(
            number ->
                IntStream.iterate(number, rest -> rest / p)
                    .limit(length)
                    .map(rest -> rest % p)
                    .toArray())
        .toList();
  }

  private static int[] line(Scene scene, String name) {
    return PolynomialLines.named(scene, scene.before(), name);
  }

  private static List<String> cells(Scene scene, Step.Highlight area) {
    return IntStream.range(0, area.rows() * area.columns())
        .mapToObj(
            at ->
                scene
                    .before()
                    .text(
                        scene.id(area.panel()),
                        area.row() + at / area.columns(),
                        area.column() + at % area.columns()))
        .toList();
  }

  /** Without a second sentence that limits it to the lowest terms. */
  private static Message prompt(Question question) {
    Message prompt = question.prompt();
    return prompt.key().equals("common.sentences") ? (Message) prompt.arguments().get(0) : prompt;
  }

  private static void asked(String key, BiConsumer<Scene, Question.Numbers> check) {
    List<Integer> met = new ArrayList<>();
    Scene.forEach(
        scene -> {
          if (scene.step().question().orElse(null) instanceof Question.Numbers question
              && prompt(question).key().equals(key)) {
            check.accept(scene, question);
            met.add(scene.index());
          }
        });
    assertThat(met).as(key).hasSizeGreaterThan(10);
  }
}
