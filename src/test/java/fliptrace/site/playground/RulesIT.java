package fliptrace.site.playground;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Browser;
import fliptrace.board.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** A grid's rule, drawn by clicking. Counts of answers were found by brute force. */
class RulesIT {
  @RegisterExtension final Browser browser = new Browser();
  private final Visitor visitor = new Visitor(browser);

  @Test
  void aRuleIsDrawnUndoneAndKept() {
    visitor.open("puzzle=lights-out&board=111/111/111&method=polynomial");
    browser.click("#mode-rule");
    visitor.cell(new Cell(1, 1)).click();
    visitor.awaitAddress("puzzle=lights-out&board=111/1_1/111&step=1");
    visitor.awaitText("#outcome", "8 moves, and in no fewer. It has exactly 1 answer.");
    browser.press(Keys.ENTER);
    visitor.awaitAddress("puzzle=lights-out&board=111/111/111&method=polynomial&step=1");
    browser.click("#join-sides");
    browser.click("#join-ends");
    visitor.awaitText("#outcome", "exactly 16 answers");
    assertThat(browser.violations()).isEmpty();

    browser.click("#classic");
    browser.click("#clear");
    visitor.choose("#goal", "1");
    paint(2, 1).click();
    paint(3, 2).sendKeys("0");
    String drawn = "puzzle=lights-out&board=000/000/000&press=010/011/000&goal=1&step=1";
    visitor.awaitAddress(drawn);
    visitor.awaitText("#outcome", "7 moves, and in no fewer");
    browser.click("#tool-goal");
    visitor.tap(new Cell(2, 2));
    visitor.awaitAddress(drawn.replace("goal=1", "goal=111/111/110"));

    // A smaller size only hides the goal's last row, even across a reload.
    browser.find("#rows").sendKeys(Keys.DOWN);
    browser.await("location.hash.includes('board=000/000&')");
    visitor.reload();
    browser.find("#rows").sendKeys(Keys.UP);
    visitor.awaitAddress(drawn.replace("goal=1", "goal=111/111/110"));
    assertThat(browser.findAll(".thumbnail")).hasSize(2);
    for (int edits = 0; edits < 3; edits++) {
      browser.click("#undo-board");
    }
    visitor.awaitAddress(drawn);

    visitor.choose("#puzzle", "gambler-bo");
    assertThat(browser.find("#mode-rule").isDisplayed()).isFalse();
  }

  @Test
  void hintsWinUnderAnotherRuleAndAHoleTakesNoPress() {
    browser.size(360, 640);
    visitor.open("puzzle=lights-out&mod=4&board=100/0_0/000&press=king&wrap=rows&goal=2&random=1");
    assertThat(browser.scrollsSideways()).isFalse();
    browser.click("#mode-play");
    visitor.cell(new Cell(1, 1)).click();
    assertThat(browser.text(".played")).isEqualTo("0");
    visitor.cell(new Cell(0, 0)).click();
    visitor.followHints();
    assertThat(visitor.board()).isEqualTo("222/2_2/222");
    assertThat(browser.violations()).isEmpty();

    browser.click("[data-action=snippet]");
    assertThat(browser.find(".snippet textarea").getDomProperty("value"))
        .contains("mod=4&amp;press=111/111/111&amp;wrap=rows&amp;goal=2");
    browser.click("#mode-rule");
    assertThat(browser.scrollsSideways()).isFalse();
  }

  @Test
  void aProofCountsTheGoalAndADamagedRuleIsNamed() {
    visitor.open("puzzle=lights-out&board=00&goal=10");
    visitor.awaitText(
        "#outcome", "add up to 0 (mod 2). No press changes that sum, and the goal’s is 1.");
    assertThat(visitor.cells(".clash")).containsExactly(new Cell(0, 0), new Cell(0, 1));
    for (List<String> damage :
        List.of(
            List.of("puzzle=lights-out&board=10&press=rook", "rook"),
            List.of("puzzle=lights-out&board=10&wrap=around", "around"),
            List.of("puzzle=lights-out&board=10&goal=101/010", "2×3"),
            List.of("puzzle=gambler-bo&board=10&press=king", "fixed rule"),
            List.of("puzzle=lights-out&board=1_&method=polynomial", "polynomial"),
            List.of("puzzle=switches&board=start:00;A:17", "17"),
            List.of("puzzle=system&mod=98", "98"))) {
      browser.run("location.hash = arguments[0]", damage.get(0));
      visitor.awaitText("#fault", damage.get(1));
      visitor.awaitState("ready");
    }
  }

  @Test
  void aLongSystemLeavesItsTextInSightAndEndsEachEquationWithItsRightSide() {
    visitor.open("puzzle=system&mod=7&board=" + ("3,".repeat(20) + "1;").repeat(12));
    visitor.awaitText(".equations .right", "1");

    assertThat(
            browser.run(
                """
                const edge = (node) => {
                  const range = new Range();
                  range.selectNodeContents(node);
                  return range.getBoundingClientRect().bottom;
                };
                const [left, right] = document.querySelectorAll('.equations :is(.left, .right)');
                return [
                  document.querySelector('#text').getBoundingClientRect().top < innerHeight,
                  Math.abs(edge(left) - edge(right)) < 6];
                """))
        .isEqualTo(List.of(true, true));
    assertThat(browser.violations()).isEmpty();
  }

  private WebElement paint(int row, int column) {
    return browser.find(
        ".painter tr:nth-of-type(%d) td:nth-of-type(%d)".formatted(row + 2, column + 1));
  }
}
