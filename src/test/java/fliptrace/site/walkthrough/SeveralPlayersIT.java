package fliptrace.site.walkthrough;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Browser;
import fliptrace.BuiltSite;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** Addresses and keys on a lesson that has several walkthroughs. */
class SeveralPlayersIT {
  @RegisterExtension final Browser browser = new Browser();

  private final Path lesson = BuiltSite.page("en/refrigerator.html");

  @Test
  void aLinkMovesAndFocusesItsOwnWalkthroughOnly() {
    browser.open(lesson, "#step=3&walkthrough=one-turn");
    browser.press(Keys.ARROW_RIGHT);

    assertThat(stepOf("one-turn")).isEqualTo("4");
    assertThat(stepOf("cancel")).isEqualTo("1");
    browser.await("location.hash === '#step=4&walkthrough=one-turn'");
  }

  @Test
  void aStepWithoutAWalkthroughMeansTheFirst() {
    browser.open(lesson, "#step=5");

    assertThat(stepOf("cancel")).isEqualTo("5");
  }

  @Test
  void anUnknownWalkthroughIsQuotedAsText() {
    browser.open(lesson, "#step=2&walkthrough=%3Cb%3Egone");

    assertThat(browser.text("#cancel .notice")).contains("<b>gone");
    assertThat(stepOf("cancel")).isEqualTo("1");
  }

  @Test
  void arrowsReachThePlayerInMidScreenAndEndStillScrolls() {
    browser.open(lesson);
    browser.run("document.querySelector('#one-turn .player').scrollIntoView({block: 'center'})");
    browser.press(Keys.ARROW_RIGHT, Keys.END);

    assertThat(stepOf("one-turn")).isEqualTo("2");
    assertThat(stepOf("cancel")).isEqualTo("1");
    browser.await("scrollY + innerHeight >= document.documentElement.scrollHeight - 1");
  }

  private String stepOf(String walkthrough) {
    return browser.find("#" + walkthrough + " .slider").getDomProperty("value");
  }
}
