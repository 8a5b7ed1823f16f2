package fliptrace.site.playground;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Browser;
import fliptrace.Fliptrace;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Rule;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The playground's controls do what they seem to offer, or say why not. */
class ControlsIT {
  /** Plays one stray move, then hints until the game is won; gives the last remark. */
  private static final String FOLLOW_HINTS =
      """
      const [most, done] = arguments;
      const all = (selector) => [...document.querySelectorAll(selector)];
      (async () => {
        [0, 1, all('.board tr')[1].cells.length - 1].forEach((at) => all('.board td[tabindex]')[at].click());
        for (let hints = 0; hints < most && !all('.won').length; hints++) {
          all('.hint')[0].click();
          while (!all('.hinted').length) await new Promise((resolve) => setTimeout(resolve));
          all('.hinted').forEach((cell) => cell.click());
        }
        done(all('.remark')[0].textContent);
      })();
      """;

  /** With any such part in the page, Chromium takes quadratic time to select a text's lines. */
  private static final String SKIPPED_CONTENT =
      """
      return [...document.querySelectorAll('*')].filter((part) => (
        getComputedStyle(part, part.matches('details') ? '::details-content' : null).contentVisibility !== 'visible'
      )).map((part) => part.className);
      """;

  @RegisterExtension final Browser browser = new Browser();
  private final Visitor visitor = new Visitor(browser);

  @ParameterizedTest
  @CsvSource({"refrigerator, 13, 13", "binary-table, 3, 25"})
  void hintsWinOnABoardLargerThanItsWindow(String puzzle, int rows, int columns) {
    Rule rule = Catalog.puzzle(puzzle).rule();
    Board board = RandomBoards.solvable(rule, new Shape(rows, columns), new SplitMix64(1));
    visitor.open("puzzle=" + puzzle + "&play=1&board=" + board.toLine(2));
    assertThat((String) browser.driver().executeAsyncScript(FOLLOW_HINTS, rows * columns))
        .startsWith("Solved in");
  }

  @Test
  void aHintedLStaysRingedAndItsThreeCellsAreOneMove() {
    visitor.open("puzzle=binary-table&board=101/011/110&play=1");
    int played = 0;
    for (Consumer<Cell> pick :
        List.<Consumer<Cell>>of(visitor::tap, cell -> visitor.cell(cell).click())) {
      new Actions(browser.driver()).doubleClick(browser.find(".hint")).perform();
      browser.await("document.querySelector('.hinted')");
      List<Cell> ringed = visitor.cells(".hinted");
      for (Cell cell : ringed) {
        assertThat(visitor.cells(".hinted")).hasSize(3).isEqualTo(ringed);
        pick.accept(cell);
      }
      assertThat(browser.text(".played")).isEqualTo("" + ++played);
    }
  }

  @Test
  void theMovesAreListedAndRingedAndYourTurnHidesThem() {
    visitor.open("puzzle=gambler-bo&board=1201/0120");
    browser.click("#to-result");
    browser.await("document.querySelector('.player').getBoundingClientRect().bottom < innerHeight");
    Grid grid = Boards.of("1201/0120").toGrid();
    for (Cell cell : visitor.cells(".hinted")) {
      String times = visitor.cell(cell).getDomAttribute("data-weight");
      for (int press = 0; press < Integer.parseInt(times); press++) {
        Catalog.puzzle("gambler-bo").rule().apply(grid, new Move(List.of(cell)));
      }
    }
    assertThat(grid.freeze().isClear()).isTrue();
    assertThat(browser.findAll(".move-list li"))
        .map(WebElement::getText)
        .containsExactly("(1, 2)", "(1, 3)", "(1, 4) ×2", "(2, 1)", "(2, 2)", "(2, 3)");
    assertThat(browser.violations()).isEmpty();

    browser.click("[data-action=practise]");
    assertThat(visitor.cells(".hinted, [data-weight]")).isEmpty();
    assertThat(browser.text(".desk")).doesNotContain("moves", "(1, 2)");
    browser.click("[data-action=reveal]");
    browser.click("#minimal");
    visitor.awaitText(".verdict", "goes on from here");
  }

  @Test
  void linksAndFramesSayWhatTheyCannotHold() {
    visitor.open("puzzle=lights-out&board=10/00&play=1&method=none");
    browser.run("navigator.clipboard.writeText = async (text) => { self.copiedText = text; }");
    browser.click("[data-action=snippet]");
    assertThat((String) browser.run("return copiedText"))
        .as("a damaged link is not passed on")
        .contains("#puzzle=lights-out&amp;board=10/00&amp;step=1&amp;mode=embed");
    browser.click("#mode-play");
    visitor.cell(new Cell(0, 0)).click();
    browser.click("#copy");
    visitor.awaitText("#copied", "Your moves stay in this browser");

    visitor.submit("check", "output", "0");
    visitor.awaitState("replay");
    browser.click("#copy");
    visitor.awaitText("#copied", "cannot hold a replay");
    browser.click("[data-action=snippet]");
    assertThat(browser.text(".snippet")).startsWith("A replay cannot be embedded");
  }

  @Test
  void aBoardIsPastedWhateverControlHasTheFocus() {
    visitor.open("puzzle=lights-out&board=00/00");
    for (String control : List.of(".slider", "#minimal", "#method", "#rows")) {
      browser.run("document.querySelector(arguments[0]).focus()", control);
      paste("101\n010\n110");
      browser.await("location.hash.includes('board=101/010/110')");
      browser.click("#undo-board");
      visitor.awaitAddress("puzzle=lights-out&board=00/00&step=1");
    }
  }

  @Test
  void aBoardThatCanBePlayedIsCopiedWithItsCells() {
    for (String board : List.of("gambler-bo&board=12/01", "refrigerator&board=100/011")) {
      visitor.open("puzzle=" + board);
      new Actions(browser.driver()).doubleClick(browser.find(".board td[class^=v]")).perform();
      assertThat(browser.run("return String(getSelection())")).isEqualTo("");
      visitor.open("puzzle=" + board);
      Object copied =
          browser.run(
              """
              getSelection().selectAllChildren(document.querySelector('.board table'));
              return String(getSelection());
              """);
      String[] parts = board.split("&board=", -1);
      assertThat(Fliptrace.puzzle(parts[0]).read(String.valueOf(copied)))
          .isEqualTo(Fliptrace.puzzle(parts[0]).read(parts[1]));
    }
  }

  @Test
  void aLongOutputIsPastedOverAnotherWithNothingToSlowTheSelection() {
    visitor.open("puzzle=lights-out&board=10/00");
    browser.click("#check-opener");
    assertThat((List<?>) browser.run(SKIPPED_CONTENT)).isEmpty();
    for (String output : List.of("0\n".repeat(5000), "5000\n" + "2 2\n".repeat(5000))) {
      browser.run("document.activeElement.select()");
      paste(output);
      assertThat(browser.run("return document.activeElement.value")).isEqualTo(output);
    }
  }

  @Test
  void worksheetSizesAreTakenAsAChineseKeyboardTypesThem() {
    visitor.open("puzzle=gambler-bo");
    browser.run("self.print = () => { self.printed = true; }");
    visitor.submit("worksheets", "sizes", "２×４,", "count", "1", "seed", "７");
    browser.await("self.printed || document.querySelector('dialog .fault')");
    assertThat(browser.text("#worksheets [role=status]")).isEmpty();
    assertThat(browser.find(".paper-page").getDomAttribute("data-board")).matches("\\d{4}/\\d{4}");
  }

  /** By way of the real clipboard and Ctrl+V. */
  private void paste(String text) {
    browser.run(
        """
        addEventListener('copy', (event) => {
          event.clipboardData.setData('text/plain', arguments[0]);
          event.preventDefault();
        }, { once: true });
        """,
        text);
    new Actions(browser.driver())
        .keyDown(Keys.CONTROL)
        .sendKeys("c", "v")
        .keyUp(Keys.CONTROL)
        .perform();
  }
}
