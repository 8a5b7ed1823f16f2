package fliptrace.site.classroom;

import static fliptrace.site.classroom.Learner.english;
import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Browser;
import fliptrace.BuiltSite;
import fliptrace.Explained;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.message.Language;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Question;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

class PracticeIT {
  @RegisterExtension final Browser browser = new Browser();
  private final Learner learner = new Learner(browser);
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "refrigerator,0100/0000/0000/0100",
    "binary-table,101/011/110",
    "gambler-bo,12/01/20",
    "lights-out,110/001"
  })
  void eachPuzzleIsPractisedToTheEnd(String puzzle, String board) {
    List<Step> steps = Learner.exercises(open(puzzle, board));
    int slips = 0;
    for (int at = 0; at < steps.size(); at++) {
      Question question = steps.get(at).question().orElseThrow();
      assertThat(plain(browser.text(".caption"))).isEqualTo(plain(english(question.prompt())));
      if (at % 3 == 0) {
        answerWrongly(question);
        assertThat(learner.verdict()).startsWith("✗ Not yet.");
        slips++;
      }
      answerUnlikeTheSolver(question);
      assertThat(learner.verdict()).startsWith("✓ Right");
      assertThat(plain(browser.text(".caption")))
          .isEqualTo(plain(english(steps.get(at).caption())));
      learner.toNextQuestion();
    }
    assertThat(learner.verdict())
        .startsWith("Your score: %d of %d right".formatted(steps.size() - slips, steps.size()));
  }

  @Test
  void anLThatTheSolverDidNotChooseIsRightToo() {
    open("binary-table", "010/000/000");
    learner.toggle(List.of(new Cell(0, 0), new Cell(0, 1), new Cell(1, 1)));
    learner.goOn();
    assertThat(learner.verdict()).contains("to the left of (1, 2) in its row are finished");
    learner.toggle(List.of(new Cell(0, 0), new Cell(0, 2)));
    learner.goOn();
    assertThat(learner.verdict()).startsWith("✓ Right too. The solver made another choice");

    open("binary-table", "010/000/000");
    learner.toggle(List.of(new Cell(0, 1), new Cell(1, 0), new Cell(1, 1)));
    learner.goOn();
    assertThat(learner.verdict()).isEqualTo("✓ Right.");
  }

  @Test
  void theKeyboardAloneMarksACross() {
    open("refrigerator", "10/00");
    browser.press(Keys.SPACE, Keys.RIGHT, Keys.SPACE, Keys.LEFT, Keys.DOWN, Keys.ENTER);
    browser.press(Keys.TAB, Keys.ENTER);
    assertThat(learner.verdict()).isEqualTo("✓ Right.");
  }

  @Test
  void aBlankOrAWordCostsNoPointAndTheKeysCannotSkipAhead() {
    open("gambler-bo", "1/0");
    learner.type(List.of("two"));
    assertThat(learner.verdict()).isEqualTo("Each box needs a whole number.");
    browser.run("document.querySelector('.player').focus()");
    browser.press(Keys.RIGHT, Keys.END, Keys.SPACE);
    browser.click(".fields input");
    browser.run("document.activeElement.select()");
    learner.type(List.of("１", "−1"));
    assertThat(browser.text(".progress")).startsWith("Question 1 of").endsWith("1 right");
  }

  @Test
  void theScoreIsKeptInTheBrowserAndSurvivesItsAbsence() {
    open("refrigerator", "10/00");
    browser.run("localStorage.setItem('fliptrace.score.refrigerator.marks', 'damaged')");
    learner.finishUnaided();
    assertThat(browser.find("[data-action=new-board]").isDisplayed()).isFalse();
    learner.goOn();
    assertThat(browser.text(".progress"))
        .isEqualTo("Question 1 of 2 · 0 right · last round 0 of 2");

    open("refrigerator", "10/00");
    learner.finishUnaided();
    assertThat(learner.verdict()).endsWith("2 rounds of this method in this browser: 0 of 4.");

    browser.run("Storage.prototype.getItem = () => { throw new Error(); }");
    learner.goOn();
    learner.finishUnaided();
    assertThat(learner.verdict()).isEqualTo("Your score: 0 of 2 right at the first try.");
  }

  @Test
  void stoppingGivesThePlayerBack() {
    open("refrigerator", "10/00");
    browser.click("[data-action=practise]");
    assertThat(browser.findAll("[role=grid]")).isEmpty();
    browser.click("[data-action=next]");
    assertThat(browser.text(".position")).startsWith("Step 2 of");
    browser.await("location.hash === '#step=2'");
  }

  @ParameterizedTest
  @CsvSource({"binary-table,100", "gambler-bo,30", "refrigerator,20"})
  void theJudgesLargestBoardsCanBePractised(String puzzle, int side) {
    Solver solver = Solver.of(Catalog.puzzle(puzzle));
    Shape shape = new Shape(side, side);
    Board board = RandomBoards.solvable(solver.puzzle().rule(), shape, new SplitMix64(1));
    browser.open(Explained.in(folder, solver, board), "#mode=practise");
    learner.finishUnaided();
    // A pivot far down its column may lie outside the close-up, and is then not asked for.
    List<Step> exercises = Learner.exercises(solver.trace(board));
    int asked = Integer.parseInt(learner.verdict().split(" ", -1)[4]);
    assertThat(asked).isBetween(exercises.size() * 9 / 10, exercises.size());
  }

  @Test
  void onAHeatMapACrossCountsAsFarAsTheCloseUpShowsIt() {
    open("refrigerator", "1" + "0".repeat(17) + "/" + "0".repeat(18));
    int inView = browser.findAll("[role=grid] tr:nth-of-type(2) td[tabindex]").size();
    assertThat(inView).isBetween(2, 17);
    learner.toggle(IntStream.range(0, inView).mapToObj(column -> new Cell(0, column)).toList());
    learner.goOn();
    assertThat(learner.verdict()).contains("The cross is all of row 1 and all of column 1");
    learner.toggle(List.of(new Cell(1, 0)));
    learner.goOn();
    assertThat(learner.verdict()).isEqualTo("✓ Right.");
  }

  @Test
  void anyPivotIsRightAndEachWrongOneGetsItsOwnReason() {
    open("gambler-bo", "1201/0120");
    browser.click(".phases li:nth-child(3) button");
    browser.click("[data-action=reveal]");
    learner.toNextQuestion();
    // The column of x₁ is 1 1 1 0.
    assertThat(pick(3, 0)).contains("That number is 0");
    assertThat(pick(0, 1)).contains("not in the column of x1");
    assertThat(pick(2, 0)).startsWith("✓ Right too. This page holds only the solver’s path");
    while (!browser.text(".caption").startsWith("Pick a pivot for x2")) {
      browser.run("document.querySelector('[data-state=asked] [data-action=reveal]')?.click()");
      learner.toNextQuestion();
    }
    assertThat(pick(0, 1)).contains("That equation is finished");
  }

  @Test
  void anExpressionIsFilledInAsASumAndAWrongTermIsNamed() {
    open("gambler-bo", "12/01");
    assertThat(browser.text(".fields").replaceAll("\\s+", " ")).isEqualTo("x₁ + x₂ +");
    // Cell (1, 1) comes to 1 + 2x₁ + x₂.
    learner.type(List.of("-2", "1", "-1"));
    assertThat(learner.verdict()).contains("how many x2 ");
    assertThat(browser.findAll("[aria-invalid=true]"))
        .map(box -> box.getAccessibleName())
        .containsExactly("Coefficient of x₂");
    learner.type(List.of("5"));
    assertThat(learner.verdict()).isEqualTo("✓ Right.");
  }

  @Test
  void theProofOfAnImpossibleBoardIsShownOnTheWayToTheScore() {
    open("gambler-bo", "10/00");
    Object captions =
        browser.run(
            """
            const form = document.querySelector('.practice');
            let captions = '';
            while (form.dataset.state !== 'finished') {
              form.querySelector(form.dataset.state === 'asked' ? '[data-action=reveal]' : '.go-on').click();
              captions += document.querySelector('.caption').textContent;
            }
            return captions;
            """);
    List<Step> steps = Solver.of(Catalog.puzzle("gambler-bo")).trace(Boards.of("10/00")).steps();
    assertThat(plain((String) captions))
        .containsSubsequence(
            steps.stream()
                .filter(step -> List.of("contradiction", "invariant").contains(step.kind()))
                .map(step -> plain(english(step.caption())))
                .toList());
  }

  @Test
  void aLessonsNewBoardIsPractisedInThePlayground() {
    browser.open(BuiltSite.page("en/binary-table.html"), "#walkthrough=sweep&mode=practise");
    learner.finishUnaided();
    browser.click(".practise [data-action=new-board]");
    browser.await("document.querySelector('.solution .practise [data-state=asked]')");
    assertThat(browser.text(".practise .progress")).startsWith("Question 1 of");
  }

  @ParameterizedTest
  @CsvSource({"binary-table,101/011/110,EN", "gambler-bo,1201/0120,ZH"})
  void everyStateIsAccessibleAndFitsAPhone(String puzzle, String board, Language language) {
    Solver solver = Solver.of(Catalog.puzzle(puzzle));
    browser.size(360, 740);
    browser.open(Explained.in(folder, solver, Boards.of(board), language), "#mode=practise");
    answerWrongly(
        Learner.exercises(solver.trace(Boards.of(board))).get(0).question().orElseThrow());
    assertThat(browser.violations()).isEmpty();
    assertThat(browser.scrollsSideways()).isFalse();
    browser.dark(true);
    assertThat(browser.violations()).isEmpty();
    learner.finishUnaided();
    assertThat(browser.violations()).isEmpty();
  }

  /** The page sets small digits as real subscripts, and glues formulas with no-break spaces. */
  private static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC);
  }

  private Trace open(String puzzle, String board) {
    Solver solver = Solver.of(Catalog.puzzle(puzzle));
    browser.open(Explained.in(folder, solver, Boards.of(board)), "#mode=practise");
    return solver.trace(Boards.of(board));
  }

  private String pick(int row, int column) {
    learner.toggle(List.of(new Cell(row, column)));
    learner.goOn();
    return learner.verdict();
  }

  /** Leaves nothing chosen, and the first box selected. */
  private void answerWrongly(Question question) {
    if (question instanceof Question.Numbers numbers) {
      learner.type(numbers.fields().stream().map(field -> "" + (field.answer() + 1)).toList());
    } else {
      List<List<Cell>> answers = ((Question.Pick) question).answers();
      List<Cell> corner = List.of(new Cell(0, 0));
      List<Cell> wrong = answers.contains(corner) ? List.of(new Cell(0, 1)) : corner;
      learner.toggle(wrong);
      learner.goOn();
      learner.toggle(wrong);
    }
  }

  private void answerUnlikeTheSolver(Question question) {
    if (question instanceof Question.Numbers numbers) {
      learner.type(
          numbers.fields().stream()
              .map(field -> "" + (field.answer() - numbers.modulus()))
              .toList());
    } else {
      List<List<Cell>> answers = ((Question.Pick) question).answers();
      learner.toggle(answers.get(answers.size() - 1));
      learner.goOn();
    }
  }
}
