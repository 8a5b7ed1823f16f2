package fliptrace.site.playground;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Browser;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The playground's switches and systems. */
class NetworksIT {
  @RegisterExtension final Browser browser = new Browser();
  private final Visitor visitor = new Visitor(browser);

  @Test
  void aGraphShowsEachReachAndIsEditedPlayedAndDealt() {
    visitor.open("puzzle=switches");
    visitor.awaitText("#outcome", "Solvable in 2 moves");
    new Actions(browser.driver(), Duration.ZERO)
        .moveToElement(browser.findAll(".light").get(3))
        .perform();
    assertThat(visitor.texts(".light[data-note='+1'] small")).containsExactly("2", "3", "4", "5");
    visitor.pointAway();
    browser.find(".light").sendKeys(Keys.LEFT);
    assertThat(visitor.texts(".light[data-note='+1'] small")).as("4>5").containsExactly("3", "5");
    browser.press(Keys.ENTER);
    assertThat(text()).startsWith("start: 0 0 0 0 1\ngoal: 1\n");
    visitor.awaitState("ready");
    assertThat(browser.violations()).isEmpty();

    browser.click("#random");
    browser.click("#mode-play");
    visitor.followHints();
    assertThat(visitor.texts(".light b")).containsExactly("1", "1", "1", "1", "1");
  }

  @Test
  void theClocksAreAnsweredAndChecked() {
    visitor.open("puzzle=switches");
    visitor.choose("#examples", "clocks");
    visitor.awaitText("#outcome", "4 moves");
    browser.click("#to-result");
    // The problem's own sample answer is 4 5 8 9.
    assertThat(visitor.texts(".move-list li")).containsExactly("D", "E", "H", "I");
    assertThat(visitor.texts(".switch.hinted b")).containsExactly("D", "E", "H", "I");
    assertThat(browser.violations()).isEmpty();
    visitor.submit("check", "output", "4\nI\nH\nE\nD");
    visitor.awaitState("replay");
    assertThat(browser.findAll(".solution.accepted")).hasSize(1);
    browser.click("#worksheets-opener");
    visitor.awaitText("#worksheets [role=status]", "every sheet keeps");
    assertThat(browser.find("#worksheets .primary").isDisplayed()).isTrue();
  }

  @Test
  void aFaultKeepsTheTextAndTheWalkthroughAndNamesStayText() {
    visitor.open("puzzle=switches");
    String typed = "start: 10 # mine\n<img/src=x>: 1\n{0}[pivot]: 2";
    visitor.submit("paste", "text", typed);
    visitor.awaitText(".switch", "<img/src=x>");
    browser.await("location.hash.includes('img')");
    browser.find("#text").sendKeys(Keys.chord(Keys.CONTROL, Keys.END), " 7");
    visitor.awaitText("#text-fault", "text:3:15");
    visitor.reload();
    assertThat(text()).isEqualTo(typed + " 7");
    visitor.awaitText("#text-fault", "text:3:15");
    assertThat(visitor.texts(".switch b")).containsExactly("<img/src=x>", "{0}[pivot]");
    assertThat(browser.violations()).isEmpty();

    browser.findAll(".light").get(1).click();
    assertThat(text()).isEqualTo(typed.replace("10", "1 1"));
    browser.click("#undo-board");
    assertThat(text()).isEqualTo(typed + " 7");
    browser.click("#mode-play");
    browser.click(".hint");
    visitor.awaitText(".remark", "<img/src=x>");
    assertThat(browser.findAll(".bench img")).isEmpty();
  }

  @Test
  void aSystemIsPlayedBySettingItsUnknowns() {
    browser.size(360, 640);
    visitor.open("puzzle=system");
    visitor.awaitText("#outcome", "exactly 1 solution");
    browser.click("#mode-play");
    visitor.choose(".unknowns select", 1);
    assertThat(visitor.texts(".state")).containsExactly("✓ holds", "✗ gives 2", "✓ holds");
    browser.await("location.hash.includes('play=1')");
    visitor.reload();
    assertThat(values()).containsExactly(1, 0, 0);
    assertThat(browser.violations()).isEmpty();
    assertThat(browser.scrollsSideways()).isFalse();
    for (int hints = 0; hints < 3 && browser.findAll(".won").isEmpty(); hints++) {
      browser.click(".hint");
      browser.await("document.querySelector('.hinted')");
      visitor.choose(".hinted", Integer.parseInt(browser.text(".remark").replaceAll("\\D", "")));
    }
    int x = values().get(0);
    int y = values().get(1);
    int z = values().get(2);
    assertThat(List.of((x + 2 * y + z) % 5, (2 * x + y + 3 * z) % 5, (3 * x + 4 * y + z) % 5))
        .containsExactly(1, 4, 3);
    visitor.awaitText(".remark", "Every equation holds");

    browser.click("#mode-edit");
    visitor.choose("#examples", "clash");
    visitor.awaitText("#outcome", "leaves 0 ≡ 2 (mod 4)");
    assertThat(visitor.texts(".weight")).containsExactly("×2", "×1");
    visitor.choose("#mod", "2");
    visitor.awaitText("#outcome", "exactly 2 solutions");
    assertThat(text()).isEqualTo("2x + y = 1\n2y = 0");
  }

  @Test
  void eachSystemKeepsItsOwnRoundAndNewBoardDealsAnother() {
    visitor.open("puzzle=system&mode=practise");
    String first = text();
    browser.run(PlaygroundClassIT.GIVE_UP);
    browser.click("[data-action=new-board]");
    browser.await("document.querySelector('.practise [data-state=asked]')");
    assertThat(text()).isNotEqualTo(first).hasLineCount(3);
    visitor.awaitText("#outcome", "Solvable");
  }

  private String text() {
    return String.valueOf(browser.find("#text").getDomProperty("value"));
  }

  private List<Integer> values() {
    return visitor.texts(".unknowns option:checked").stream().map(Integer::valueOf).toList();
  }
}
