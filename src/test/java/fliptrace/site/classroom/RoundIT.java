package fliptrace.site.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Browser;
import fliptrace.BuiltSite;
import fliptrace.Explained;
import fliptrace.board.Cell;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.Solver;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A round of "your turn" is not lost, and not given away. */
class RoundIT {
  /** Gives up each question, and lists those that had a part of theirs off the screen. */
  private static final String OUT_OF_VIEW =
      """
      const player = document.querySelector('.player.practise');
      const form = player.querySelector('.practice');
      const faults = [];
      while (form.dataset.state !== 'finished') {
        const asked = form.dataset.state === 'asked';
        for (const part of asked ? player.querySelectorAll('.figure table, .caption, .go-on') : []) {
          const { top, bottom, height } = part.getBoundingClientRect();
          if (height && (top < -1 || bottom > innerHeight + 1)) {
            faults.push(`${form.querySelector('.progress').textContent}: ${part.className} ${top}..${bottom}`);
          }
        }
        form.querySelector(asked ? '[data-action=reveal]' : '.go-on').click();
      }
      return faults;
      """;

  @RegisterExtension final Browser browser = new Browser();
  private final Learner learner = new Learner(browser);
  @TempDir Path folder;

  @Test
  void aRoundGoesOnAfterAReloadAPhaseAndABreak() {
    open("gambler-bo", "12/01");
    // Cell (1, 1) comes to 1 + 2x₁ + x₂, and the press below undoes that.
    learner.type(List.of("1", "2", "2"));
    reload();
    assertThat(browser.text(".progress")).matches("Question 1 of \\d+ · 1 right");
    learner.goOn();
    browser.press("2");
    reload();
    assertThat(browser.text(".progress")).matches("Question 2 of \\d+ · 1 right");
    assertThat(browser.find(".fields input").getDomProperty("value")).isEqualTo("2");

    browser.click(".phases li:nth-child(3) button");
    String later = browser.text(".progress");
    assertThat(later).endsWith("1 right").doesNotStartWith("Question 2 ");
    browser.click(".phases li:last-child button");
    assertThat(browser.text(".notice")).contains("your round stays here");
    browser.click("[data-action=practise]");
    new Actions(browser.driver()).doubleClick(browser.find("[data-action=practise]")).perform();
    assertThat(browser.text(".progress")).isEqualTo(later);
    browser.click("[data-action=restart]");
    assertThat(browser.text(".progress")).matches("Question 1 of \\d+ · 0 right");
  }

  @Test
  void aScoreOutlastsADoubleClickAndAReloadAndAddsToAReleasedOne() {
    open("refrigerator", "10/00");
    browser.run("localStorage.setItem('fliptrace.score.refrigerator.marks', '3,5,6')");
    learner.toggle(List.of(new Cell(0, 0), new Cell(0, 1)));
    reload();
    learner.toggle(List.of(new Cell(1, 0)));
    learner.goOn();
    learner.toNextQuestion();
    browser.click("[data-action=reveal]");
    while (!learner.verdict().startsWith("Your score")) {
      new Actions(browser.driver())
          .moveToElement(browser.find(".progress"))
          .click()
          .doubleClick(browser.find(".go-on"))
          .perform();
      assertThat(browser.text(".progress")).startsWith("Question 2 of 2");
    }
    reload();
    assertThat(learner.verdict()).startsWith("Your score: 1 of 2").endsWith("6 of 8.");
    assertThat(browser.run("return localStorage.getItem('fliptrace.score.refrigerator.marks')"))
        .isEqualTo("4,6,8");
    learner.goOn();
    assertThat(browser.text(".progress")).endsWith("last round 1 of 2");
  }

  @Test
  void theTextAfterAWalkthroughIsHiddenOnlyWhileItAsks() {
    browser.open(BuiltSite.page("en/gambler-bo.html"), "#walkthrough=elimination&mode=practise");
    String hidden =
        "getComputedStyle(document.querySelector('#elimination + *')).visibility === 'hidden'";
    browser.await(hidden);
    browser.run("scrollTo({ top: 1e6, behavior: 'instant' })");
    browser.await("!(" + hidden + ")");
    browser.click(".practise [data-action=reveal]");
    browser.await(hidden);
    browser.click(".practise [data-action=present]");
    Object covered =
        browser.run(
            """
            const lesson = document.querySelector('#elimination');
            scrollBy({ top: lesson.getBoundingClientRect().bottom - 200, behavior: 'instant' });
            return [215, 225, 235].every((y) => document.elementFromPoint(innerWidth / 2, y).closest('.player'));
            """);
    assertThat(covered).as("the note about it, while presenting").isEqualTo(true);
    browser.press(Keys.ESCAPE);
    learner.finishUnaided();
    browser.await("!(" + hidden + ")");
  }

  @ParameterizedTest
  @CsvSource({
    "en/gambler-bo.html, walkthrough=elimination",
    "zh/binary-table.html, walkthrough=sweep",
    "en/playground.html, puzzle=refrigerator"
  })
  void aPhoneShowsTheFigureWithItsQuestion(String page, String fields) {
    browser.size(360, 640);
    browser.open(BuiltSite.page(page), "#" + fields + "&mode=practise");
    browser.await("document.querySelector('.player.practise')");
    assertThat((List<?>) browser.run(OUT_OF_VIEW)).isEmpty();
  }

  @Test
  void askFirstOutlastsSpaceAndAReload() {
    Solver solver = Solver.of(Catalog.puzzle("refrigerator"));
    browser.open(Explained.in(folder, solver, Boards.of("10/00")), "#mode=present");
    browser.click("[data-action=ask-first]");
    browser.press(Keys.SPACE, Keys.SPACE);
    browser.await("location.hash === '#step=2&mode=present,ask-first'");
    browser.driver().navigate().refresh();
    assertThat(browser.findAll(".present [data-action=ask-first][aria-pressed=true]")).hasSize(1);
  }

  private void open(String puzzle, String board) {
    Solver solver = Solver.of(Catalog.puzzle(puzzle));
    browser.open(Explained.in(folder, solver, Boards.of(board)), "#mode=practise");
  }

  private void reload() {
    browser.driver().navigate().refresh();
  }
}
