package fliptrace.site.playground;

import static fliptrace.site.playground.Visitor.english;
import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Browser;
import fliptrace.BuiltSite;
import fliptrace.Printout;
import fliptrace.catalog.Catalog;
import fliptrace.cli.Main;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** What a teacher does with a board of the playground: practice, presenting and worksheets. */
class PlaygroundClassIT {
  /** Each element of each page with its attributes and text, however it is spaced or escaped. */
  private static final String PAGES =
      """
      return [...document.querySelectorAll('.paper-page, .paper-page *')].map((element) => [
        element.tagName,
        ...[...element.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
        element.children.length ? '' : element.textContent.trim()].join(' '));
      """;

  static final String GIVE_UP =
      """
      const form = document.querySelector('.practice');
      while (form.dataset.state !== 'finished') {
        form.querySelector(form.dataset.state === 'asked' ? '[data-action=reveal]' : '.go-on').click();
      }
      """;

  @RegisterExtension final Browser browser = new Browser();
  private final Visitor visitor = new Visitor(browser);
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "refrigerator, 0110/1000/0001/0100",
    "binary-table, 1011/0110/1100",
    "gambler-bo, 2101/0220",
    "lights-out, 1101/0100/1101"
  })
  void yourTurnWorksOnAnyBoardAndDealsAnother(String puzzle, String board) {
    visitor.open("puzzle=" + puzzle + "&board=" + board);
    browser.click("[data-action=practise]");
    browser.await("location.hash.endsWith('&mode=practise')");
    browser.run(GIVE_UP);
    browser.run("Math.random = () => 0.5");
    browser.click("[data-action=new-board]");
    browser.await("document.querySelector('.practise [data-state=asked]')");
    assertThat(visitor.board()).hasSameSizeAs(board).isNotEqualTo(board);
  }

  @Test
  void aLessonsPracticeGoesOnWithANewBoardInThePlayground() {
    browser.open(BuiltSite.page("en/gambler-bo.html"), "#mode=practise");
    browser.run(GIVE_UP.replace("'.practice'", "'.practise .practice'"));
    browser.click(".practise [data-action=new-board]");
    browser.await("self.location.pathname.endsWith('playground.html')");
    browser.await("document.querySelector('.practise [data-state=asked]')");
    browser.await("/^#puzzle=gambler-bo&board=(?!.*random).*&mode=practise$/.test(location.hash)");
  }

  @Test
  void aBoardIsPresentedAndAsksFirst() {
    Trace trace = Solver.of(Catalog.puzzle("refrigerator")).trace(Boards.of("01/00"));
    Step first = trace.steps().get(1);
    visitor.open("puzzle=refrigerator&board=01/00&mode=present");
    assertThat(browser.find(".desk").isDisplayed()).isFalse();
    browser.click("[data-action=ask-first]");
    browser.press(Keys.PAGE_DOWN);
    assertThat(browser.text(".caption"))
        .isEqualTo(english(first.question().orElseThrow().prompt()));
    browser.press(Keys.PAGE_DOWN);
    assertThat(browser.text(".caption")).isEqualTo(english(first.caption()));
    browser.press(Keys.ESCAPE);
    visitor.awaitAddress("puzzle=refrigerator&board=01/00&step=2");
    assertThat(browser.find(".desk").isDisplayed()).isTrue();
  }

  @Test
  void aNewBoardStaysOnTheProjector() {
    visitor.open("puzzle=refrigerator&board=0110/1000/0001/0100");
    browser.click("[data-action=present]");
    browser.await("document.fullscreenElement");
    browser.click("[data-action=practise]");
    browser.run(GIVE_UP);
    browser.click("[data-action=new-board]");
    browser.await("document.querySelector('.present.practise [data-state=asked]')");
    browser.press(Keys.ESCAPE);
    browser.await("!document.querySelector('.present') && !document.fullscreenElement");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en | refrigerator | 2 | ''         | ''
          zh | binary-table | 2 | ''         | 3x3,4x5
          en | gambler-bo   | 3 | ''         | 2x4,3x4
          zh | lights-out   | 5 | polynomial | 3x3
          """)
  void itPrintsTheCommandsWorksheetsAndKey(
      String language, String puzzle, int modulus, String method, String sizes) {
    List<String> command = new ArrayList<>(List.of("worksheet", puzzle, "--count=4", "--seed=7"));
    command.addAll(List.of("--lang=" + language, "--mod=" + modulus, "--out=" + folder));
    command.addAll(method.isEmpty() ? List.of() : List.of("--method=" + method));
    command.addAll(sizes.isEmpty() ? List.of() : List.of("--size=" + sizes));
    String[] words = command.toArray(String[]::new);
    OutputStream nowhere = OutputStream.nullOutputStream();
    assertThat(Main.run(words, InputStream.nullInputStream(), nowhere, nowhere)).isZero();
    browser.open(folder.resolve("worksheets.html"));
    Object sheets = browser.run(PAGES);
    browser.open(folder.resolve("key.html"));
    Object key = browser.run(PAGES);

    browser.open(
        BuiltSite.page(language + "/playground.html"),
        "#puzzle=%s&mod=%d&method=%s".formatted(puzzle, modulus, method));
    browser.run("self.prints = 0; self.print = () => prints++");
    visitor.submit("worksheets", "sizes", sizes, "count", "4", "seed", "7");
    browser.await("prints === 1");
    assertThat(browser.run(PAGES)).isEqualTo(sheets);
    browser.click("#worksheets [value=key]");
    browser.await("prints === 2");
    assertThat(browser.run(PAGES)).isEqualTo(key);
    assertThat(Printout.of(browser, Printout.Paper.A4).pages()).hasSize(4);
  }

  @Test
  void moreSheetsThanThereAreBoardsAreRefused() {
    visitor.open("puzzle=binary-table");
    visitor.submit("worksheets", "sizes", "2x2", "count", "16");
    visitor.awaitText("#worksheets .fault", "15");
  }
}
